from django.urls import path

from api.purses import views

urlpatterns = [
    path("leagues/<slug:slug>/seasons/<str:id>/purse/", views.SeasonPot.as_view(), name="pot")
]
