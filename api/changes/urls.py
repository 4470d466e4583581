from django.urls import path

from api.changes import views

urlpatterns = [path("leagues/<slug:slug>/changes/", views.Changes.as_view(), name="changes")]
