"""The variants. Each file here offers its own as `VARIANT`, and needs no other mention."""

import pkgutil
from importlib import import_module

from scoring.exceptions import RuleError
from scoring.phrases import gettext_noop, one_of
from scoring.rules import Rules
from scoring.variant import Variant

DEFAULT_VARIANT = "standard"

_FOUND: list[Variant] = [
    import_module(f"{__name__}.{module.name}").VARIANT for module in pkgutil.iter_modules(__path__)
]
# Short games before long ones, so that the standard game leads every list.
VARIANTS = {each.name: each for each in sorted(_FOUND, key=lambda v: (v.tricks, -v.seats))}


def rules_for(variant: object, options: object = None) -> Rules:
    """The rules of the named variant, with these options in place of its defaults."""
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise RuleError(
            "bad_rules",
            "variant",
            gettext_noop("“%(name)s” must be %(allowed)s."),
            name="variant",
            allowed=one_of(list(VARIANTS)),
        )
    return Rules(VARIANTS[variant], options)
