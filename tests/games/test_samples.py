"""What a bot may do with a view, in every game: list its moves, print it, and play on in a sample."""

import pickle
import pickletools
from collections import Counter

import pytest

import parlour
from parlour.core.chance import Chance
from parlour.core.rules import OpenView
from parlour.games.qwirkle.pieces.hands import largest_group
from tests.games.test_contract import TABLES, every_table, every_variation, moments, played
from tests.tables import play_out, random_move


@every_table
def test_a_sample_agrees_with_the_view_and_has_every_piece(name):
    for match in [*moments(name, 3), played(name)]:
        for seat in (None, match.to_move or 0, match.setup.players - 1):
            view = match.view(seat)
            sample = view.sample(1)
            assert isinstance(sample, parlour.Match)
            assert (sample.view(seat), sample.view(None)) == (view, match.view(None))
            assert match.rules.pieces(sample.state) == match.rules.pieces(match.state)


@every_variation
def test_a_view_lists_the_moves_of_its_own_seat(name):
    for match in moments(name, 4):
        for seat in (None, *range(match.setup.players)):
            assert match.view(seat).legal_moves() == (
                list(match.legal_moves()) if seat == match.to_move else []
            )


@every_variation
def test_a_sample_depends_on_the_view_and_the_seed_alone(name):
    match = moments(name, 3)[1]
    view = match.view(match.to_move)
    twin = pickle.loads(pickle.dumps(view.sample(9).view(view.seat)))
    assert twin.sample(1) == view.sample(1) != match
    assert isinstance(view, OpenView) or view.sample(1).state != view.sample(2).state


@every_variation
def test_playing_on_in_a_copy_or_a_sample_changes_nothing_else(name):
    match = moments(name, 3)[1]
    before, sample = match.view(0), match.view(0).sample()
    for other in match.copy(), sample.copy():
        other.play(random_move(other, Chance(name)))
        assert other.view(0) != before
    assert match.view(0) == sample.view(0) == before


@every_variation
def test_a_pickled_view_holds_no_seed_and_no_match(name):
    seed = 987_654_321
    sent = {value for _, value, _ in pickletools.genops(pickle.dumps(TABLES[name].deal(seed=seed).view(0)))}
    assert not sent & {seed, "Match", "Setup", "Record"}


@every_variation
def test_a_printed_view_shows_the_hand_and_nothing_hidden(name):
    match = moments(name, 3)[1]
    view = match.view(0)
    assert str(view) == str(view.sample(5).view(0)) != str(match.after(0).view(0))
    assert all(str(piece) in str(view) for piece in getattr(view, "hand", ()))
    assert "over" in str(played(name).view(None))


def test_the_board_is_printed_with_its_coordinates():
    match = parlour.new_match("qwirkle", seed=7)
    match.play(match.view(match.to_move).legal_moves()[0])
    tile, rows = match.view(0).board[0, 0], [line.split() for line in str(match.view(0)).splitlines()]
    assert (rows[2][2], rows[4][0], rows[4][2][0]) == ("0", "0", tile.colour[0].upper())


def test_a_sample_has_no_record():
    with pytest.raises(parlour.RecordError, match="sample has no record"):
        parlour.new_match("qwirkle").view(0).sample().dumps()


@pytest.mark.parametrize("game", ["qwirkle", "qwirkle-cards"])
def test_a_sample_has_the_same_opener(game):
    match = parlour.new_match(game, 4, seed=3)
    for seed in range(20):
        sizes = [largest_group(hand) for hand in match.view(None).sample(seed).state.hands]
        assert (sizes.index(max(sizes)), max(sizes)) == (match.to_move, match.view(0).log[0]["count"])


def test_tiles_just_traded_are_in_the_bag():
    match = play_out(parlour.new_match("qwirkle", seed=1), moves=3)
    seat, hand = match.to_move, match.view(match.to_move).hand
    match.play(f"trade {' '.join(map(str, hand))}")
    assert all(Counter(match.view(seat).sample(seed).state.bag) >= Counter(hand) for seed in range(30))


@pytest.mark.parametrize("given", [True, False])
def test_what_asking_for_a_tile_showed_is_kept(given):
    matches = (play_out(parlour.new_match("qwirkle", 3, seed, tokens=True), moves=1) for seed in range(50))
    match = next(each for each in matches if "ask" in each.view(0).tokens[each.to_move])
    asker, hands = match.to_move, match.state.hands
    first, last = (asker + 1) % 3, (asker + 2) % 3
    tile = next(t for t in match.view(asker).unseen if t not in hands[first] and (t in hands[last]) == given)
    match.play(f"token ask {tile}")
    for seed in range(30):
        guessed = match.view(None).sample(seed).state.hands
        assert tile not in guessed[first]
        assert tile in guessed[asker] if given else tile not in guessed[last]
