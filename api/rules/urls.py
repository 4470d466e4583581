from django.urls import path

from api.rules import views

urlpatterns = [
    path("variants/", views.VariantList.as_view(), name="variants"),
    path("presets/", views.PresetList.as_view(), name="presets"),
    path("score/", views.Score.as_view(), name="score"),
]
