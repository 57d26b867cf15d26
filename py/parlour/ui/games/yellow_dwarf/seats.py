"""The players round the table: their chips, their cards, and what they have just said."""

from collections.abc import Sequence
from itertools import islice
from math import ceil

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.cards import Card
from parlour.games.yellow_dwarf.view import DwarfView
from parlour.ui.api.table import TableHost
from parlour.ui.games.yellow_dwarf.art import chips, deck
from parlour.ui.games.yellow_dwarf.motion import SAYING, ChipMotion
from parlour.ui.games.yellow_dwarf.words import card_count, card_names, chip_count, without
from parlour.ui.kit.effects import FLIGHT
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import role_name
from parlour.ui.kit.plates import plate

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


def seat_plate(
    host: TableHost, view: DwarfView, scene: ChipMotion, seat: int, remark: Node, hand: Sequence[Card]
) -> Element:
    """One seat. The bar along its foot is its progress to the target or, without one, to the richest."""
    held, score, turn = view.hand_sizes[seat], view.scores[seat], seat == view.to_move and not view.settled
    goal = max(1, *view.scores) if view.options["rounds"] else view.options["target"]
    spoken = [
        host.name(seat),
        role_name(host.seats[seat]),
        chip_count(score),
        card_count(held),
        _("to play") if turn else "",
    ]
    holdings = Markup(
        '<span class="yd-fortune" aria-hidden="true">{}</span>'
        '<span class="yd-held" aria-hidden="true">{}<b>{}</b></span>'
    ).format(scene.heap(seat, score, "span", _fortune), deck.fan(0 if hand else held), held)
    return plate(
        "yd",
        host.seats,
        seat,
        turn or seat == view.round_winner,
        [holdings, slips(hand), remark],
        tag=h.div,
        role="group",
        aria_label=", ".join(filter(None, spoken)),
        style=f"--progress:{min(100 * score // goal, 100)}%",
    )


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
