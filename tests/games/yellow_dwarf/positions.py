"""Matches with chosen hands, and moments from real ones."""

from dataclasses import replace

import parlour
from parlour.games.yellow_dwarf.cards import DECK, Card, in_order
from parlour.games.yellow_dwarf.round import Round


def table(*hands, holding=None, **options):
    """A first round that seat 0 leads, with the stakes paid. `holding` sets the chips of some seats."""
    match = parlour.new_match("yellow-dwarf", len(hands), seed=1, **options)
    dealt = tuple(in_order(map(Card.parse, hand.split())) for hand in hands)
    undealt = tuple(card for card in DECK if card not in sum(dealt, ()))
    assert len(undealt) + sum(map(len, dealt)) == len(DECK), "a card was dealt twice"
    chips = tuple((holding or {}).get(seat, chips) for seat, chips in enumerate(match.scores))
    state = replace(match.state, cards=Round(0, dealt, undealt), chips=chips)
    match.opening = replace(match.opening, state=state)
    return match


def play(match, moves):
    for move in moves.split():
        match.play(move)
    return match


def said(match, kind, *names):
    """The seat and the named values of each event of a kind."""
    events = (event for event in match.events(None) if event.kind == kind)
    return [(event.seat, *(event[name] for name in names)) for event in events]


def free_leads(players, seeds, **options):
    """First rounds between easy bots, at each moment when there are several ranks to choose from."""
    for seed in seeds:
        match = parlour.new_match("yellow-dwarf", players, seed, **options)
        while not match.state.settled:
            view = match.view(match.to_move)
            if len({card.rank for card in view.playable}) > 1:
                yield match.after(len(match.turns))
            match.play(parlour.choose(view, "easy", seed))
