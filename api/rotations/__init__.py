"""Seating charts for numbered players, with no league."""

from api.rotations.serializers import FairnessSerializer


def fairness_json(fairness):  # Only until api/nights is converted.
    return FairnessSerializer(fairness).data
