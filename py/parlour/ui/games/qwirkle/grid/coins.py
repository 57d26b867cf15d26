"""The star disc and the six action tokens: what they look like, are called and do."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.ui.games.qwirkle.art import star
from parlour.ui.kit.i18n import N_, _, pgettext

# The rim's colour, and a line drawing on a 24 by 24 grid.
_DESIGNS = {
    "draw": ("#2c8a45", "M8 8h12v12H8zM4 16V4h12M14 11v6M11 14h6"),
    "ask": ("#2f74c9", "M4 4h16v13h-9l-4 4v-4H4zM9.8 9a2.2 2.2 0 114 1l-1.8 1.5M12 14.2v.1"),
    "swap": ("#c96a12", "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7"),
    "take": ("#8350c4", "M7 14h10v7H7zM12 14V3M8 7l4-4 4 4"),
    "twice": ("#14868a", "M2.5 8h8v8h-8zM13.5 8h8v8h-8z"),
    "double": ("#c8372f", "M3 10l6 6M9 10l-6 6M13 9a3.6 3.6 0 116.5 2L13 18h8"),
}
EFFECTS = {
    "draw": N_("Draw three more tiles. The hand is refilled again only when it is below six."),
    "ask": N_("Name a tile. The next player who holds it hands it over. If nobody does, the token is lost."),
    "swap": N_("Trade tiles, and still place this turn."),
    "take": N_("Take a tile from the board, if it is in no Qwirkle and the rest stay joined."),
    "twice": N_("Make two placements this turn, and draw after the second."),
    "double": N_("This turn’s placement scores double."),
}


def token_name(token: str) -> str:
    return {
        "draw": pgettext("token", "Draw"),
        "ask": pgettext("token", "Ask"),
        "swap": pgettext("token", "Swap"),
        "take": pgettext("token", "Take"),
        "twice": pgettext("token", "Twice"),
        "double": pgettext("token", "Double"),
    }[token]


def effect(token: str) -> str:
    return _(EFFECTS[token])


def token_entry(token: str) -> Node:
    """A token with its name and its effect, for an item of a `.q-tokens` list."""
    return [coin(token), h.p[h.strong[token_name(token)], " ", h.span[effect(token)]]]


@cache
def coin(token: str) -> Markup:
    rim, drawing = _DESIGNS[token]
    return Markup(
        '<svg class="q-coin" viewBox="-8 -7 40 40" aria-hidden="true"><circle cx="12" cy="14" r="19"'
        ' fill="#0007"/>'
        f'<circle cx="12" cy="12" r="17.2" fill="#fbf4e0" stroke="{rim}" stroke-width="3.6"/>'
        f'<path d="{drawing}"'
        ' fill="none"'
        ' stroke="#26231e" stroke-width="2.1" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )


DISC = (
    '<circle cx="32" cy="35" r="26" fill="#8a6410"/><circle cx="32" cy="31" r="26" fill="#f3c75b"/>'
    '<circle cx="32" cy="31" r="22" fill="none" stroke="#fbe7ab" stroke-width="2"/>'
    f'<path transform="translate(32 32)" d="{star(5, 19, 8)}" fill="#7b4a08"/>'
)
DISC_COIN = Markup(f'<svg class="q-coin" viewBox="0 0 64 64" aria-hidden="true">{DISC}</svg>')
