from django.urls import path

from api.imports import views

urlpatterns = [
    path("leagues/<slug:slug>/imports/", views.ImportList.as_view(), name="imports"),
    path("leagues/<slug:slug>/imports/<str:id>/", views.ImportDetail.as_view(), name="import"),
    path("leagues/<slug:slug>/imports/<str:id>/problems/", views.ImportProblemList.as_view()),
    path("leagues/<slug:slug>/imports/<str:id>/undo/", views.ImportUndo.as_view()),
]
