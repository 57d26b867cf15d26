"""What the build draws ahead of time."""

from parlour.ui import i18n
from parlour.ui.catalogue import BOXES, FRONTS, front_of, title_of
from parlour.ui.shell import lobby as lobby_screen


def lobby(language: str) -> str:
    with i18n.speaking(language):
        return str(lobby_screen.lobby({}))


def titles(language: str) -> dict[str, str]:
    with i18n.speaking(language):
        return {game: title_of(game, {}) for game in FRONTS}


def pictures() -> dict[str, str]:
    """Each box's picture, as an SVG file's text."""
    return {box.usual.game: front_of(box.usual.game).picture() for box in BOXES}
