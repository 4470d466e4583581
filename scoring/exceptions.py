"""The errors of `scoring`. Each has a stable code, the field at fault, and a sentence."""

from scoring.labels import label_of
from scoring.phrases import Phrase


class RuleError(ValueError):
    """Something that this table's rules don't allow."""

    def __init__(
        self, code: str, field: str, template: str, *, expected: object = None, **values: object
    ) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.phrase = Phrase(template, **values)
        self.expected = expected
        self.hand: int | None = None

    def __str__(self) -> str:
        return self.phrase.say()


class MalformedError(RuleError):
    """Input of the wrong shape, under any rules."""

    def __init__(self, field: str, template: str, code: str = "invalid", **values: object) -> None:
        super().__init__(code, field, template, expected=None, name=label_of(field), **values)
