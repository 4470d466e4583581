from django.urls import path
from rest_framework import generics, parsers, serializers

from benchmarks.speed.baseline.models import Row
from euchre_league import urls


class RowSerializer(serializers.ModelSerializer[Row]):
    class Meta:
        model = Row
        fields = ["id", "maker", "tricks"]


class Rows(generics.CreateAPIView[Row]):
    serializer_class = RowSerializer
    authentication_classes = ()
    permission_classes = ()
    parser_classes = [parsers.JSONParser]


urlpatterns = [path("api/v1/rows/", Rows.as_view()), *urls.urlpatterns]
