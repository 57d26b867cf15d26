"""Every table that the catalogue allows, and seeded play at it."""

import os
from dataclasses import dataclass, field
from itertools import islice

import parlour
from parlour.catalogue import CATALOGUE
from parlour.core.handicaps import OPEN_HANDS
from parlour.games import rules_for


@dataclass
class Table:
    game: str
    players: int
    options: dict = field(default_factory=dict)

    def deal(self, seed=1):
        return parlour.new_match(self.game, self.players, seed, **self.options)

    def __str__(self):
        return "-".join([self.game, str(self.players), *(f"{k}={v}" for k, v in self.options.items())])


def games():
    """The catalogue, or the games named in PARLOUR_GAMES."""
    return os.environ.get("PARLOUR_GAMES", "").split() or list(CATALOGUE)


def variations(game):
    """The defaults, then each other choice of each option; for a number, its least value."""
    yield {}
    for option in rules_for(game).options:
        if option is OPEN_HANDS:
            continue  # it changes only what the page shows
        if not isinstance(option.choices, range):
            yield from ({option.name: choice} for choice in option.choices if choice != option.default)
        elif option.default is not None:
            yield {option.name: option.choices[0]}


def tables():
    return [
        Table(game, players, options)
        for game in games()
        for options in variations(game)
        for players in rules_for(game).players
    ]


def smallest_tables():
    return [table for table in tables() if table.players == rules_for(table.game).usual_players]


def random_move(match, chance):
    """A kind of move first and then one of that kind, so that the rare kinds are played too."""
    kinds = {}
    for move in islice(match.legal_moves(), 5000):
        word = move.split()[0]
        kinds.setdefault(word if word.isalpha() and word.islower() else "", []).append(move)
    if len(kinds) > 1 and chance.below(20):
        kinds.pop("stop", None)
    return chance.pick(kinds[""] if "" in kinds and chance.below(3) else kinds[chance.pick(sorted(kinds))])


def play_out(match, level="medium", moves=None):
    """Let bots play to the end, or until the match has so many moves."""
    while match.to_move is not None and len(match.turns) != moves:
        match.play(parlour.choose(match.view(match.to_move), level))
    return match
