"""The players round the table: their chips, their cards, and what they have just said."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.cards import Card
from parlour.games.yellow_dwarf.view import DwarfView
from parlour.ui.effects import FLIGHT
from parlour.ui.i18n import _
from parlour.ui.names import name_tag
from parlour.ui.yellow_dwarf.art import chips, deck
from parlour.ui.yellow_dwarf.motion import SAYING, Scene
from parlour.ui.yellow_dwarf.words import card_count, card_names, chip_count, without

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting

ABREAST = 4
"""The most seats in one row on an upright phone."""


def remarks(view: DwarfView) -> dict[int, Element]:
    """By seat, its "without" or its won box in the latest run, unless it has played on since."""
    said: dict[int, tuple[int, Event, float]] = {}
    backwards = (number for number in reversed(range(len(view.log))) if view.log[number].kind == "play")
    plays = sorted(islice(backwards, len(view.run)))
    start = plays[0] if plays else len(view.log)
    delay = 0.0
    for number, event in enumerate(view.log[start:], start):
        if event.seat is None:
            continue
        if event.kind == "play":
            said.pop(event.seat, None)
            delay = FLIGHT
        elif event.kind in ("without", "win-box"):
            said[event.seat] = number, event, delay
            delay += SAYING
    return {
        seat: h.span(
            id=f"yd-said-{number}",
            class_=["yd-bubble", {"yd-gain": event.kind == "win-box", "yd-old": number < plays[-1]}],
            style=f"--wait:{delay:.2f}s",
        )[without(event["rank"]) if event.kind == "without" else f"+{event['chips']}"]
        for seat, (number, event, delay) in said.items()
        if number > plays[-1] or not view.settled
    }


def slips(cards: Sequence[Card]) -> Node:
    """A hand that all may see."""
    if not cards:
        return None
    return h.span(".yd-slips", role="img", aria_label=card_names(cards))[
        Markup("".join(map(deck.slip, cards)))
    ]


def _fortune(amount: int) -> str:
    return (
        f'<svg class="yd-pile" viewBox="0 0 68 52">{chips.pile(amount)}</svg>'
        f'<b style="--digits:{len(str(amount))}">{amount}</b>'
    )


def plate(
    sitting: "Sitting", view: DwarfView, scene: Scene, seat: int, remark: Node, hand: Sequence[Card]
) -> Element:
    """One seat. The bar along its foot is its progress to the target."""
    name, held, score = sitting.name(seat), view.hand_sizes[seat], view.scores[seat]
    turn = seat == view.to_move and not view.settled
    spoken = [name, sitting.role(seat), chip_count(score), card_count(held), _("to play") if turn else ""]
    return h.div(
        id=f"yd-seat-{seat}",
        class_=[f"yd-seat seat-{seat}", {"yd-turn": turn or seat == view.round_winner}],
        role="group",
        aria_label=", ".join(filter(None, spoken)),
        style=f"--progress:{min(100 * score // view.options['target'], 100)}%",
    )[
        Markup(
            '<span class="yd-name" aria-hidden="true">{name}<small>{role}</small></span>'
            '<span class="yd-fortune" aria-hidden="true">{fortune}</span>'
            '<span class="yd-held" aria-hidden="true">{fan}<b>{held}</b></span>'
        ).format(
            name=name_tag(sitting.names, seat),
            role=sitting.role(seat),
            fortune=scene.heap(seat, score, "span", _fortune),
            fan=deck.fan(0 if hand else held),
            held=held,
        ),
        slips(hand),
        remark,
    ]


def round_the_table(plates: Sequence[Element]) -> Node:
    """The other seats in playing order: up the left side, along the top and down the right."""
    side = len(plates) // 3
    top = len(plates) - side
    abreast = len(plates) if len(plates) <= ABREAST else ceil(len(plates) / 2)
    return h.div(".yd-others", style=f"--others:{len(plates)};--abreast:{abreast}")[
        h.div(".yd-left")[plates[:side]],
        h.div(".yd-top")[plates[side:top]],
        h.div(".yd-right")[plates[top:]],
    ]
