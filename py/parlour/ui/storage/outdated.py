"""Tells what an earlier release stored. It is apart from `upgrade`, which most visits need not load."""

import re

from parlour.ui.storage.kinds import RESULT, SAVE, SCHOOLWORK
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store

ASIDE, HANDED_IN = "aside:", "handed-in"
OWNERLESS_SETTINGS, OWNERLESS_PUZZLE = "settings", "progress:puzzle:"
OWNERLESS_JUDGEMENT = "progress:match:"

_FIRST_FORMAT = re.compile(r'\{"format": ?1[,}]')


def is_outdated(key: str, text: str) -> bool:
    if key.startswith((SAVE.key, RESULT.key, SCHOOLWORK.key)):
        return _FIRST_FORMAT.match(text) is not None
    return _is_outdated_key(key)


def needs_upgrading(store: Store, saves: Saves) -> bool:
    """Every visit asks. So it goes by keys where it can, and by the headings that the lobby reads anyway."""
    return (
        any(map(_is_outdated_key, store.keys()))
        or any(heading.format < SAVE.format for heading in saves.headings())
        or any(is_outdated(*entry) for entry in store.under(SCHOOLWORK.key).items())
    )


def _is_outdated_key(key: str) -> bool:
    if key.startswith(RESULT.key):
        return key.count(":") > 1  # it had the time too
    beginnings = ASIDE, OWNERLESS_PUZZLE, OWNERLESS_JUDGEMENT
    return key.startswith(beginnings) or key in (HANDED_IN, OWNERLESS_SETTINGS)
