"""The last two swaps of a deal: read a target, see what a swap would gain, and win."""

from parlour.core.match import Match, checked_setup
from parlour.core.rules import Setup
from parlour.games import rules_for
from parlour.games.tokyo.deals import winning_line
from parlour.ui.api.tutorial import Touch, Tutorial
from parlour.ui.kit.i18n import N_

DEAL = (
    "MMttcrPoMbhhlmismMPxogPgadelPxaiPbaogdqhMnMsxpiejPPPxMkmsPjbxfnfMnkxlcMekdjMPprPp"
    "12731539245951571936465262931837"
)


def tutorial() -> Tutorial:
    rules = rules_for("tokyo")
    match = Match(rules, Setup(1, checked_setup(rules, 1, 3, {}).options, 3, DEAL))
    for move in winning_line(match)[:-2]:
        match.play(move)
    return Tutorial(
        match,
        touches=(
            Touch("line row5", N_("Each row, column and quadrant has a target number. Choose this one.")),
            Touch("line row9", N_("The lit cards make 5 on both sides of =. Now try a target with no tick.")),
            Touch("card r9c3", N_("This row cannot make 9 twice yet. Choose a card to swap.")),
            Touch("card r6c2", N_("Now choose the card to swap it with.")),
            Touch("confirm", N_("The arrow shows a target that you would gain. Press Swap.")),
            Touch("card r1c8", N_("One target is left. One more swap will meet it.")),
            Touch("card r3c7"),
            Touch("confirm", then=N_("Every target is met. That wins!")),
        ),
        sequel="tokyo/ladder",
    )
