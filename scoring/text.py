"""Users' text inside a game: a special call's name, and an adjustment's note."""

import unicodedata
from functools import lru_cache


def is_one_line(text: str) -> bool:
    """False for text with control characters or half a surrogate pair, which can't be stored."""
    return not any(unicodedata.category(each) in ("Cc", "Cs") for each in text)


@lru_cache(maxsize=256)
def folded(text: str) -> str:
    """The text as it is compared: letter case, spacing and the kind of apostrophe don't count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
