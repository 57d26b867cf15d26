"""Tells what an earlier release stored. It is apart from `upgrade`, which most visits need not load."""

import re

from parlour.ui.storage.kinds import RESULT, SAVE, SCHOOLWORK, SETTINGS

ASIDE, HANDED_IN = "aside:", "handed-in"

_FIRST_FORMAT = re.compile(r'\{"format": ?1[,}]')


def is_outdated(key: str, text: str) -> bool:
    if key.startswith((SAVE.key, RESULT.key, SCHOOLWORK.key)) or key == SETTINGS.key:
        return _FIRST_FORMAT.match(text) is not None
    return key.startswith(ASIDE) or key == HANDED_IN
