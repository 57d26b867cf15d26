import json
from collections import Counter
from pathlib import Path

import pytest

import parlour
from parlour.core.chance import Chance
from parlour.games.tokyo import find_equality
from parlour.games.tokyo.cards import NUMBERS, OPERATORS
from parlour.games.tokyo.equality import Amount, Use, comes_to
from tests.games.tokyo.plain import brute_force

CASES = json.loads((Path(__file__).parent / "equalities.json").read_text(encoding="utf-8"))["cases"]


def assert_true(equality, cards, target):
    assert not Counter(use.card for use in equality.uses) - Counter(cards)
    assert all(1 <= use.value <= 10 for use in equality.uses if use.card == "?")
    for side in str(equality).replace("?", "").split("="):
        assert eval(side) == pytest.approx(target, abs=1e-9)
    assert comes_to(equality.left) == comes_to(equality.right) == Amount(target)


def random_line(chance):
    """Nine cards, most often with the three operators and few multivalue cards that make a hard search."""
    operators = [chance.pick(OPERATORS) for _ in range(chance.pick([1, 2, 3, 3, 3, 4]))]
    wilds = ["?"] * chance.pick([0, 0, 0, 1, 1, 2 if len(operators) < 3 else 0])
    numbers = [chance.pick(NUMBERS) for _ in range(9 - len(operators) - len(wilds))]
    target = 1 + chance.below(9)
    if chance.below(2):
        numbers[0] = str(target)
    return chance.shuffled(operators + wilds + numbers), target


def planted_line(chance):
    """Nine cards around an equality of three operators, which chance alone seldom makes the simplest."""
    while True:
        target, on_the_right = 1 + chance.below(9), chance.below(2)
        cards = side_of(3 - on_the_right, target, chance) + side_of(on_the_right, target, chance)
        if not any(find_equality(without, target) for without in less_an_operator(cards)):
            return chance.shuffled([*cards, chance.pick(NUMBERS)]), target


def less_an_operator(cards):
    return [cards[:at] + cards[at + 1 :] for at, card in enumerate(cards) if card in OPERATORS]


def side_of(operators, target, chance):
    while True:
        side = [chance.pick(OPERATORS if at % 2 else NUMBERS) for at in range(2 * operators + 1)]
        if comes_to(uses(side)) == Amount(target):
            return side


def uses(cards):
    return [Use(card, int(card) if card.isdigit() else 0) for card in cards]


def test_it_agrees_with_every_stored_case():
    for case in CASES:
        cards = case["cards"].split()
        equality = find_equality(cards, case["target"])
        assert (equality is not None) == case["holds"], case
        if equality:
            assert_true(equality, cards, case["target"])


def test_it_finds_what_brute_force_finds_and_as_simple():
    chance, sizes = Chance("finder"), Counter()
    for make in [random_line] * 160 + [planted_line] * 80:
        cards, target = make(chance)
        equality = find_equality(cards, target)
        simplicity = equality and (len(equality.uses), str(equality).count("?"))
        assert simplicity == brute_force(cards, target), (cards, target)
        if equality:
            assert_true(equality, cards, target)
        sizes[simplicity and simplicity[0]] += 1
    assert all(sizes[size] >= 15 for size in (None, 4, 6, 8)), sizes


@pytest.mark.parametrize(
    ("cards", "target", "written"),
    [
        ("3 ? + ? 20 20 20 20 20", 5, "3 + ?2 = ?5"),
        ("? ? + 3 2 5", 5, "3 + 2 = 5"),
        ("7 4 5 4 / / + 3", 3, "7 / 4 + 5 / 4 = 3"),
        ("15 14 6 7 * / / 5", 5, "14 / 7 * 15 / 6 = 5"),
        ("? ? ? ? ? ? + + +", 1, "None"),
        ("", 1, "None"),
    ],
)
def test_an_equality_prints_as_its_notation(cards, target, written):
    assert str(find_equality(cards.split(), target)) == written


@pytest.mark.parametrize(
    ("side", "amount"), [("7 / 2", "7/2"), ("1 + 2 * 3", "7"), ("2 - 9 / 6 * 3", "-5/2"), ("4 - 4", "0")]
)
def test_a_side_comes_to_an_exact_amount(side, amount):
    assert str(comes_to(uses(side.split()))) == amount


@pytest.mark.parametrize(
    ("cards", "target", "cause"),
    [
        (["21"], 5, "'21' is not a card"),
        (["y"], 5, "'y' is not a card"),
        ("3 + 2", 5, "as a list"),
        (None, 5, "as a list"),
        (["1"] * 10, 5, "nine cards"),
        (["1"], 0, "target"),
        (["1"], "5", "target"),
    ],
)
def test_bad_input_is_refused_by_name(cards, target, cause):
    with pytest.raises(parlour.OptionError, match=cause):
        find_equality(cards, target)


@pytest.mark.parametrize(
    ("usual", "others", "left", "right"),
    [("*", "×xX·⋅∗＊", 2, 3), ("/", "÷:∶⁄∕／", 12, 2), ("-", "−–—‐", 9, 3), ("+", "＋", 2, 4)],
)
def test_it_reads_the_signs_that_a_move_may_use(usual, others, left, right):
    expected = find_equality([left, usual, right, 6], 6)
    assert expected
    assert [find_equality([left, sign, right, "６"], 6) for sign in others] == [expected] * len(others)
