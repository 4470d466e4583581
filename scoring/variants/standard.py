"""Standard euchre: four players in pairs, five tricks a hand."""

from scoring.families.turn_up import TurnUpGame
from scoring.families.turn_up_options import partner_options, turn_up_options
from scoring.phrases import gettext_noop
from scoring.rules import Rules
from scoring.variants import three_handed


class Standard(TurnUpGame):
    name = "standard"
    title = gettext_noop("Standard euchre")
    summary = gettext_noop("Four players in pairs, to 10")
    fields = TurnUpGame.fields | {"lone_defender"}
    options = turn_up_options(*partner_options())
    guessable = True
    aliases = ("regular", "classic", "classique", "normal")

    def for_three(self, rules: Rules) -> Rules:
        return three_handed.VARIANT.for_three(rules)


VARIANT = Standard()
