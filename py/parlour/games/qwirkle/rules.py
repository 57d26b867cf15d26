"""The game `qwirkle` and its options. docs/qwirkle.md lists the events, refusals and reasons."""

from typing import Any

from parlour.core.errors import OptionError
from parlour.core.options import Option, Options
from parlour.games.qwirkle.classic import Classic
from parlour.games.qwirkle.connect import Connect
from parlour.games.qwirkle.family import Family
from parlour.games.qwirkle.select import Select
from parlour.games.qwirkle.tokens import Tokens

VARIANTS = {variant.name: variant for variant in (Classic(), Connect(), Select())}


class Qwirkle(Family):
    name = "qwirkle"
    options = (Option("variant", "classic", tuple(VARIANTS)), Option("tokens", False, (False, True)))

    def settle(self, options: dict[str, Any], players: int) -> dict[str, Any]:
        if options["tokens"] and options["variant"] != "classic":
            raise OptionError(
                "tokens-need-plain-board",
                "action tokens go with the plain board, not with {variant}",
                variant=options["variant"],
            )
        return options

    def variant(self, options: Options) -> Classic:
        return Tokens() if options["tokens"] else VARIANTS[options["variant"]]


RULES = Qwirkle()
