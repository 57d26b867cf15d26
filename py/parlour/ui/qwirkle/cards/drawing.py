"""The Cards table as HTML."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from typing import TYPE_CHECKING, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.games.qwirkle.cards.table import Cards
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.lines import is_line
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.i18n import _, language, ngettext
from parlour.ui.icons import icon
from parlour.ui.names import name_tag
from parlour.ui.qwirkle.cards import words
from parlour.ui.qwirkle.cards.arrangement import HAND
from parlour.ui.qwirkle.cards.front import CARD
from parlour.ui.qwirkle.cheer import cheer
from parlour.ui.qwirkle.names import tile_name, tile_names
from parlour.ui.widgets import button
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.qwirkle.cards.table import CardsTable


def render(table: "CardsTable") -> Node:
    sets, players = table.arrangement.sets, table.view.players
    # Cards shrink as the table fills, so that it rarely has to scroll.
    room = 1 / sqrt(sum(len(cards) + 1.5 for cards in sets if cards) + 6)
    return h.div(class_=["qc-table", {"live": table.sitting.live}])[
        h.ul(f".q-seats.qc-seats.of-{players}", aria_label=_("Players"))[
            (_seat(table, seat) for seat in range(players))
        ],
        h.div(".qc-felt", data_drop=f"set {len(sets)}", data_scrolls=True)[
            h.div(
                "#qc-sets",
                data_arrows=True,
                role="group",
                aria_label=_("The table"),
                style=f"--room:{room:.3f}",
            )[_sets(table)]
        ],
        table.sitting.live and _dock(table),
        bool(table.taken) and h.div(".qc-taken")[cheer(len(table.view.log)), map(_small_row, table.taken)],
    ]


def _seat(table: "CardsTable", seat: int) -> Node:
    view, sitting = table.view, table.sitting
    score, held = view.scores[seat], view.hand_sizes[seat]
    return h.li(f"#qc-seat-{seat}.seat-{seat}", aria_current="true" if seat == view.to_move else None)[
        h.span(".q-name")[name_tag(sitting.names, seat), " ", h.small[sitting.role(seat)]],
        h.span(".q-score", role="img", aria_label=_qwirkles(score))[score],
        h.span(
            ".q-holds",
            role="img",
            aria_label=ngettext("{count} card", "{count} cards", held).format(count=held),
        )[h.span(".qc-back")[CARD.svg(None)], held],
        bool(sitting.open_views) and _small_row(cast(CardsView, sitting.open_views[seat]).hand),
    ]


def _qwirkles(count: int) -> str:
    return ngettext("{count} Qwirkle", "{count} Qwirkles", count).format(count=count)


def _small_row(cards: Cards) -> Node:
    return h.span(".qc-row", role="img", aria_label=tile_names(cards) or "–")[
        Markup().join(map(CARD.svg, cards))
    ]


def _sets(table: "CardsTable") -> Iterator[Node]:
    arrangement = table.arrangement
    verdict, chosen = arrangement.verdict, arrangement.cards(table.chosen)
    recent = table.recent()
    for place, cards in enumerate(arrangement.sets):
        if not cards:
            continue
        others = [card for spot, card in zip(table.chosen, chosen, strict=True) if spot.place != place]
        seat, played = recent.get(cards, (None, ()))
        before = table.view.table[place] if place < len(table.view.table) else ()
        fresh = {card for card in cards if card in played or card not in before}
        state = "faulty" if verdict.faults[place] else "full" if place in verdict.qwirkles else ""
        fits = bool(others) and is_line([*cards, *others])
        ranks = frozenset(spot.rank for spot in table.chosen if spot.place == place)
        yield _set(place, cards, state, seat, frozenset(fresh), ranks, fits, language())
    yield h.button(
        "#qc-new",
        type="button",
        class_=["qc-new", {"fits": bool(chosen)}],
        data_action=f"put {len(arrangement.sets)}",
    )[icon("plus"), _("New set")]


@lru_cache(256)
def _set(
    place: int,
    cards: Cards,
    state: str,
    seat: int | None,
    fresh: frozenset[Tile],
    chosen: frozenset[int],
    fits: bool,
    _language: str,
) -> Markup:
    names = {
        "": _("Set {number}"),
        "faulty": _("Set {number}, not valid"),
        "full": _("Set {number}, a Qwirkle"),
    }
    add = _("Add to set {number}, where it fits") if fits else _("Add to set {number}")
    return Markup(
        h.div(
            id=f"qc-set-{place}",
            class_=["qc-set", state, {f"recent seat-{seat}": seat is not None}],
            role="group",
            aria_label=names[state].format(number=place + 1),
            data_drop=f"set {place}",
        )[
            (_card(place, rank, card, rank in chosen, card in fresh) for rank, card in enumerate(cards)),
            h.button(
                id=f"qc-add-{place}",
                type="button",
                class_=["qc-add", {"fits": fits}],
                data_action=f"put {place}",
                aria_label=add.format(number=place + 1),
            )[icon("plus")],
            state == "faulty" and h.b(".qc-flag", aria_hidden="true")["!"],
        ]
    )


def _card(place: int, rank: int, card: Tile, chosen: bool, marked: bool) -> Markup:
    # Written out, because a crowded table has a hundred of these.
    return Markup(
        '<button id="qc-{0}-{1}" type="button" class="qc-card{2}" data-action="card {0} {1}"'
        ' data-drag="{0} {1}" data-card="{0} {3}" aria-pressed="{4}" aria-label="{5}"{6}>{7}</button>'
    ).format(
        place,
        rank,
        " marked" * marked,
        str(card),
        str(chosen).lower(),
        tile_name(card),
        " data-first-focus" * ((place, rank) == (HAND, 0)),
        CARD.svg(card),
    )


def _dock(table: "CardsTable") -> Node:
    view, arrangement = table.view, table.arrangement
    playable = table.playable()
    return h.div(".qc-dock")[
        h.p(".q-status")[h.span[_status(table)]],
        h.div("#qc-hand", role="group", aria_label=_("Your hand"), data_arrows=True, data_drop=f"set {HAND}")[
            (
                _card(HAND, rank, card, (HAND, rank) in table.chosen, card in playable)
                for rank, card in enumerate(arrangement.verdict.hand)
            )
        ],
        h.div(".qc-actions")[
            h.span(
                "#qc-deck", role="img", aria_label=_("Cards in the deck: {count}").format(count=view.deck)
            )[CARD.svg(None), h.b[view.deck]],
            _tools(table),
        ],
    ]


def _tools(table: "CardsTable") -> Iterator[Node]:
    arrangement, acting = table.arrangement, table.sitting.can_act
    turn, verdict = table.view.turn, arrangement.verdict
    if arrangement.may_return(table.chosen):
        yield button(_("To hand"), f"put {HAND}", kind="q-tool", picture="undo", id="qc-return")
    else:
        yield button(
            _("Start again"),
            "restart",
            kind="q-tool",
            picture="again",
            enabled=arrangement.changed,
            data_key="r",
        )
    if acting and not arrangement.changed and turn.can_exchange:
        yield button(_("Exchange"), "give-up exchange", kind="primary", id="qc-go")
    elif acting and not arrangement.changed and turn.can_pass:
        yield button(_("Pass"), "give-up pass", kind="primary", id="qc-go")
    else:
        count = len(verdict.qwirkles)
        taking = ngettext("Take {count} Qwirkle", "Take {count} Qwirkles", count).format(count=count)
        ready = acting and verdict.refusal is None
        yield button(
            taking if count else _("End turn"),
            "confirm",
            kind="primary",
            id="qc-go",
            enabled=ready,
            data_key="p",
        )


def _status(table: "CardsTable") -> str:
    view, arrangement = table.view, table.arrangement
    if view.to_move is None:
        return _("The match is over.")
    if not table.sitting.can_act:
        status = _("{name} to play.").format(name=table.sitting.name(view.to_move))
    elif table.chosen:
        status = _("Choose more cards, or the set that they go to.")
    elif arrangement.changed:
        refusal = arrangement.verdict.refusal
        status = (
            explain(refusal, view.game) if refusal else _("Every set is valid. End the turn, or play on.")
        )
    elif view.opening:
        status = _("Open with your largest group: choose its cards, then “New set”.")
    elif view.turn.stuck:
        status = _("No card fits as the sets lie now.")
    else:
        status = _("Choose cards from your hand or from the table.")
    if not (table.chosen or arrangement.changed) and (latest := view.log[-1]).seat != view.seat:
        status = f"{words.news(latest, table.sitting.name(latest.seat)) or ''} {status}".strip()
    return status if view.turns_left is None else _("Last round.") + " " + status


def winnings(table: "CardsTable") -> Node:
    """Each player's Qwirkles, for the score sheet."""
    return [
        h.div(".stack")[
            h.h3[h.bdi[table.sitting.name(seat)], ": ", _qwirkles(len(pile))],
            h.div(".qc-pile")[map(_small_row, pile)],
        ]
        for seat, pile in enumerate(table.view.qwirkles)
    ]
