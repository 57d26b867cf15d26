"""The best few moves of a turn, for hints and for `parlour.analyse`."""

from dataclasses import replace

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice, Ranked
from parlour.core.work import Work, stepping
from parlour.games.qwirkle.grid.bots import coach
from parlour.games.qwirkle.grid.bots.tactics.choosing import tactics_for
from parlour.games.qwirkle.grid.state import QwirkleView


def analyse(view: QwirkleView, chance: Chance, top: int) -> Work[Ranked]:
    """An action, such as a roll, is worth the best placement and what the action gains over that."""
    tactics = tactics_for(view, "expert", chance)
    ideas = []
    if actions := tactics.actions():
        yield (Advice(tactics.at_a_glance(), Note("first-look")),)
    for move in actions:
        ideas.append((yield from tactics.weigh(move)))
        yield None
    placings: Ranked = ()
    if view.action == "twice" or (view.action == "second" and not tactics.placements):
        only = yield from stepping(tactics.advise_placing(None))
        placings = (replace(only, value=only.reason.values.get("points", 0)),)
    elif not (actions and tactics.must_act()):
        placings = yield from coach.rank(tactics.position(), chance, top)
    plain = placings[0].value if placings else 0.0
    acts = [Advice(idea.move, idea.reason, value=round(plain + idea.gain, 2)) for idea in ideas]
    return tuple(sorted([*placings, *acts], key=lambda advice: -advice.value)[:top])
