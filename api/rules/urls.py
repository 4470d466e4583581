from django.urls import path

from api.rules import views

urlpatterns = [
    path("variants/", views.VariantList.as_view(), name="variants"),
    path("score/", views.Score.as_view(), name="score"),
]
