"""Every step of each tutorial, drawn for static/tour.js, which shows them until Python is ready."""

import json
import re
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, cast

from parlour.catalogue import CATALOGUE
from parlour.site import cache
from parlour.site.sources import Files
from parlour.ui.api.host import Host, Prefixes
from parlour.ui.kit.address import Address
from parlour.ui.kit.effects import Announce, Focus
from parlour.ui.kit.i18n import LANGUAGES, speaking
from parlour.ui.kit.pointer import beckoning
from parlour.ui.screens.invitation import tutorial_of
from parlour.ui.screens.shell import Shell
from parlour.ui.screens.tutorial import Learn


class _NewDevice:
    """As much of a host, and of its storage, as a tutorial uses. It keeps nothing, and no timer fires."""

    embedded = False
    voices = languages = ()

    def __init__(self) -> None:
        self.storage = self

    def now(self) -> datetime:
        return datetime(2000, 1, 1, tzinfo=UTC)

    def later(self, *_call: object) -> None: ...

    def read(self, _key: str) -> None: ...

    def write(self, _key: str, _text: str) -> bool:
        return True

    def has_room(self, _size: int) -> bool:
        return True

    def keys(self) -> list[str]:
        return []

    def under(self, _prefix: Prefixes) -> dict[str, str]:
        return {}


class _Studio(Shell):
    def redraw(self) -> None: ...

    def on_open(self, name: str, *words: str) -> None: ...

    def _show(self, address: Address) -> None: ...

    def told(self) -> dict[str, str]:
        """What has been said since the last call, and where the focus is to go."""
        effects = self.take_effects()
        wishes = [effect.target for effect in effects if isinstance(effect, Focus)]
        words = " ".join(effect.text for effect in effects if isinstance(effect, Announce))
        return {"words": words, "focus": wishes[-1] if wishes else ""}


def tours(sources: Files) -> dict[str, Files]:
    """A file for each language, by game. They are drawn again only when the page's `sources` change."""
    parts = (part for path in sorted(sources) for part in (path, sources[path]))
    version = cache.digest(Path(__file__).read_bytes(), *parts)
    return {
        game: {
            f"{code}.json": cache.remember(f"tours/{version}-{game}-{code}", partial(_file, address, code))
            for code in LANGUAGES
        }
        for game in CATALOGUE
        if (address := tutorial_of(game))
    }


def _file(address: Address, language: str) -> bytes:
    with speaking(language):
        return json.dumps(_tour(address), ensure_ascii=False, separators=(",", ":")).encode()


def _tour(address: Address) -> dict[str, Any]:
    """Steps differ little, so each one's markup is a list of numbers, which stand for `pieces`."""
    studio = _Studio(cast(Host, _NewDevice()))
    studio.screen = learn = Learn(studio, address)
    pieces: dict[str, int] = {}
    steps: list[dict[str, Any]] = []
    while True:
        learn.settle()
        markup, due = studio.markup(), learn.due
        names = sorted(set(re.findall(r'data-action="([\w-]+)', markup)))
        step: dict[str, Any] = {
            "screen": [pieces.setdefault(piece, len(pieces)) for piece in re.split("(?=<[a-z])", markup)],
            "told": studio.told(),
            "wait": None if due else learn.pause,
            "leads": {due.action: len(steps) + 1} if due else {"again": 0} if learn.done else {},
            "touches": [name for name in names if learn.is_touch(name)],
        }
        if due:
            learn.repeat(due)
            step["wrong"] = studio.told()
        steps.append(step)
        if not due and learn.pause is None:
            break
        learn.step()
    return {
        "steps": steps,
        "pieces": list(pieces),
        "sprites": learn.sprites(),
        "slipped": [beckoning(0), beckoning(1)],
        "fromLobby": [str(learn.way_on(from_lobby)) for from_lobby in (False, True)],
    }
