"""The coach: a move and its reason."""

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import Work, at_once, finish
from parlour.games.yellow_dwarf.bots import think
from parlour.games.yellow_dwarf.view import DwarfView


def advise(view: DwarfView, chance: Chance, played: str | None = None) -> Work[Advice]:
    move = finish(think(view, "medium", chance))
    reason = Note("deal") if view.settled else Note("best-on-average", {"card": move.rstrip("!")})
    return at_once(Advice(move, reason))
