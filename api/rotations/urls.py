from django.urls import path

from api.rotations import views

urlpatterns = [path("rotations/", views.Rotation.as_view(), name="rotations")]
