"""One scale of skill through the four levels, on which the adaptive bot moves with a player's results."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import TypeAlias

from parlour.core.chance import Chance

ADAPTIVE = "adaptive"

SKILLS = {"easy": 0, "medium": 6, "hard": 8, "expert": 9}
"""Most of the scale lies below medium, because that is the widest gap and most people play in it."""

FIRST_SKILL = 3.0
SMALLEST_STEP, LARGEST_STEP = 0.5, 2.0
WIDE_MARGIN = 0.3
"""A margin of this share of the higher score makes the largest step."""

Ending: TypeAlias = tuple[Sequence[str | None], Sequence[int]]
"""A finished match: by seat, the kind of bot (None for a person) and the score."""


def level_for(skill: float, chance: Chance) -> str:
    """One of the two levels on either side of a skill, and more often the nearer."""
    for (lower, low), (upper, high) in pairwise(SKILLS.items()):
        if skill <= high:
            return upper if chance.fraction() * (high - low) < skill - low else lower
    return upper


def skill_after(endings: Iterable[Ending]) -> float:
    """A step up for each match in which the people outscored the bots, and down for each that they lost.

    The oldest comes first. Beating a much weaker bot, or losing to a much stronger one, tells nothing.
    """
    skill = FIRST_SKILL
    for seats, scores in endings:
        people = [score for bot, score in zip(seats, scores, strict=True) if not bot]
        bots = [score for bot, score in zip(seats, scores, strict=True) if bot]
        if not people or not bots or not (margin := fmean(people) - fmean(bots)):
            continue
        width = min(1, abs(margin) / (WIDE_MARGIN * max(map(abs, scores))))
        step = SMALLEST_STEP + width * (LARGEST_STEP - SMALLEST_STEP)
        met = fmean(SKILLS.get(bot, skill) for bot in seats if bot)
        if margin > 0:
            skill = min(max(skill, met + step), skill + LARGEST_STEP, SKILLS["expert"])
        else:
            skill = max(min(skill, met - step), skill - LARGEST_STEP, SKILLS["easy"])
    return skill
