"""What the share box needs to know of the thing on show."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from parlour.core.work import Steps
from parlour.ui.api.share.film import Film
from parlour.ui.kit.address import Address
from parlour.ui.kit.diagram import Diagram

FRESH = "game"
"""The one offer that has no position to show."""


class Offer(NamedTuple):
    """One of the things that a link or an embed can lead to."""

    label: str
    address: Address
    note: str = ""


class Exhibit(ABC):
    game: str

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def diagram(self) -> Diagram: ...

    @abstractmethod
    def offers(self) -> dict[str, Offer]:
        """What can be embedded, by name. The first is the usual choice."""

    @abstractmethod
    def cover(self, what: str) -> Diagram:
        """The position that a reader finds on pressing Play."""

    @abstractmethod
    def film(self, what: str, tongue: str) -> Steps[Film | None]:
        """What a reader sees before pressing Play, with words in that language."""
