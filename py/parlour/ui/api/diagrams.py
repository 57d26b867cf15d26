"""The picture of any game's position: the game's own bands, under the names and scores."""

from collections.abc import Sequence
from dataclasses import replace

from parlour.catalogue import CATALOGUE, load
from parlour.core.errors import OptionError
from parlour.core.match import Match
from parlour.core.record import Seat, is_attached
from parlour.core.rules import View
from parlour.ui.api.catalogue import title_of
from parlour.ui.kit.diagram import GOLD, IVORY, MARGIN, WIDTH, Band, Diagram, label
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import seat_names

PLATE = 48


def diagram_of(view: View, seats: Sequence[Seat] = ()) -> Diagram:
    """It is drawn from a view, so it shows no hand but that seat's."""
    place = CATALOGUE[view.game].diagram
    diagram: Diagram = load(place)(view) if place else Diagram("", {})
    if view.players == 1:
        score = _("Score: {score}").format(score=view.scores[0])
        seats_band, words = Band([label(score, 200, 24, 26)], 400, 28), [f"{score}."]
    else:
        names = seat_names(seats or [Seat()] * view.players)
        scores = ", ".join(f"{name}: {score}" for name, score in zip(names, view.scores, strict=True))
        turn = "" if view.to_move is None else _("To play: {name}.").format(name=names[view.to_move])
        seats_band, words = _plates(view, names), [f"{scores}.", turn]
    seats_band = replace(seats_band, words=[f"{title_of(view.game, view.options)}.", *words])
    return replace(diagram, bands={"seats": seats_band, **diagram.bands})


def svg(subject: object) -> str:
    """See `parlour.svg`."""
    if isinstance(subject, Match):
        return diagram_of(subject.view(subject.to_move), subject.seats).svg()
    if isinstance(subject, View):
        return diagram_of(subject).svg()
    if isinstance(subject, load("games.qwirkle:Board")):
        board: Diagram = load("ui.games.qwirkle.grid.diagram:position")(subject)
        return board.svg()
    found = type(subject).__name__
    raise OptionError("not-a-view", "a picture needs match.view(seat), not a {found}", found=found)


def _plates(view: View, names: Sequence[str]) -> Band:
    """The seat to play has a gold edge, and at the end each winner has."""
    across = view.players if view.players <= 3 else 2 if view.players == 4 else 3
    pitch = (WIDTH - 2 * MARGIN + 8) // across
    shapes = []
    for seat, name in enumerate(names):
        x, y = seat % across * pitch, seat // across * PLATE
        edge = f' stroke="{GOLD}" stroke-width="3"' if seat in (view.to_move, *view.winners) else ""
        shapes += [
            f'<rect x="{x}" y="{y}" width="{pitch - 8}" height="40" rx="10" fill="#1a4d3a"{edge}/>',
            label(_shortened(name, (pitch - 70) // 12), x + 12, y + 28, 22, IVORY, "start"),
            label(view.scores[seat], x + pitch - 20, y + 29, 24, GOLD, "end"),
        ]
    return Band(shapes, across * pitch - 8, -(-view.players // across) * PLATE - 8)


def _shortened(name: str, room: int) -> str:
    """SVG cannot cut text to a width, so letters are counted. Those of East Asia and emoji count twice."""
    width = 0
    for at, letter in enumerate(name):
        width += 0 if is_attached(letter) else 2 if letter >= "\u2e80" else 1
        if width > room:
            return name[: at - 1] + "…"
    return name
