"""A game's table: it draws a view, keeps the draft, and turns actions into the text of a move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from htpy import Node, li, ol

from parlour.core.notes import Event
from parlour.core.rules import Advice, View
from parlour.ui.screen import Actor

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting

V = TypeVar("V", bound=View)


class Table(Actor, ABC, Generic[V]):
    """It sees only views. Whose view, who may act and what a move leads to are the sitting's business.

    The view may be an onlooker's (during a hand-over, or when only bots play): then there is no hand to draw.
    """

    def __init__(self, sitting: "Sitting") -> None:
        self.sitting = sitting

    @property
    def view(self) -> V:
        return cast(V, self.sitting.view)

    # Drawing

    @abstractmethod
    def render(self) -> Node:
        """The table, to fill the `stage` container. In a review it also shows `sitting.open_views`' hands."""

    @abstractmethod
    def describe(self, event: Event) -> str | None:
        """The event as a sentence with names, for the log and the live region; None if it needs none."""

    def sheet(self) -> Node:
        """The score sheet and log, shown in a dialog."""
        lines = [line for event in reversed(self.view.log) if (line := self.describe(event))]
        return ol(".log", reversed=True)[(li[line] for line in lines)]

    def tools(self) -> Node:
        """At most one more `icon_button` for the top bar."""
        return None

    def menu(self) -> Sequence[Node]:
        """More `menu_item`s for the menu."""
        return ()

    def verdict(self) -> str | None:
        """The end screen's heading, where "Ann wins" will not do."""
        return None

    def summary(self) -> Node:
        """What the end screen shows under the ranking."""
        return None

    # Following the match

    @abstractmethod
    def refresh(self) -> None:
        """There is a new view: at the start, and after a move, an undo, a hand-over or a step in a review."""

    @abstractmethod
    def animate(self, events: Sequence[Event]) -> float:
        """One move was made, and `refresh` called. Add its effects; return their seconds at normal pace."""

    @abstractmethod
    def show_advice(self, advice: Advice) -> str:
        """Show the coach's move on the table and return its reason. Asking again gives the same advice."""

    @property
    def intermission(self) -> bool:
        """Whether everyone should look before play goes on. Bots wait, and any person may make the move."""
        return False

    def forced_move(self) -> str | None:
        """A move to make for the player without asking."""
        return None

    # The draft

    def take_back(self) -> bool:
        """Undo one step of the draft. False if there is none, so that a move is undone instead."""
        return False

    @property
    def drafting(self) -> bool:
        """Whether `take_back` has something to take."""
        return False

    def draft(self) -> Any:
        """What a reload should keep (tiles tried out, the rack's order), as JSON data."""
        return None

    def restore(self, draft: Any) -> None:
        """Take up a stored draft. One that does not fit may raise ValueError, TypeError or LookupError."""
