"""Finds the results in whatever a teacher pastes."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from parlour.core.errors import RecordError
from parlour.core.notes import Note
from parlour.core.record import tidy_name
from parlour.ui.screens.lessons.assignment import HandIn
from parlour.ui.storage.seals import BREAK, glimpse

LONGEST_TEXT = 2_000_000
MOST_RESULTS = 500

# A mail program may break the line anywhere, and a mail scanner escapes the address inside its own.
_GAP = f"(?:{BREAK}){{0,40}}+"
_SLASH = "(?:/|%(?:25)*2f)"
_START = re.compile(_GAP.join(["(?:#|%(?:25)*23)", _SLASH, *"result", _SLASH]), re.IGNORECASE)

# The whole text is read again at each key that is pressed.
_read = lru_cache(maxsize=MOST_RESULTS)(HandIn.from_word)


class Spoilt(NamedTuple):
    line: int
    name: str
    """Empty if even that cannot be read."""
    cause: Note


@dataclass
class Inbox:
    results: list[HandIn] = field(default_factory=list)
    """Each one once, in the order found."""
    repeated: list[HandIn] = field(default_factory=list)
    spoilt: list[Spoilt] = field(default_factory=list)
    overflows: bool = False

    @classmethod
    def of(cls, text: str) -> "Inbox":
        starts = list(_START.finditer(text, 0, LONGEST_TEXT))
        inbox = cls(overflows=len(text) > LONGEST_TEXT or len(starts) > MOST_RESULTS)
        ends = [*(start.start() for start in starts[1:]), len(text)]
        seen: set[HandIn] = set()
        line, counted = 1, 0
        for start, end in zip(starts[:MOST_RESULTS], ends, strict=False):
            word = text[start.end() : end]
            try:
                work = _read(word)
            except RecordError as error:
                name = re.match(r'\{"name":"([^"]*)"', glimpse(word))
                line, counted = line + text.count("\n", counted, start.start()), start.start()
                inbox.spoilt.append(Spoilt(line, tidy_name(name[1]) if name else "", error.note))
            else:
                (inbox.repeated if work in seen else inbox.results).append(work)
                seen.add(work)
        return inbox
