"""The illustrated rules of Qwirkle Cards."""

import htpy as h
from htpy import Node

from parlour.ui.games.qwirkle.cards.art import CARD
from parlour.ui.games.qwirkle.sketch import Sketch
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import house_rule


def page() -> Node:
    return [
        h.p[
            _(
                "There is no grid and there are no points. You hold nine cards, and the table holds sets "
                "that belong to everyone. Complete a set of six, a Qwirkle, and it is yours. Most Qwirkles "
                "wins."
            )
        ],
        h.h3[_("Sets")],
        h.p[_("A set is three to six cards, all different, that share one colour or one shape.")],
        Sketch("ro rc rd . bs gs ys ps", CARD).figure(_("A set of red cards, and a set of squares.")),
        h.p[
            _(
                "Whoever has the largest such group lays all of it to open the game. If nobody has three, "
                "the cards are dealt again."
            )
        ],
        house_rule(_("If groups are equally large, the earlier seat opens.")),
        h.h3[_("A turn")],
        h.p[
            _(
                "Play one card or more. You may add to sets, start new ones, and move the table’s cards "
                "about as you like, but not take them into your hand. When you finish, every set must be "
                "valid. Then take any sets of six, and draw back up to nine."
            )
        ],
        Sketch("ro rc rd Rs Rx R* / bs gs ys", CARD).figure(
            _(
                "The red square leaves the squares, which are still a set, and two cards from the hand make "
                "six."
            )
        ),
        h.p[
            _(
                "Choose cards and then the plus sign of a set, or drag them there. A set that is not valid "
                "is flagged. “Start again” puts everything back."
            )
        ],
        h.h3[_("If you cannot play")],
        h.p[_("Show your hand and exchange it for new cards. Then play or pass.")],
        house_rule(
            _(
                "You may exchange whenever no card of yours fits a set and you hold no new set, even if "
                "rearranging would help. Afterwards you may always pass. A short deck exchanges only as many "
                "cards as it has, and with none you pass at once."
            )
        ),
        h.h3[_("The end")],
        h.p[
            _("When the last card is drawn, everyone has one more turn, ending with the player who drew it.")
        ],
        house_rule(
            _(
                "An exchange does not count as drawing the last card. The game also ends after three rounds "
                "in which no card is played."
            )
        ),
    ]
