"""Prove it: checking the equality that a player offers, and how long it lasts."""

from collections.abc import Mapping, Sequence

from parlour.core.errors import IllegalMoveError
from parlour.games.tokyo.cards import MULTIVALUE, OPERATORS
from parlour.games.tokyo.equality import Amount, Equality, Side, Use, comes_to
from parlour.games.tokyo.grid import CELL_NAMES, Cell, Grid, Line
from parlour.games.tokyo.notation import read_cell, read_value


def checked_proof(grid: Grid, line: Line, words: Sequence[str]) -> Equality:
    """The true equality that the words spell out of the line's cards, or an `IllegalMoveError`."""
    if words.count("=") != 1:
        raise IllegalMoveError("two-sides", "an equality has two sides, with one = between them")
    middle = words.index("=")
    free = list(line.cells)
    left, right = (_side(grid, line, side, free) for side in (words[:middle], words[middle + 1 :]))
    if len(left) == len(right) == 1:
        raise IllegalMoveError("no-operator", "an equality needs at least one operator")
    if not comes_to(left) == comes_to(right) == Amount(line.target):
        raise IllegalMoveError(
            "false-proof",
            "the left side comes to {left} and the right to {right}, but both must be {target}",
            line=line,
            left=comes_to(left),
            right=comes_to(right),
            target=line.target,
            equality=Equality(left, right),
        )
    return Equality(left, right)


def _side(grid: Grid, line: Line, words: Sequence[str], free: list[Cell]) -> Side:
    """One side, whose cells are taken out of `free`."""
    if len(words) % 2 == 0 or any((word in OPERATORS) != at % 2 for at, word in enumerate(words)):
        raise _bad_side()
    return tuple((_operator if word in OPERATORS else _number)(grid, line, word, free) for word in words)


def _bad_side() -> IllegalMoveError:
    return IllegalMoveError("bad-side", "each side is number cards, with one operator between each two")


def _operator(grid: Grid, line: Line, word: str, free: list[Cell]) -> Use:
    cell = next((cell for cell in free if grid[cell] == word), None)
    if cell is None:
        raise IllegalMoveError("operator-missing", "{line} has no {card} left to use", line=line, card=word)
    free.remove(cell)
    return Use(word, cell=cell)


def _number(grid: Grid, line: Line, word: str, free: list[Cell]) -> Use:
    name, colon, value = word.partition(":")
    cell = read_cell(name)
    card = grid[cell]
    where = {"cell": cell, "name": CELL_NAMES[cell]}
    if cell not in line.cells:
        raise IllegalMoveError("not-in-line", "{name} is not in {line}", line=line, **where)
    if card in OPERATORS:
        raise _bad_side()
    if cell not in free:
        raise IllegalMoveError("used-twice", "the card at {name} is used twice", **where)
    if card == MULTIVALUE and not colon:
        raise IllegalMoveError("value-missing", "{name} is a multivalue card: give it a value", **where)
    if card != MULTIVALUE and colon:
        raise IllegalMoveError("not-multivalue", "{name} is a {card}, not a multivalue", card=card, **where)
    free.remove(cell)
    return Use(card, read_value(value) if colon else int(card), cell)


def lasting(
    proofs: Mapping[Line, Equality], grid: Grid, moved: Mapping[Cell, Cell | None]
) -> dict[Line, Equality]:
    """The proofs that outlast a move. It takes cards of `grid` to other cells or, for None, away."""
    followed = {line: _followed(proof, line, grid, moved) for line, proof in proofs.items()}
    return {line: proof for line, proof in followed.items() if proof}


def _followed(proof: Equality, line: Line, grid: Grid, moved: Mapping[Cell, Cell | None]) -> Equality | None:
    staying = {cell: to for cell in line.cells if (to := moved.get(cell, cell)) in line.cells}
    cells = []
    for cell in proof.cells:
        # A proof names its operators by sign alone, so a twin that stays behind serves as well.
        twins = [c for c in staying if grid[c] == grid[cell] in OPERATORS and c not in proof.cells]
        now = staying.get(twins[0] if twins and cell not in staying else cell)
        if now is None:
            return None
        cells.append(now)
    return proof.at(cells)
