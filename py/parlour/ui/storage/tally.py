"""The running tally of a table: who has won how often, among the same people and the same levels of bot.

It is counted from results and never stored. There may be thousands, so only a few fields of each are read.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from parlour.core.record import Seat
from parlour.ui.storage.keys import stem
from parlour.ui.storage.people import People
from parlour.ui.storage.save import FORMAT, MATCH, RESULT
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store

Sitters = tuple[tuple[str, str, str], ...]
"""By seat: a bot's level, a person's id, and a name."""


class Tally(NamedTuple):
    matches: int
    wins: tuple[int, ...]
    """By seat. A shared win counts for each winner."""


class _Outcome(NamedTuple):
    game: str
    sitters: Sitters
    winners: frozenset[int]


def tally_of(
    seats: Sequence[Seat], games: Collection[str], store: Store, saves: Saves, people: People
) -> Tally:
    """Over the results of these games at which the same sat, in any order."""

    @cache
    def lined_up(sitters: Sitters) -> tuple[tuple[tuple[str, str], ...], tuple[int, ...]]:
        """Who sits, in an order that is the same at every table, and the seat of each."""
        who = [_identity(*sitter, people) for sitter in sitters]
        return tuple(sorted(who)), tuple(sorted(range(len(who)), key=who.__getitem__))

    table, places = lined_up(tuple((seat.bot or "", seat.person, seat.name) for seat in seats))
    matches, wins = 0, [0] * len(seats)
    for outcome in _outcomes(store, saves):
        if outcome.game in games and (then := lined_up(outcome.sitters))[0] == table:
            matches += 1
            for place, seat in zip(places, then[1], strict=True):
                wins[place] += seat in outcome.winners
    return Tally(matches, tuple(wins))


def _identity(bot: str, person: str, name: str, people: People) -> tuple[str, str]:
    """Bots of one level, and guests without names, are told apart only by the order in which they sit."""
    if bot:
        return "bot", bot
    if person:
        return "person", known.id if (known := people.get(person)) else person
    return "guest", name.casefold()


def _outcomes(store: Store, saves: Saves) -> Iterator[_Outcome]:
    """One for each match, even if it ended in two ways."""
    texts = {stem(key): text for key, text in sorted(store.under(RESULT).items(), reverse=True)}
    for heading in saves.headings():
        # The first release kept no results, and one may have found no room.
        if heading.over and (key := RESULT + stem(heading.place)) not in texts:
            texts[key] = store.read(MATCH + heading.place) or ""
    return filter(None, map(_outcome, texts.values()))


@lru_cache(maxsize=16_384)
def _outcome(text: str) -> _Outcome | None:
    try:
        result = json.loads(text)
        seats = result["record"]["seats"]
        people = result.get("people") or [("", "")] * len(seats)
        sitters = tuple(
            (str(seat["bot"] or ""), str(person), str(seat["name"]))
            for seat, (person, _face) in zip(seats, people, strict=True)
        )
        outcome = _Outcome(str(result["record"]["game"]), sitters, frozenset(result["winners"]))
        return outcome if result["over"] is True and result["format"] <= FORMAT else None
    except (ValueError, TypeError, LookupError, RecursionError):
        return None
