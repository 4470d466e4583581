"""Two-handed euchre: one against one."""

from scoring.families.turn_up import TurnUpGame
from scoring.families.turn_up_options import turn_up_options
from scoring.phrases import gettext_noop
from scoring.variants.standard import Standard


class TwoHanded(Standard):
    name = "two_handed"
    title = gettext_noop("Two-handed euchre")
    summary = gettext_noop("Two players, one against one, to 10")
    fields = TurnUpGame.fields
    options = turn_up_options()
    seats = 2
    guessable = True
    aliases = ("2 handed", "two hand", "two players", "a deux")


VARIANT = TwoHanded()
