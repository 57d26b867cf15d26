"""All that the screens need from the world outside. `parlour.browser` is the real one; tests use a fake."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, TypeVar

from parlour.ui.api.questions import Question
from parlour.ui.api.relay import Channel, Listener, Wire
from parlour.ui.api.webcam import Watcher, Webcam
from parlour.ui.kit.effects import Effect
from parlour.ui.kit.speech import Voice

T = TypeVar("T")
Prefixes = str | tuple[str, ...]


@dataclass(frozen=True)
class Frame:
    """The whole page at one moment."""

    name: str
    game: str
    title: str
    language: str
    theme: str
    pace: float
    sprites: str
    screen: str
    dialog: str
    notice: str
    effects: tuple[Effect, ...]
    has_voice: bool = False
    """Whether the buttons that read aloud are on show."""
    text_size: int = 100
    """A percentage of the browser's own size."""


class Storage(Protocol):
    """Text by key, for this site alone."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """False if the storage is full or blocked."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> Iterable[str]: ...

    def under(self, prefix: Prefixes) -> dict[str, str]:
        """Everything whose key begins so, in one go."""

    def has_room(self, size: int) -> bool:
        """Whether so many more characters would fit."""


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def languages(self) -> Sequence[str]:
        """The browser's languages, the preferred one first."""

    @property
    def release(self) -> str:
        """It differs for each build of the site."""

    @property
    def embedded(self) -> bool:
        """Whether the page is in another page's frame."""

    @property
    def site(self) -> str:
        """The address of the site's folder, ending in a slash."""

    @property
    def offline_fault(self) -> str:
        """The file that keeps the site from being stored for offline play, if there is one."""

    @property
    def relay(self) -> str:
        """The relay that the site's owner has chosen for live rooms, if any."""

    @property
    def can_share(self) -> bool:
        """Whether the system has a share sheet."""

    @property
    def voices(self) -> Iterable[Voice]:
        """Those that are known so far. The host has the app redraw when they change."""

    def speak(self, text: str, voice: Voice) -> None:
        """Say it after whatever is being said."""

    def stop_speaking(self) -> None: ...

    def paint(self, frame: Frame) -> None: ...

    def set_address(self, fragment: str, replace: bool) -> None:
        """Change the address bar, without telling the app of it."""

    def keep_awake(self, seconds: float) -> None:
        """Keep the screen on for so long from now, if the device allows it. Zero lets it sleep."""

    def later(self, seconds: float, call: Callable[[], None]) -> None: ...

    def think(self, question: Question[T], done: Callable[[T], None], wanted: Callable[[], bool]) -> None:
        """Answer a question later, without holding up the page. Give up once it is no longer `wanted`."""

    def prepare(self, question: Question[Any]) -> None:
        """A question that may be asked later, for a host with time to spare."""

    def clock(self) -> float:
        """Seconds from some moment, for measuring."""

    def now(self) -> datetime:
        """The player's local time, with its offset."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and tell whether the browser allowed it."""

    def share(self, url: str, done: Callable[[bool], None]) -> None:
        """Offer a link in the share sheet, and tell whether it was taken."""

    def connect(self, channel: Channel, listener: Listener) -> Wire:
        """Begin to connect to a relay. The listener hears later how that went."""

    def open_camera(self, watcher: Watcher) -> Webcam:
        """Begin to look for QR codes, with the back camera if there is one. The watcher hears later."""

    def open_tab(self, url: str) -> bool:
        """False if the browser, or the page around an embed, forbids it."""

    def download(self, name: str, text: str) -> None: ...

    def download_png(self, name: str, svg: str) -> None: ...

    def print_page(self) -> None: ...
