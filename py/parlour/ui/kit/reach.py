"""Links that are meant for other people, and the warning that one cannot reach them."""

import re
from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from parlour.ui.kit.i18n import _

_LOOPBACK = re.compile(r"(.*\.)?localhost\.?|127(\.[0-9]+){3}|0\.0\.0\.0|::1")


def is_loopback(url: str) -> bool:
    """Whether an address means the very computer that opens it."""
    return bool(_LOOPBACK.fullmatch(urlsplit(url).hostname or ""))


def reach_warning(url: str) -> str:
    """Empty if others can open the address."""
    if not is_loopback(url):
        return ""
    return _("Others cannot open links or QR codes made here: this site is only on your computer.")


def reach_note(url: str) -> Node:
    """It goes with every link, embed and QR code that is offered for sharing."""
    warning = reach_warning(url)
    return warning and h.p(".note.reach")[warning]
