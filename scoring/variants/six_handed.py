"""Six-handed euchre: two sides of three, or three pairs."""

from scoring.families.turn_up_options import partner_options, turn_up_options
from scoring.options import sides_option
from scoring.phrases import gettext_noop
from scoring.variants.standard import Standard


class SixHanded(Standard):
    name = "six_handed"
    title = gettext_noop("Six-handed euchre")
    summary = gettext_noop("Six players in two threes or three pairs, to 10")
    options = (sides_option(range(2, 4)), *turn_up_options(*partner_options(lone_march_points=5)))
    seats = 6
    guessable = True
    aliases = ("6 handed", "six hand", "six players", "a six")


VARIANT = SixHanded()
