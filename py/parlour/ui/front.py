"""What the shell needs to know of a game when no match is on the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from htpy import Node

from parlour.core.notes import Note
from parlour.core.options import Options, Value
from parlour.core.rules import Setup
from parlour.ui.i18n import ngettext
from parlour.ui.storage.settings import Settings

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting
    from parlour.ui.table import Table


@dataclass(frozen=True)
class Field:
    """How a form asks for an option or a preference, in the player's language.

    With `choices` (values and their labels) it is a row of buttons. Without, it is a switch if the value is
    true or false, and a number otherwise. `default` is for preferences; an option's is in the rules.
    """

    name: str
    label: str
    choices: Mapping[Any, str] | None = None
    help: str = ""
    default: Value | None = None


class Front(ABC):
    """A game's face: its words, its pictures, and the table to play it on."""

    players = 2
    """The table size for a game started with one tap."""

    deal_label = ""
    """If set (with `N_`), the new-match form also asks for the seed, under this label."""

    def __init__(self, game: str) -> None:
        self.game = game

    @abstractmethod
    def table(self, sitting: "Sitting") -> "Table[Any]": ...

    @abstractmethod
    def sprites(self, settings: Settings) -> str:
        """SVG definitions (symbols, gradients) for the table and the rules. Asked for at every redraw."""

    @abstractmethod
    def rules(self, options: Options) -> Node:
        """The illustrated rules, with headings from `h3` down. Options may be missing."""

    @abstractmethod
    def refusal(self, note: Note) -> str | None:
        """One of this game's own errors in words; None for a kind that all games share."""

    def gave_away(self, count: int) -> str:
        """For the review: a message with `name` and `count`, in this game's own unit."""
        return ngettext(
            "{name} gave away about {count} point", "{name} gave away about {count} points", count
        )

    def occasion(self, setup: Setup, notes: Mapping[str, Any]) -> str:
        """What a save's notes make of it, for the list of matches: a daily puzzle, say."""
        return ""

    def picture(self) -> str:
        """The table in mid-game as an SVG file, 640 by 400, for a game that heads a box in the lobby."""
        raise NotImplementedError(f"{self.game} has no picture of its own")

    def fields(self) -> Sequence[Field]:
        """The options that the new-match form asks for, besides those that an edition fixes."""
        return ()

    def preferences(self) -> Sequence[Field]:
        """This game's part of the settings. Their values are read with `Settings.get`."""
        return ()
