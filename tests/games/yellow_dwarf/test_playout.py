import pytest

from parlour.games.yellow_dwarf.cards import STAKES
from parlour.games.yellow_dwarf.playout import BIT, Playouts, bits, leads
from tests.games.yellow_dwarf.positions import free_leads, play, table


def lead_over_the_rest(scores, seat):
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def deal_of(match):
    return [*map(bits, match.state.cards.hands), bits(match.state.cards.undealt)]


@pytest.mark.parametrize("ace", [10, 1])
@pytest.mark.parametrize("players", range(3, 9))
def test_a_playout_ends_as_the_rules_do(players, ace):
    for match in free_leads(players, range(4), ace=ace):
        seat, before, deal = match.to_move, match.scores, deal_of(match)
        view = match.view(seat)
        playouts, hands, card = Playouts(view, seat), deal[:], view.hand[-1]
        over = playouts.play(hands, BIT[card])
        while not over:
            over = playouts.play(hands, leads(hands[seat])[0])

        match.play(card)
        while not match.state.settled:
            cards = match.view(match.to_move).playable
            match.play(min(cards, key=lambda card: (card.rank, card not in STAKES)))
        assert hands == deal_of(match)
        gained = lead_over_the_rest(match.scores, seat) - lead_over_the_rest(before, seat)
        assert playouts.gain(deal, hands) == pytest.approx(gained)


def test_a_grand_opera_is_priced_as_the_rules_do():
    match = table("QS KC 2C", "7D 5C", "4C")
    playouts, deal = Playouts(match.view(0), 0), deal_of(match)
    play(match, "QS KC 2C")
    assert playouts.gain(deal, deal_of(match), grand_opera=True) == lead_over_the_rest(match.scores, 0)


def test_a_situation_shows_a_rank_that_is_gone_but_not_where_the_unseen_cards_lie():
    playouts = Playouts(table("5C", "6C", "9C").view(0), 0)
    five, six, nine = BIT["5C"], BIT["6H"], BIT["9C"]
    assert playouts.situation([five, six, nine, 0]) == playouts.situation([five, nine, 0, six])
    assert playouts.situation([five, six, nine, 0]) != playouts.situation([five, nine, 0, 0])
