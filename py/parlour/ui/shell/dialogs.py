"""The menu, the score sheet, the rules and the settings."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.options import Options
from parlour.ui.app import LOOKS
from parlour.ui.catalogue import box_of, edition_of, front_of, title_of
from parlour.ui.front import Field
from parlour.ui.i18n import LANGUAGES, _
from parlour.ui.invitation import typed
from parlour.ui.screen import Dialog
from parlour.ui.widgets import button, choices, menu_item, switch, text_field

if TYPE_CHECKING:
    from parlour.ui.app import App
    from parlour.ui.live import LiveSitting


def ask(field: Field, action: str, value: object) -> Node:
    """A game's field as a form control."""
    action = f"{action} {field.name}"
    if field.choices:
        return choices(field.label, action, field.choices, value, field.help)
    if isinstance(value, bool):
        return switch(field.label, action, value, field.help)
    return text_field(
        field.label, action, "" if value is None else str(value), field.help, inputmode="numeric"
    )


class Menu(Dialog):
    passing = True

    def __init__(self, app: "App", sitting: "LiveSitting") -> None:
        super().__init__(app)
        self.sitting = sitting

    def title(self) -> str:
        return self.sitting.title

    def render(self) -> Node:
        game, options = self.sitting.view.game, self.sitting.view.options
        edition = box_of(game).editions.index(edition_of(game, options))
        sound = self.app.settings.get("sound", True)
        return h.div(".menu")[
            menu_item("plus", _("New match"), f"open new-match {game}"),
            menu_item("rules", _("Rules"), f"open rules {game} {edition}"),
            menu_item("sheet", _("Score sheet and log"), "sheet"),
            self.sitting.table.menu(),
            menu_item("share", _("Share"), "open share"),
            menu_item("external", _("Open full page"), "full-page")
            if self.app.host.embedded
            else menu_item("embed", _("Embed"), "open embed"),
            menu_item("mute" if sound else "sound", _("Mute") if sound else _("Turn sound on"), "mute"),
            menu_item("settings", _("Settings"), f"open settings {game}"),
        ]


class Sheet(Dialog):
    def __init__(self, app: "App", sitting: "LiveSitting") -> None:
        super().__init__(app)
        self.sitting = sitting

    def title(self) -> str:
        return _("Score sheet and log")

    def render(self) -> Node:
        return self.sitting.table.sheet()


class Reopening(Dialog):
    """Undo at the end of a match. A finished match never changes, so play goes on in a copy."""

    def __init__(self, app: "App", sitting: "LiveSitting") -> None:
        super().__init__(app)
        self.sitting = sitting

    def on_reopen(self) -> None:
        self.app.play(self.sitting.before_undo(), assisted=True)

    def title(self) -> str:
        return _("Take back the last move?")

    def render(self) -> Node:
        return h.p[_("This match and its result are kept. You play on in a copy, which counts as assisted.")]

    def footer(self) -> Node:
        return [button(_("Cancel"), "close"), button(_("Play on in a copy"), "reopen", kind="primary")]


class RulesPage(Dialog):
    """The rules of one of a box's editions, with the others a tap away."""

    standalone = True

    def __init__(self, app: "App", game: str, edition: str = "0") -> None:
        super().__init__(app)
        self.editions = box_of(game).editions
        self.on_edition(edition)

    def on_edition(self, number: str) -> None:
        self.number = int(number)
        self.front = front_of(self.editions[self.number].game)

    @property
    def _options(self) -> Options:
        return self.editions[self.number].options

    def title(self) -> str:
        return _("{game}: rules").format(game=title_of(self.front.game, self._options))

    def sprites(self) -> str:
        return self.front.sprites(self.app.settings)

    def render(self) -> Node:
        titles = {number: _(edition.title) for number, edition in enumerate(self.editions)}
        return [
            len(titles) > 1 and choices(_("Game"), "edition", titles, self.number),
            h.div(".prose")[self.front.rules(self._options)],
        ]


class Preferences(Dialog):
    """The settings of the whole app and, at a table, of its game."""

    standalone = True

    def __init__(self, app: "App", game: str = "") -> None:
        super().__init__(app)
        self.front = front_of(game) if game else None

    def title(self) -> str:
        return _("Settings")

    def on_look(self, name: str, value: str) -> None:
        self.app.settings.set(LOOKS[name][0], value)
        self.app.looks.pop(name, None)
        self.app.rename(self.app.screen.address)
        self.app.apply_language()

    def on_prefer(self, name: str, value: str) -> None:
        self.app.settings.set(name, typed(value))

    def render(self) -> Node:
        app = self.app
        paces = {"relaxed": _("Relaxed"), "normal": _("Normal"), "brisk": _("Brisk"), "instant": _("Instant")}
        themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        fields = [
            *(self.front.preferences() if self.front else ()),
            Field("pace", _("Pace"), paces, _("How quickly pieces travel and bots move."), "normal"),
            Field("sound", _("Sound"), default=True),
        ]
        return [
            (ask(field, "prefer", app.settings.get(field.name, field.default)) for field in fields),
            choices(_("Theme"), "look theme", themes, app.look("theme")),
            choices(_("Language"), "look lang", {"": _("Automatic"), **LANGUAGES}, app.look("lang")),
        ]
