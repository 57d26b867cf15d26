"""The games, pages and dialogs, by name. Each is imported when first used, for a quick start."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from parlour.core.options import Options, Value
from parlour.ui.i18n import N_, _

if TYPE_CHECKING:
    from parlour.ui.front import Front


@dataclass(frozen=True)
class Edition:
    """One way to play what is in a box: a game of the engine's catalogue, with some options fixed."""

    title: str
    blurb: str
    game: str
    options: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Box:
    """A game in the lobby. Its first edition is the usual one; `links` are labels and addresses."""

    company: str
    editions: tuple[Edition, ...]
    links: tuple[tuple[str, str], ...] = ()

    @property
    def usual(self) -> Edition:
        return self.editions[0]

    @property
    def games(self) -> set[str]:
        return {edition.game for edition in self.editions}


BOXES = (
    Box(
        N_("2 to 4 players"),
        (
            Edition(
                N_("Qwirkle"),
                N_("Build lines of one colour or one shape. Six in a line scores double."),
                "qwirkle",
                {"variant": "classic", "tokens": False},
            ),
            Edition(
                N_("Qwirkle Connect"),
                N_("Join the tiles already on the board, and cover the bonus cells."),
                "qwirkle",
                {"variant": "connect", "tokens": False},
            ),
            Edition(
                N_("Qwirkle Select"),
                N_("Win star discs, and spend them to take tiles from the board."),
                "qwirkle",
                {"variant": "select", "tokens": False},
            ),
            Edition(
                N_("Qwirkle with tokens"),
                N_("Six action tokens each bend the rules once."),
                "qwirkle",
                {"variant": "classic", "tokens": True},
            ),
            Edition(N_("Qwirkle Cubes"), N_("Hands are open. Roll for the shape you need."), "qwirkle-cubes"),
            Edition(N_("Qwirkle Cards"), N_("Rearrange the table to collect sets of six."), "qwirkle-cards"),
        ),
        ((N_("Score pad"), "#/pad"),),
    ),
    Box(
        N_("3 to 8 players"),
        (
            Edition(
                N_("Yellow Dwarf"),
                N_("Play your cards in rising runs, and win the chips in the five boxes."),
                "yellow-dwarf",
            ),
        ),
    ),
    Box(
        N_("1 player"),
        (
            Edition(
                N_("EQUALIS Tokyo"),
                N_("Swap cards until every row, column and quadrant makes its number."),
                "tokyo",
            ),
        ),
        ((N_("Daily puzzle"), "#/tokyo/daily"), (N_("Worksheet"), "#/tokyo/worksheet")),
    ),
)

FRONTS = {
    "qwirkle": "qwirkle.front:QwirkleFront",
    "qwirkle-cubes": "qwirkle.cubes.front:CubesFront",
    "qwirkle-cards": "qwirkle.cards.front:CardsFront",
    "yellow-dwarf": "yellow_dwarf.front:DwarfFront",
    "tokyo": "tokyo.front:TokyoFront",
}

PAGES = {
    "": "shell.lobby:Lobby",
    "about": "shell.about:About",
    "matches": "history.screen:Matches",
    "link": "sharing.screen:OpenLink",
    "review": "review.screen:Review",
    "pad": "qwirkle.pad.screen:Pad",
    "tokyo/daily": "tokyo.daily:Daily",
    "tokyo/worksheet": "tokyo.worksheet:Worksheet",
    **dict.fromkeys(FRONTS, "shell.play:Play"),
}

DIALOGS = {
    "new-match": "shell.new_match:NewMatch",
    "rules": "shell.dialogs:RulesPage",
    "settings": "shell.dialogs:Preferences",
    "share": "sharing.dialogs:Share",
    "embed": "sharing.dialogs:Embed",
}


def load(place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(f"parlour.ui.{module}"), name)


def front_of(game: str) -> "Front":
    front: Front = load(FRONTS[game])(game)
    return front


def box_of(game: str) -> Box:
    return next(box for box in BOXES if game in box.games)


def edition_of(game: str, options: Options) -> Edition:
    """The edition that these options amount to. An option left out counts as any value."""
    editions = [edition for edition in box_of(game).editions if edition.game == game]
    fitting = (e for e in editions if all(options.get(name, v) == v for name, v in e.options.items()))
    return next(fitting, editions[0])


def title_of(game: str, options: Options) -> str:
    return _(edition_of(game, options).title)
