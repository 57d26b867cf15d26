"""The form for a new match: which edition, who sits where, and the game's options."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import htpy as h
from htpy import Node

from parlour.core.errors import OptionError
from parlour.core.match import Match
from parlour.core.record import MAX_NAME, Seat, tidy_name
from parlour.games import rules_for
from parlour.ui.address import PERSON
from parlour.ui.catalogue import box_of, edition_of, front_of
from parlour.ui.i18n import _
from parlour.ui.invitation import USUAL_BOT, Invitation, typed, usual_seats
from parlour.ui.names import BOT_NAMES, seat_names
from parlour.ui.screen import Dialog
from parlour.ui.shell.dialogs import ask
from parlour.ui.shell.play import Play
from parlour.ui.widgets import button, choices, text_field
from parlour.ui.wording import explain_form

if TYPE_CHECKING:
    from parlour.ui.app import App


class NewMatch(Dialog):
    standalone = True

    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.box = box_of(game)
        sitting = app.screen.sitting if isinstance(app.screen, Play) else None
        latest = sitting.keeper.save if sitting else next(app.saves.each(self.box.games), None)
        self.edition = (
            edition_of(latest.record.game, latest.record.setup.options) if latest else self.box.usual
        )
        self.seats = list(latest.record.seats if latest else usual_seats(front_of(game).players))
        # An option that follows from the others, such as a target, is worked out afresh.
        lasting = {
            option.name for option in rules_for(self.edition.game).options if option.default is not None
        }
        before = latest.record.setup.options if latest else {}
        self.options: dict[str, Any] = {name: value for name, value in before.items() if name in lasting}
        self.seed = ""
        self.asking = False
        self.dealing = False

    # Actions

    def on_edition(self, number: str) -> None:
        self.edition = self.box.editions[int(number)]

    def on_players(self, count: str) -> None:
        self.seats = (self.seats + [Seat(bot=USUAL_BOT)] * int(count))[: int(count)]

    def on_name(self, seat: str, name: str) -> None:
        self.seats[int(seat)] = replace(self.seats[int(seat)], name=name)

    def on_sitter(self, seat: str, kind: str) -> None:
        self.seats[int(seat)] = replace(self.seats[int(seat)], bot=None if kind == PERSON else kind)

    def on_option(self, name: str, value: str) -> None:
        self.options[name] = typed(value.strip()) if value.strip() else None

    def on_seed(self, value: str) -> None:
        self.seed = value

    def on_start(self) -> None:
        if self.dealing:
            return
        try:
            dealing = self._invitation().deal()
        except OptionError as error:
            self.app.refuse(explain_form(error.note, self.edition.game))
            return
        unfinished = self.app.saves.unfinished(self.box.games)
        played = unfinished and unfinished.record.moves
        if played and not self.asking:
            self.asking = True
            return
        self.dealing = True
        self.app.screen.jobs.run(dealing, self._begin)

    def _invitation(self) -> Invitation:
        asked = {field.name for field in front_of(self.edition.game).fields()}
        options = {name: value for name, value in self.options.items() if name in asked and value is not None}
        seats = [replace(seat, name=tidy_name(seat.name)) for seat in self.seats]
        seed = typed(self.seed.strip()) if self.seed.strip() else None
        return Invitation(self.edition.game, seats, {**options, **self.edition.options}, seed)

    def _begin(self, match: Match) -> None:
        if self.app.dialog is not self:
            return
        if unfinished := self.app.saves.unfinished(self.box.games):
            self.app.saves.shelve(unfinished)
        self.app.play(match, replace=isinstance(self.app.screen, Play))

    # Drawing

    def title(self) -> str:
        return _("Leave the unfinished match?") if self.asking else _("New match")

    def footer(self) -> Node:
        label = _("Dealing…") if self.dealing else _("Start a new one") if self.asking else _("Start")
        return [
            self.asking and button(_("Keep it open"), "close"),
            button(label, "start", kind="primary", id="start", enabled=not self.dealing),
        ]

    def render(self) -> Node:
        if self.asking:
            return h.p[_("You are in the middle of a match. If you start a new one, it waits under Matches.")]
        rules, front = rules_for(self.edition.game), front_of(self.edition.game)
        values = {**{option.name: option.default for option in rules.options}, **self.options}
        sizes = {count: str(count) for count in rules.players}
        return [
            len(self.box.editions) > 1 and self._editions(),
            len(sizes) > 1
            and [
                choices(_("Players"), "players", sizes, len(self.seats)),
                h.div(".seat-rows")[(self._seat(seat) for seat in range(len(self.seats)))],
            ],
            (ask(field, "option", values[field.name]) for field in front.fields()),
            front.deal_label
            and text_field(_(front.deal_label), "seed", self.seed, inputmode="numeric", placeholder=_("Any")),
        ]

    def _editions(self) -> Node:
        titles = {number: _(edition.title) for number, edition in enumerate(self.box.editions)}
        chosen = self.box.editions.index(self.edition)
        return choices(_("Game"), "edition", titles, chosen, _(self.edition.blurb))

    def _seat(self, seat: int) -> Node:
        sitter = self.seats[seat]
        kinds = {PERSON: _("Person"), **{level: _(name) for level, name in BOT_NAMES.items()}}
        return h.div(".seat-row")[
            h.span(f".seat-dot.seat-{seat}"),
            h.input(
                id=f"name-{seat}",
                value=sitter.name,
                placeholder=seat_names(
                    [*self.seats[:seat], replace(sitter, name=""), *self.seats[seat + 1 :]]
                )[seat],
                maxlength=MAX_NAME,
                autocomplete="off",
                aria_label=_("Name in seat {number}").format(number=seat + 1),
                data_input=f"name {seat}",
            ),
            h.select(
                id=f"sitter-{seat}",
                aria_label=_("Who plays seat {number}").format(number=seat + 1),
                data_input=f"sitter {seat}",
            )[(h.option(value=kind, selected=kind == (sitter.bot or PERSON))[kinds[kind]] for kind in kinds)],
        ]
