"""Tells what an earlier release stored. It is apart from `upgrade`, which most visits need not load."""

import re

from parlour.ui.storage.kinds import RESULT, SAVE, SCHOOLWORK

ASIDE, HANDED_IN = "aside:", "handed-in"
OWNERLESS_SETTINGS, OWNERLESS_PUZZLE = "settings", "progress:puzzle:"
OWNERLESS_JUDGEMENT = "progress:match:"

_FIRST_FORMAT = re.compile(r'\{"format": ?1[,}]')


def is_outdated(key: str, text: str) -> bool:
    if key.startswith((SAVE.key, RESULT.key, SCHOOLWORK.key)):
        return _FIRST_FORMAT.match(text) is not None
    return key.startswith((ASIDE, OWNERLESS_PUZZLE, OWNERLESS_JUDGEMENT)) or key in (
        HANDED_IN,
        OWNERLESS_SETTINGS,
    )
