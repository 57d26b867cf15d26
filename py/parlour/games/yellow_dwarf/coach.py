"""The coach: a move, the real reason for it, and what another move gave away.

docs/yellow-dwarf.md lists the reasons and their values.
"""

from dataclasses import replace

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import Work
from parlour.games.yellow_dwarf.bots import planned_lead
from parlour.games.yellow_dwarf.cards import STAKES, Card
from parlour.games.yellow_dwarf.comparison import Comparison
from parlour.games.yellow_dwarf.outlook import Outlook, run_from
from parlour.games.yellow_dwarf.search import Search
from parlour.games.yellow_dwarf.view import ANNOUNCE, DEAL, DwarfView

EFFORT = 10_000


def advise(view: DwarfView, chance: Chance, played: str | None = None) -> Work[Advice]:
    if view.settled:
        return Advice(DEAL, Note("deal"))
    outlook = Outlook(view)
    card = None if played is None else Card.parse(played.removesuffix(ANNOUNCE))
    advice = yield from choose_card(outlook, card, chance)
    if card is None or played == view.move_for(card):
        return advice

    # A forgotten box is not won, and then it is doubled. Only a Grand Opera makes up for that.
    way_out = outlook.way_out([card])
    lost = 0 if way_out and way_out.grand_opera else 2 * view.boxes[card]
    if lost > advice.loss:
        return Advice(view.move_for(card), announce(view, card), lost + advice.loss)
    return replace(advice, loss=lost + advice.loss)


def choose_card(outlook: Outlook, played: Card | None, chance: Chance) -> Work[Advice]:
    view = outlook.view
    way_out = outlook.way_out(outlook.choices)
    best = way_out.cards[0] if way_out else planned_lead(outlook)
    is_plain = way_out is not None or len(outlook.choices) == 1
    if is_plain and (played is None or alike(played, best)):
        return plainly(outlook, played or best)

    yield plainly(outlook, best)
    search, other = Search(outlook, chance), best
    if not is_plain:
        for standing in search.race(best, EFFORT):
            yield None if standing[0] == best else plainly(outlook, standing[0])
            best, other = standing
    if played is not None:
        best, other = (played, other) if alike(played, best) else (best, played)
    judged = other == played

    comparison = Comparison(search, best, other)
    yield from comparison.run()
    ahead = comparison.ahead()
    if judged and not ahead:
        return Advice(view.move_for(other), Note("close-call", {"card": other, "other": best}))
    reason = plainly(outlook, best).reason if is_plain else (yield from comparison.main_cause(ahead))
    return Advice(view.move_for(best), reason, ahead if judged else 0.0)


def alike(card: Card, other: Card) -> bool:
    return card.rank == other.rank and (card in STAKES) == (other in STAKES)


def announce(view: DwarfView, card: Card) -> Note:
    return Note("announce", {"card": card, "chips": view.boxes[card]})


def plainly(outlook: Outlook, card: Card) -> Advice:
    """A card with what can be said for it without sampling."""
    view = outlook.view
    way_out, run = outlook.way_out([card]), run_from(card, view.hand)
    boxes = [played for played in run if played in STAKES]
    one_rank = len(outlook.choices) == 1
    if way_out and way_out.grand_opera:
        reason = Note("grand-opera", {"card": card, "chips": sum(view.boxes.values())})
    elif card in STAKES and one_rank and view.options["claims"] == "strict":
        reason = announce(view, card)
    elif way_out:
        reason = Note("goes-out", {"card": card, "cards": len(way_out.cards)})
    elif card in STAKES and one_rank:
        reason = Note("take-box", {"card": card, "chips": view.boxes[card]})
    elif one_rank:
        reason = Note("only-choice", {"card": card})
    elif boxes:
        box = max(boxes, key=view.boxes.__getitem__)
        reason = Note("run-to-box", {"card": card, "box": box, "chips": view.boxes[box]})
    elif outlook.keeps_lead(run):
        reason = Note("keeps-lead", {"card": card, "cards": len(run)})
    else:
        reason = Note("first-look", {"card": card})
    return Advice(view.move_for(card), reason)
