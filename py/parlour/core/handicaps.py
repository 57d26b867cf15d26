"""Two options that even out a family's table, for any game to offer: open hands, and a head start."""

from typing import Any

from parlour.core.errors import OptionError
from parlour.core.options import Option, Options, check_number


class BySeat(Option):
    """A number for each seat: `[10, 0]`, or `"10,0"` as in an address. Seats left out at the end get 0."""

    def check(self, value: object) -> None:
        assert isinstance(self.choices, range)
        for number in _numbers(value):
            check_number(self.name, number, self.choices)


def _numbers(value: object) -> list[Any]:
    if isinstance(value, str):
        words = [word.strip() or "0" for word in value.split(",")]
        return [int(word) if word.isdecimal() and len(word) < 20 else word for word in words]
    return list(value) if isinstance(value, list | tuple) else [value]


OPEN_HANDS = Option("open_hands", False, (False, True), added=True)
"""The page shows every hand. Views stay as they are, so bots do not look."""
HEAD_START = BySeat("head_start", None, range(1000), added=True)


def head_starts(options: Options, players: int) -> tuple[int, ...]:
    """The points that each seat begins with."""
    given = _numbers(options.get(HEAD_START.name) or 0)
    if len(given) > players:
        raise OptionError(
            "head-start-seats",
            "head_start gives {count} numbers, but there are {players} players",
            count=len(given),
            players=players,
        )
    return (*given, *[0] * (players - len(given)))


def with_head_start(options: dict[str, Any], players: int) -> dict[str, Any]:
    """The options with the head start in the one form that records and addresses use."""
    starts = head_starts(options, players)
    return {**options, HEAD_START.name: ",".join(map(str, starts)) if any(starts) else None}
