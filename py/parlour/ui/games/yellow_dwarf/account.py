"""Where every chip went: the account of a round, seat by seat, and the chart of the match."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Element
from markupsafe import Markup, escape

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.cards import Card
from parlour.games.yellow_dwarf.round import round_from
from parlour.games.yellow_dwarf.view import DwarfView
from parlour.ui.games.yellow_dwarf.seats import slips
from parlour.ui.games.yellow_dwarf.words import Namer, describe, shortfall
from parlour.ui.kit.chart import line_chart
from parlour.ui.kit.i18n import _

Item = tuple[str, Sequence[Card], int]
"""A line of the account: what for, the cards concerned, and the chips gained or lost."""


def events_of(view: DwarfView, round_: int) -> Sequence[Event]:
    """Sought from the end, where the latest round is: a long match has thousands of events."""
    end = len(view.log)
    for start in reversed(range(end)):
        if view.log[start].kind == "round":
            if view.log[start]["round"] == round_:
                return view.log[start:end]
            end = start
    return ()


def _doubling(event: Event) -> str:
    if not event["owed"]:
        return _("Nothing to double: the box is empty")
    if event["why"] == "forgotten":
        return _("Played without announcing it: box doubled instead of taken")
    return _("Still in hand: box doubled")


def items(events: Sequence[Event], seat: int, name: str = "") -> list[Item]:
    """Every movement of a seat's chips. They add up to what it gained or lost."""
    lines: list[Item] = []
    for event in (event for event in events if event.seat == seat):
        match event.kind:
            case "stake":
                lines.append((_("Stake"), (), -event["chips"]))
            case "win-box":
                lines.append((_("Box taken"), (event["card"],), event["chips"]))
            case "grand-opera":
                lines.append((_("Grand Opera"), [c for c, n in event["boxes"].items() if n], event["chips"]))
            case "pay":
                lines.append((_("Paid to the winner"), event["cards"], -event["paid"]))
            case "double":
                lines.append((_doubling(event), (event["card"],), -event["paid"]))
        if "owed" in event.values and (short := shortfall(event, name)):
            label, cards, amount = lines.pop()
            lines.append((f"{label}. {short}", cards, amount))
    received = [event["paid"] for event in events if event.kind == "pay" and event["to"] == seat]
    return [*lines, (_("Paid by the others"), (), sum(received))] if received else lines


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def _receipt(view: DwarfView, round_: int, seat: int, name: Namer) -> Element:
    lines = items(events_of(view, round_), seat, name(seat))
    before, change = view.history[round_ - 1][seat], sum(amount for _label, _cards, amount in lines)
    return h.li(f".yd-receipt.seat-{seat}")[
        h.p[
            h.bdi[name(seat)],
            h.span[_("now {chips}").format(chips=before + change)],
            h.b(class_={"yd-loss": change < 0})[_signed(change)],
        ],
        h.ul[(h.li[h.span[label], slips(cards), h.b[_signed(amount)]] for label, cards, amount in lines)],
    ]


def account(view: DwarfView, round_: int, name: Namer) -> Element:
    """The round's winner comes first. A round that is still on shows its stakes and boxes so far."""
    first = next((event.seat for event in events_of(view, round_) if event.kind == "out"), None) or 0
    return h.ul(".yd-receipts")[
        (_receipt(view, round_, seat, name) for seat in round_from(first, view.players))
    ]


def standings(view: DwarfView, names: Sequence[str]) -> Element:
    """The settled round in one line for each seat, so that a full table fits a phone."""

    def row(seat: int) -> Element:
        change = view.scores[seat] - view.history[-2][seat]
        return h.li(f".seat-{seat}")[
            h.span(".seat-dot"),
            h.bdi[names[seat]],
            h.b(class_={"yd-loss": change < 0})[_signed(change)],
            h.span[_("now {chips}").format(chips=view.scores[seat])],
        ]

    return h.ul(".yd-standings")[map(row, round_from(view.round_winner or 0, view.players))]


def chart(view: DwarfView, name: Namer, heading: str = "h3") -> Markup:
    names = tuple(map(name, range(view.players)))
    target = None if view.options["rounds"] else view.options["target"]
    return _chart(_("Chips after each round"), heading, names, view.history, target)


@lru_cache(maxsize=4)
def _chart(
    title: str, heading: str, names: tuple[str, ...], history: tuple[tuple[int, ...], ...], target: int | None
) -> Markup:
    return Markup(
        h.div(".yd-chart")[Element(heading)[title], line_chart(title, names, history, target=target)]
    )


def log(events: Sequence[Event], name: Namer) -> Markup:
    """The latest comes first."""
    lines = "".join(
        f"<li>{escape(line)}</li>" for event in reversed(events) if (line := describe(event, name))
    )
    return Markup(f'<ol class="log" reversed>{lines}</ol>')
