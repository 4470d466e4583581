from django.urls import path

from api.reference import views

urlpatterns = [
    path("", views.root, name="root"),
    path("schema/", views.schema, name="schema"),
    path("docs/", views.docs, name="docs"),
]
