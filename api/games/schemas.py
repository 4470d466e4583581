"""Only until the other areas are converted."""

from rest_framework.serializers import ListField

from api.fields import StrictIntegerField
from api.games.serializers import GameSerializer as GameSerializer
from euchre_league.games.serializers import OPTIONAL
from euchre_league.games.serializers import RulesField as RulesField

MAYBE = OPTIONAL


def numbers(help_text, **options):
    return ListField(child=StrictIntegerField(), help_text=help_text, **options)


def seat(help_text):
    return StrictIntegerField(min_value=0, max_value=3, help_text=help_text, **MAYBE)
