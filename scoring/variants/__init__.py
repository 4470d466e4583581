"""The variants. Each file here offers its own as `VARIANT`, and needs no other mention."""

import pkgutil
from collections.abc import Mapping
from importlib import import_module

from scoring.exceptions import RuleError
from scoring.labels import label_of
from scoring.phrases import Phrase, gettext_noop, one_of
from scoring.rules import Rules, no_such_option
from scoring.variant import Variant

DEFAULT_VARIANT = "standard"
# These lead every list, in this order. Any others follow by name.
_LISTED_FIRST = (DEFAULT_VARIANT, "three_handed", "bid", "bid_double")

_FOUND: dict[str, Variant] = {
    variant.name: variant
    for module in pkgutil.iter_modules(__path__)
    for variant in [import_module(f"{__name__}.{module.name}").VARIANT]
}
VARIANTS = {name: _FOUND[name] for name in (*_LISTED_FIRST, *sorted(_FOUND))}


def rules_for(variant: object, options: object = None) -> Rules:
    """The rules of the named variant, with these options in place of its defaults."""
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise RuleError(
            "bad_rules",
            "variant",
            gettext_noop("“%(name)s” must be %(allowed)s."),
            name=label_of("variant"),
            allowed=one_of(list(VARIANTS)),
        )
    if isinstance(options, Mapping):
        _refuse_options_of_others(VARIANTS[variant], options)
    return Rules(VARIANTS[variant], options)


def _refuse_options_of_others(variant: Variant, options: Mapping[str, object]) -> None:
    """Refuse another variant's option here, where its label is known."""
    foreign = options.keys() - {option.name for option in variant.options}
    for other in VARIANTS.values() if foreign else ():
        for option in other.options:
            if option.name in foreign:
                raise no_such_option(variant, option.name, Phrase(option.label))
