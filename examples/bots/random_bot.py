"""Any legal move, in any game."""

import random

import parlour


def choose(view: parlour.View) -> str:
    return random.choice(view.legal_moves())
