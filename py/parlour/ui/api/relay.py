"""A connection to a room's relay, as the screens see it: plain text by topic. The host does the secrecy."""

from dataclasses import dataclass
from typing import Protocol

MAX_MESSAGE = 16_384
"""Bytes. A longer message is dropped unread."""


@dataclass(frozen=True)
class Channel:
    """Where a room's messages go, and the key that seals them."""

    relay: str
    prefix: str
    """How all of the room's topics begin."""
    key: bytes
    farewell: tuple[str, str]
    """A topic and a text that the others get when this connection ends, however it does."""


class Listener(Protocol):
    def connected(self) -> None:
        """From now on it hears all that is sent in the room, its own messages included."""

    def disconnected(self) -> None:
        """The connection has failed or ended for good."""

    def received(self, topic: str, text: str, retained: bool) -> None:
        """Only what was sealed with the key, for this topic. A `retained` message may be days old."""


class Wire(Protocol):
    def send(self, topic: str, text: str) -> None:
        """The relay retains the last message of each topic for those who come later."""

    def close(self) -> None:
        """Send what is waiting, and hang up. The listener hears nothing more."""
