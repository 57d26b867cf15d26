"""Games of Qwirkle Cards set up at a chosen moment.

A card is written as a colour's initial and a shape's number: `r1` is the red circle, and `r123` three reds.
`rob1` is the red, orange and blue circles.
"""

import re
from collections import Counter
from dataclasses import replace

import parlour
from parlour.core.chance import Chance
from parlour.core.rules import Outcome
from parlour.games.qwirkle.cards.rules import State
from parlour.games.qwirkle.cards.sets import cards_on, write_table
from parlour.games.qwirkle.pieces.lines import groups
from parlour.games.qwirkle.pieces.tiles import COPIES, TILES


def cards(text):
    return tuple(
        TILES[6 * "roygbp".index(colour) + int(shape) - 1]
        for colours, shapes in re.findall(r"([a-z]+)(\d+)", text)
        for colour in colours
        for shape in shapes
    )


def sets(text):
    return tuple(tuple(sorted(cards(part))) for part in text.split("/")) if text else ()


def move(text):
    return write_table(sets(text))


def position(table, hand, *others, deck=None, **fields):
    """Seat 0 is to move. Unless they are given, one other hand and the deck come from the unused cards."""
    table = sets(table) if isinstance(table, str) else table
    hands = [cards(each) if isinstance(each, str) else each for each in (hand, *others)]
    assert max(cards_on((*table, *hands)).values()) <= COPIES
    rest = Chance("rest").shuffled((Counter(TILES * COPIES) - cards_on((*table, *hands))).elements())
    if not others:
        hands.append([rest.pop() for _ in range(9)])
    hands = tuple(tuple(sorted(each)) for each in hands)
    state = State(1, hands, tuple(rest) if deck is None else cards(deck), ((),) * len(hands), 0, table, 5)
    match = parlour.new_match("qwirkle-cards", len(hands), seed=1)
    match.opening = Outcome(replace(state, **fields))
    return match


def random_position(seed, size, held=9):
    """A table of up to `size` sets, most of them of three cards, which is the hardest kind to rearrange."""
    chance = Chance("table", seed)
    rest, table = chance.shuffled(TILES * COPIES), []
    hand, other = [rest.pop() for _ in range(held)], [rest.pop() for _ in range(9)]
    while len(table) < size and (choices := [group for group in groups(rest) if len(group) >= 3]):
        table.append(tuple(sorted(chance.shuffled(chance.pick(choices))[: chance.pick((3, 3, 3, 4, 5))])))
        for card in table[-1]:
            rest.remove(card)
    return position(tuple(table), hand, other, turns_left=None if rest else 2)
