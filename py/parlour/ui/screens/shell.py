"""A screen, and the shell around it: all that a screen may ask of the app."""

from abc import ABC, abstractmethod
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from htpy import Node

from parlour.core.match import Match
from parlour.core.options import Options
from parlour.ui.api.host import Host
from parlour.ui.api.jobs import Jobs
from parlour.ui.kit import i18n
from parlour.ui.kit.actions import Actor, Dialog
from parlour.ui.kit.address import Address
from parlour.ui.kit.effects import Announce, Effect, Sound
from parlour.ui.kit.i18n import _
from parlour.ui.storage.archive import Import
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.settings import THEMES, StoredSettings
from parlour.ui.storage.store import Store

# An address may choose these for one visit, as an embed does, without changing the player's settings.
LOOKS = {"lang": ("language", tuple(i18n.LANGUAGES)), "theme": ("theme", THEMES)}


class Screen(Actor, ABC):
    """What fills the page at one address."""

    name = "page"
    game = ""
    """The game whose table is up, if any."""
    options: Options = MappingProxyType({})
    """Those of the match on that table."""
    trouble: tuple[str, str] | None = None
    """A heading and a reason, if there is nothing to show."""

    def __init__(self, app: "Shell", address: Address) -> None:
        self.app = app
        self.address = address
        self.jobs = Jobs(app.host, app.redraw)

    def enter(self) -> None:
        """The screen has been put up. It may send the player on elsewhere."""

    def leave(self) -> None:
        self.jobs.cancel()

    def settle(self) -> None:
        """Called before each redraw: the moment to store what has changed."""

    def stored_elsewhere(self, key: str | None) -> None:
        """Another tab has changed what is stored under this key or, for None, under any."""

    def look_away(self) -> None:
        """A dialog has opened that others may gather round. Put away what is secret."""

    def carried(self) -> Address:
        """The address at which this goes on in a browser that has nothing of it stored."""
        return replace(self.address, query={**self.app.looks, **self.address.query})

    def on_full_page(self) -> None:
        if not self.app.host.open_tab(self.app.host.site + str(self.carried())):
            self.app.on_open("full-page")

    def stored_match(self) -> tuple[str, Match] | None:
        """The save's id and the match, if a picture of this table is worth keeping for the next visit."""
        return None

    def sprites(self) -> str:
        """SVG definitions that this screen's pieces refer to."""
        return ""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def render(self) -> Node: ...


class AppDialog(Dialog):
    def __init__(self, app: "Shell") -> None:
        self.app = app


class Shell(Actor, ABC):
    screen: Screen

    def __init__(self, host: Host) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.saves = Saves(self.store)
        self.settings = StoredSettings(self.store)
        self.jobs = Jobs(host, self.redraw)
        """For work that goes on when the player moves to another screen."""
        self.importing: Import | None = None
        self.dialog: Dialog | None = None
        self.looks: dict[str, str] = {}
        self._notice: tuple[str, str] | None = None
        self._notice_timer = Jobs(host, self.redraw)
        self._effects: list[Effect] = []

    @abstractmethod
    def redraw(self) -> None: ...

    @abstractmethod
    def on_open(self, name: str, *words: str) -> None:
        """Open one of the dialogs that any screen may."""

    @abstractmethod
    def _show(self, address: Address) -> None: ...

    def go(self, address: Address, *, replace: bool = False) -> None:
        self.screen.leave()
        self.host.set_address(str(address), replace)
        self._show(address)

    def rename(self, address: Address) -> None:
        """Change the present screen's address, so that a reload comes back to it."""
        self.screen.address = address
        self.host.set_address(str(replace(address, query={**address.query, **self.looks})), True)

    def play(self, match: Match, *, replace: bool = False, **about: Any) -> None:
        """Store a match as a new save, with any of the save's other fields, and go to its table."""
        save = Save.of(match, self.host.now(), **about)
        self.saves.put(save)
        self.go(Address(save.record.game, {"match": save.id}), replace=replace)

    def open(self, dialog: Dialog) -> None:
        self.dialog = dialog
        if dialog.standalone:
            self.screen.look_away()

    def close(self) -> None:
        self.dialog = None

    def emit(self, *effects: Effect) -> None:
        self._effects += effects

    def say(self, text: str, kind: str = "info") -> None:
        """Show and speak a notice. It goes at the next action; any but a "hint" also goes by itself."""
        self._notice_timer.cancel()
        self._notice = kind, text
        self.emit(Announce(text))
        if kind != "hint":
            self._notice_timer.after(3 + len(text) / 15, self.hush)

    def refuse(self, text: str) -> None:
        self.say(text, "refusal")
        self.emit(Sound("refuse"))

    def hush(self) -> None:
        self._notice_timer.cancel()
        self._notice = None

    def copy(self, text: str) -> None:
        def done(allowed: bool) -> None:
            self.say(
                _("Copied.") if allowed else _("The browser does not allow copying here. Select the text.")
            )
            self.redraw()

        self.host.copy(text, done)

    def look(self, name: str) -> str:
        """The language or theme chosen by the address or in the settings; empty to follow the browser."""
        setting, allowed = LOOKS[name]
        chosen = self.looks.get(name) or self.settings.get(setting, "")
        return chosen if chosen in allowed else ""

    def apply_language(self) -> None:
        i18n.use(self.look("lang") or i18n.best_language(self.host.languages))
