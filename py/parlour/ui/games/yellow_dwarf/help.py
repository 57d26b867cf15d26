"""The rules in words and pictures."""

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from parlour.games.yellow_dwarf.cards import CARDS_EACH, STAKES, Card, hand_penalty
from parlour.ui.games.yellow_dwarf.art import board, chips, deck
from parlour.ui.games.yellow_dwarf.words import card_name, card_names, chip_count, without
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import house_rule


def _cards(*names: str) -> Element:
    cards = [Card(name) for name in names]
    return h.span(".yd-example", role="img", aria_label=card_names(cards))[map(deck.face, cards)]


def _figure(caption: str, *parts: Node) -> Element:
    return h.figure[h.div(".yd-figure")[parts], h.figcaption[caption]]


def _says(rank: int) -> Element:
    return h.span(".yd-bubble")[without(rank)]


def _setting_up() -> Node:
    stakes = ", ".join(f"{card_name(card)}: {chip_count(stake)}" for card, stake in STAKES.items())
    return [
        h.h3[_("The aim")],
        h.p[
            _(
                "Win chips. Five cards each have a box of chips on the board: play one, and its box "
                "is yours. Be first out of cards, and everyone pays you for theirs."
            )
        ],
        _figure(
            _("What each player stakes on the five boxes. The 7 of diamonds is the Yellow Dwarf."),
            h.svg(viewBox=f"0 0 {board.WIDTH} {board.HEIGHT}", width=420, role="img", aria_label=stakes)[
                Markup(board.board(STAKES))
            ],
        ),
        h.h3[_("Stakes and the deal")],
        _figure(
            _("A round chip is worth 1, a short one 5 and a long one 10."),
            (h.span(".yd-specimen")[chips.chip(value)] for value in sorted(chips.KINDS)),
        ),
        h.p[_("Each player stakes 15 and is dealt a hand. The cards left over stay face down, out of play.")],
        h.table(".grid-table")[
            h.tr[h.th(scope="row")[_("Players")], (h.td[players] for players in CARDS_EACH)],
            h.tr[h.th(scope="row")[_("Cards each")], (h.td[cards] for cards in CARDS_EACH.values())],
        ],
        house_rule(
            _(
                "Everyone stakes before every round. Chance picks the first leader, "
                "and the lead then moves one seat to the left each round."
            )
        ),
    ]


def _playing() -> Node:
    return [
        h.h3[_("Playing a run")],
        h.p[
            _(
                "The leader plays any card, and keeps going up, one rank at a time. Suits do not matter, "
                "and the ace is lowest. When you lack the next rank you say so, "
                "and the first player to your left who has it carries on."
            )
        ],
        _figure(
            _("One player gets as far as 5. The next has a 6 and a 7, and takes the Dwarf’s box."),
            _cards("3C", "4H", "5S"),
            _says(6),
            _cards("6C", "7D"),
        ),
        house_rule(_("If you can follow, you must. You choose among your cards of that rank.")),
        h.p[
            _(
                "Play a king, and you start a new run with any card. "
                "If nobody has the next rank, the last to play starts the new run."
            )
        ],
        _figure(_("A king keeps the lead."), _cards("JH", "QD", "KS"), _cards("2D")),
        h.h3[_("Taking a box")],
        h.p[
            _(
                "The five board cards are golden, and wear a star in your hand. "
                "Each takes its box, even as your last card."
            )
        ],
        h.p[
            _(
                "With strict claims, the printed rule, you must say so: press Announce and then play the "
                "card, or drag the card to its box. Nothing will remind you."
            )
        ],
        house_rule(_("Claims are automatic, unless you choose strict ones for a new match.")),
    ]


def _settling() -> Node:
    hand = ("5C", "8H", "9S", "QD")
    return [
        h.h3[_("Settling")],
        h.p[_("The round ends as soon as someone is out of cards. Then:")],
        h.ol[
            h.li[
                _(
                    "A leader who played a whole hand without once lacking a card has made a Grand Opera, "
                    "and takes all five boxes. An option allows it to anyone who does so in one turn."
                )
            ],
            h.li[
                _(
                    "The others pay the winner for their cards: 2 to 10 cost their number, and a jack, "
                    "queen, king or ace costs 10. An option makes the ace cost 1."
                )
            ],
            h.li[
                _(
                    "Anyone caught with a board card doubles its box, by paying in as much as it holds. "
                    "So does anyone who played one and forgot to announce it."
                )
            ],
        ],
        _figure(
            _("This hand costs 5 + 8 + 9 + 10 = {total}.").format(
                total=hand_penalty(map(Card, hand), {"ace": 10})
            ),
            _cards(*hand),
        ),
        h.p[_("Many French tables pay one chip for each card instead, and a new match offers that too.")],
        h.p[_("Chips left in a box stay there, so the next round is played for more.")],
        house_rule(
            _(
                "Settling goes in this order, and a king does not break a Grand Opera. If you are short, "
                "you pay what you have: first to the winner, then to the boxes from the lowest stake up."
            )
        ),
        h.h3[_("Winning the match")],
        h.p[
            _("The first to reach the target wins."),
            " ",
            _("Or agree on a number of rounds, after which the richest wins."),
        ],
        house_rule(
            _(
                "Chips are counted only after settling. The match also ends if someone then cannot stake 15. "
                "Either way the richest wins, and a tie is shared. Unless you choose otherwise, "
                "everyone starts with 250, and the target is 50 more for each player at the table."
            )
        ),
    ]


def rules() -> Node:
    return [
        _setting_up(),
        _playing(),
        _settling(),
        h.h3[_("At this table")],
        h.p[
            _(
                "Tap a card to play it, or drag it to the table. With a keyboard, the arrows choose a card, "
                "Enter plays it and A announces. A setting plays forced cards for you."
            )
        ],
    ]
