"""The app: which screen is up, where an action goes, and what the page should show."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import htpy as h

from parlour.core.errors import excerpt
from parlour.core.match import Match
from parlour.ui import i18n
from parlour.ui.address import Address
from parlour.ui.catalogue import DIALOGS, PAGES, load
from parlour.ui.effects import Announce, Effect, Sound
from parlour.ui.host import Frame, Host
from parlour.ui.i18n import _
from parlour.ui.jobs import Jobs
from parlour.ui.screen import Actor, Dialog, Screen
from parlour.ui.storage import settings
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import UNDER_WAY, Store
from parlour.ui.widgets import icon_button

if TYPE_CHECKING:
    from parlour.ui.history.archive import Import

# An address may choose these for one visit, as an embed does, without changing the player's settings.
LOOKS = {"lang": ("language", tuple(i18n.LANGUAGES)), "theme": ("theme", settings.THEMES)}


class App(Actor):
    screen: Screen

    def __init__(self, host: Host, fragment: str = "") -> None:
        self.host = host
        self.store = Store(host.storage)
        self.saves = Saves(self.store)
        self.settings = settings.Settings(self.store)
        self.jobs = Jobs(host, self.redraw)
        """For work that goes on when the player moves to another screen."""
        self.importing: Import | None = None
        self.dialog: Dialog | None = None
        self.looks: dict[str, str] = {}
        self._notice: tuple[str, str] | None = None
        self._notice_timer = Jobs(host, self.redraw)
        self._effects: list[Effect] = []
        self._show(Address.parse(fragment))
        if self.store.read(UNDER_WAY) is not None:
            self.store.remove(UNDER_WAY)
            self.say(
                _("An import was cut short. Choose the same file again under Matches to finish it."), "hint"
            )
        self.redraw()

    # What the page tells the app

    def act(self, action: str, *values: Any) -> None:
        """Carry out an action: its first word picks the handler, which gets the rest and the values."""
        name, *words = action.split()
        self.hush()
        for actor in (self.dialog, self.screen, self):
            if actor and (handler := actor.handler(name)):
                if actor is not self.dialog and self.dialog and self.dialog.passing:
                    self.dialog = None
                handler(*words, *values)
                break
        else:
            raise LookupError(f"nothing on the page answers the action {action!r}")
        self.redraw()

    def arrive(self, fragment: str) -> None:
        """The address has changed, by a link or the Back button."""
        self.screen.leave()
        self.hush()
        self._show(Address.parse(fragment))
        self.redraw()

    def stored_elsewhere(self, key: str | None) -> None:
        """Another tab has written under a key or, for None, may have written anything."""
        self.store.changed(key)
        self.store.flush()  # the other tab may have made room
        if key in (None, settings.KEY):
            self.settings.reload()
            self.apply_language()
        self.screen.stored_elsewhere(key)
        self.redraw()

    # What screens ask of the app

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

    # Actions that work on every screen

    def on_open(self, name: str, *words: str) -> None:
        self.open(load(DIALOGS[name])(self, *words))

    def on_close(self) -> None:
        self.close()

    def on_go(self, fragment: str) -> None:
        self.go(Address.parse(fragment))

    def on_import(self, data: bytes) -> None:
        load("history.importing:begin")(self, data)

    def on_grab(self, _piece: str) -> None:
        """Not every table minds the start of a drag, and a drag may outlast its table."""

    def on_drop(self, _piece: str, _place: str) -> None: ...

    # Drawing

    def redraw(self) -> None:
        self.screen.settle()
        audible = self.settings.get("sound", True)
        effects = tuple(effect for effect in self._effects if audible or not isinstance(effect, Sound))
        self._effects.clear()
        sprites = self.screen.sprites(), self.dialog.sprites() if self.dialog else ""
        self.host.paint(
            Frame(
                name=self.screen.name,
                game=self.screen.game,
                title=self.screen.title(),
                language=i18n.language(),
                theme=self.look("theme"),
                pace=self.settings.pace,
                sprites="".join(dict.fromkeys(sprites)),
                screen=str(h.fragment[self.screen.render()]),
                dialog=_sheet(self.dialog) if self.dialog else "",
                notice=str(h.p(class_=["notice", self._notice[0]])[self._notice[1]]) if self._notice else "",
                effects=effects,
            )
        )

    def _show(self, address: Address) -> None:
        asked = {name: re.split("[-_]", address.query.get(name, ""))[0] for name in LOOKS}  # es-mx is es
        self.looks |= {name: value for name, value in asked.items() if value in LOOKS[name][1]}
        self.apply_language()
        self.dialog = None
        address = replace(address, query=_without(address.query, LOOKS))
        place = PAGES.get(address.page)
        if place is None:
            self.say(_("There is no page “{name}”, so here is the lobby.").format(name=excerpt(address.path)))
            address, place = Address(), PAGES[""]
        self.screen = load(place)(self, address)
        if self.looks:
            self.rename(address)
        self.screen.enter()


def _without(query: Mapping[str, str], names: Mapping[str, object]) -> dict[str, str]:
    return {name: value for name, value in query.items() if name not in names}


def _sheet(dialog: Dialog) -> str:
    footer = dialog.footer()
    return str(
        h.div(".sheet", id=f"sheet-{type(dialog).__name__}")[
            h.div(".sheet-head")[
                h.h2("#dialog-title")[dialog.title()], icon_button("close", _("Close"), "close")
            ],
            h.div(".sheet-body", tabindex="0", role="group", aria_labelledby="dialog-title")[dialog.render()],
            h.div(".sheet-foot")[footer] if footer else None,
        ]
    )
