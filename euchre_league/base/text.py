"""Names as people type them."""

import unicodedata

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid

LONGEST_NAME = 100
# Normalising is quadratic in a run of combining marks, and makes text at most four times shorter.
LONGEST_TO_NORMALISE = 4 * LONGEST_NAME
LONGEST_MATCH = 400  # Folding can lengthen a name many times over, past what an index takes.
# Invisible marks that come with pasted text, and those that would reverse the text around a name.
_UNSEEN = dict.fromkeys([0x200B, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def clean_name(typed: str, field: str = "name") -> str:
    """The name as one line in one Unicode form. Refuses an empty, long or unprintable one."""
    name = one_line(typed)
    if len(name) <= LONGEST_TO_NORMALISE:
        name = unicodedata.normalize("NFC", name)
    if len(name) > LONGEST_NAME:
        detail = _("A name has %(most)s characters at most.") % {"most": LONGEST_NAME}
        raise invalid(field, detail)
    if not is_printable(name):
        raise invalid(field, _("A name can't hold control characters."))
    if not match_form(name):
        raise invalid(field, _("A name can't be empty."))
    return name


def is_printable(text: str) -> bool:
    """Whether a database and a spreadsheet can hold the text: no NUL, no half surrogate."""
    return not any(
        unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" for each in text
    )


def match_form(name: str) -> str:
    """The form in which names are compared, without case, spacing or Unicode variants."""
    name = one_line(name)[:LONGEST_TO_NORMALISE]
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = "".join(each for each in folded if unicodedata.category(each) != "Cf")
    return " ".join(seen.replace("’", "'").split())[:LONGEST_MATCH]


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key that puts Émile among the Es. Databases differ on this, so Python sorts names."""
    letters = unicodedata.normalize("NFKD", name[:LONGEST_TO_NORMALISE].casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)), name


def one_line(text: str) -> str:
    """The text with single spaces, and without invisible marks."""
    return " ".join(text.translate(_UNSEEN).split())
