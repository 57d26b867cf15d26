"""One error class per kind of mistake. Each names its cause in English, and carries it as data."""

from typing import Any

from parlour.core.notes import Note


class ParlourError(ValueError):
    """Bad input. `note` holds the cause for a screen to word; `str()` gives it to a programmer."""

    def __init__(self, kind: str, template: str, /, **values: Any) -> None:
        super().__init__(template.format(**values))
        self.note = Note(kind, values)
        self._template = template

    def __reduce__(self) -> tuple[Any, ...]:
        # So that an error survives the trip back from a worker process.
        return _rebuild, (type(self), self.note.kind, self._template, dict(self.note.values))


def _rebuild(cls: type[ParlourError], kind: str, template: str, values: dict[str, Any]) -> ParlourError:
    return cls(kind, template, **values)


class IllegalMoveError(ParlourError):
    """A move that is malformed, or against the rules."""


class OptionError(ParlourError):
    """A game, table size, option or level that makes no game."""


class RecordError(ParlourError):
    """A stored match that cannot be read or replayed."""


def excerpt(value: object, limit: int = 40) -> str:
    """Enough of some input to recognise it in a message, however long or unprintable it is."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # an integer or a nest too large to print
        text = type(value).__name__
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return shown if len(text) <= limit else shown + "..."
