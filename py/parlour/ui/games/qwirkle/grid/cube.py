"""A cube at rest, seen a little from above and from the right, and a cube that tumbles."""

from functools import lru_cache

from markupsafe import Markup

from parlour.games.qwirkle.grid.variants.cubes import faces
from parlour.games.qwirkle.pieces.tiles import Tile
from parlour.ui.games.qwirkle.art import Piece, face


def _sides(cube: Tile) -> list[Tile]:
    """The face on show, and then the other five."""
    six = list(faces(cube))
    return six[six.index(cube) :] + six[: six.index(cube)]


class Cube(Piece):
    def front(self, tile: Tile) -> str:
        _front, top, right, *_hidden = _sides(tile)
        return (
            face(tile, 3.5, 14.5, 46)
            + f'<g transform="matrix(1 0 -.2 .2 11 2)" opacity=".6">{face(top, 5, 4, 42)}</g>'
            + f'<g transform="matrix(.2 -.2 0 1 52 12)" opacity=".4">{face(right, 4, 5, 42)}</g>'
        )


CUBE = Cube(
    "cube",
    '<g stroke-linejoin="round" stroke-width="3">'
    '<path d="M2.5 13.5L13 3H61L50.5 13.5Z" fill="#4c4c56" stroke="#4c4c56"/>'
    '<path d="M51 14L61.5 3.5V51L51 61.5Z" fill="#09090b" stroke="#09090b"/></g>'
    '<rect x="1.5" y="12.5" width="50" height="50" rx="4" fill="url(#q-lacquer)" stroke="#666672"/>',
)


@lru_cache(maxsize=64)
def tumbling(cube: Tile, key: str) -> Markup:
    """A whole cube, which the style sheet rolls once for each key. It lands on this face."""
    sides = "".join(f'<svg viewBox="0 0 64 64">{face(side, 3, 3, 58)}</svg>' for side in _sides(cube))
    spin = "reverse" if cube % 2 else ""
    return Markup(f'<span id="q-die-{key}" class="q-die {spin}" aria-hidden="true">{sides}</span>')
