"""The apostrophe that keeps a spreadsheet from running a name such as =1+1."""

import re

# Text that only looks guarded gets one more apostrophe, so that taking one off is always right.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text
