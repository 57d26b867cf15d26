"""Screens and dialogs: things that draw themselves as HTML and answer the actions that their HTML names.

An action is a name and some words. Each finds a method called `on_<name>`:

    data-action="cell 3,4"        a tap, Enter or Space       on_cell("3,4")
    data-input="name 2"           a form field changes        on_name("2", value)
    data-submit="add"             a form is sent              on_add()
    data-file="import"            a file is chosen            on_import(its bytes)
    data-drag="hand 2"            a drag starts               on_grab("hand 2")
    data-drop="cell 3,4"          and ends here               on_drop("hand 2", "cell 3,4"), or "" if nowhere

A few more attributes need no method. `data-key="u"` makes a key press the button. `data-arrows` makes a
group of buttons one stop for Tab, with the arrow keys moving among them. `data-pan` makes a board pan and
zoom (see `camera`), and `data-scrolls` keeps the focus in sight in a part that scrolls.
A quick second tap in the same place is dropped (see `taps`), unless the control has `data-repeats`.
An element keeps its focus and its animations over a redraw if it keeps its `id`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node

from parlour.ui.address import Address
from parlour.ui.jobs import Jobs

if TYPE_CHECKING:
    from parlour.ui.app import App


class Actor:
    def handler(self, action: str) -> Callable[..., object] | None:
        return getattr(self, "on_" + action.replace("-", "_"), None)


class Screen(Actor, ABC):
    """What fills the page at one address."""

    name = "page"
    game = ""
    """The game whose table is up, if any."""

    def __init__(self, app: "App", address: Address) -> None:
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

    def sprites(self) -> str:
        """SVG definitions that this screen's pieces refer to."""
        return ""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def render(self) -> Node: ...


class Dialog(Actor, ABC):
    """A modal sheet over the screen. `App.open` shows one."""

    passing = False
    """Whether it closes when one of its buttons acts on the screen behind, as a menu does."""

    standalone = False
    """Whether it is not about the position: it needs no hand on show, and outlasts another tab's move."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def sprites(self) -> str:
        return ""

    def footer(self) -> Node:
        """Buttons that stay in sight while the rest scrolls."""
        return None

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def render(self) -> Node: ...
