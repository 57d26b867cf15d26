"""Parts of a screen that most redraws leave alone, such as the tiles already on a board.

Parsing a full board is the largest cost of a tap. So a part that is as it was in the last frame goes to the
page as an empty element marked `data-same`, which tells the patcher to keep the one it has.
"""

from markupsafe import Markup

# Players' text is escaped, so it can never hold this.
_EDGE = "<!--part-->"


def steady(element: str) -> Markup:
    """Mark one element's markup as such a part. Its first attribute is its id, and parts do not nest."""
    return Markup(f"{_EDGE}{element}{_EDGE}")


class Abridger:
    """Shortens each frame's HTML by the parts that the frame before it has put on the page."""

    def __init__(self) -> None:
        self._stand_ins: dict[str, str] = {}

    def abridge(self, html: str) -> str:
        pieces = html.split(_EDGE)
        parts, known = pieces[1::2], self._stand_ins
        pieces[1::2] = [known.get(part, part) for part in parts]
        self._stand_ins = {part: known.get(part) or _stand_in(part) for part in parts}
        return "".join(pieces)


def _stand_in(part: str) -> str:
    tag, found, rest = part[1:].partition(' id="')
    assert found and tag.isalpha(), "a steady part's first attribute is its id"
    name = rest.partition('"')[0]
    return f'<{tag} id="{name}" data-same></{tag}>'
