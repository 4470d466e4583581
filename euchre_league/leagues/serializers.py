"""A league's player as JSON."""

from typing import Any

from rest_framework import serializers


class PlayerSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
