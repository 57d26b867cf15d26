"""The form for a new match: which edition, who sits where, and the game's options."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

import htpy as h
from htpy import Node

from parlour.catalogue import load
from parlour.core.errors import OptionError
from parlour.core.handicaps import HEAD_START, OPEN_HANDS, head_starts
from parlour.core.match import Match
from parlour.core.record import MAX_NAME, Seat, tidy_name
from parlour.games import rules_for
from parlour.ui.api.catalogue import box_of, edition_of, editions_with, ui_of
from parlour.ui.api.game import Field
from parlour.ui.api.request import MatchRequest, typed
from parlour.ui.api.wording import explain_form
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.address import PERSON
from parlour.ui.kit.faces import face
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.icons import icon
from parlour.ui.kit.names import BOT_NAMES, seat_names
from parlour.ui.kit.widgets import button, choices, switch, text_field
from parlour.ui.screens.opponents import lobby_opponent, lobby_seats
from parlour.ui.screens.play import PlayScreen
from parlour.ui.screens.shell import AppDialog, Shell

AWAY = "away"
"""The kind of sitter who is a person on another device."""
BOT_SECONDS = 1.5
"""About how long a bot's move takes to think of and to show."""


def form_fields(game: str) -> list[Field]:
    open_hands = Field(
        OPEN_HANDS.name, _("Open hands"), help=_("Everyone sees every hand. Bots do not look.")
    )
    fields = list(ui_of(game).fields())
    if OPEN_HANDS in rules_for(game).options:
        fields.append(open_hands)
    return fields


class NewMatch(AppDialog):
    standalone = True

    def __init__(self, app: Shell, game: str) -> None:
        super().__init__(app)
        self.box, self.editions = box_of(game), editions_with(game)
        here = app.screen.autosave.save if isinstance(app.screen, PlayScreen) and app.screen.session else None
        latest = here or next(app.saves.each(self.box), None)
        self.game, self.edition = self.editions[0]
        if latest:
            self.game, self.edition = (
                latest.record.game,
                edition_of(latest.record.game, latest.record.setup.options),
            )
        self.seats = list(latest.record.seats if latest else lobby_seats(app, game))
        # An option that follows from the others, such as a target, is worked out afresh.
        lasting = {
            option.name
            for option in rules_for(self.game).options
            if option.default is not None or option.added
        }
        before = latest.record.setup.options if latest else {}
        self.options: dict[str, Any] = {name: value for name, value in before.items() if name in lasting}
        self.head_start = dict(enumerate(map(str, head_starts(before, len(self.seats)))))
        self.uneven = HEAD_START.name in before
        apart = latest and latest.apart
        self._away = {seat for seat in range(len(self.seats)) if apart and seat not in apart.seats}
        self.seed = ""
        self.asking = False
        self.dealing = False

    @property
    def away(self) -> list[int]:
        """The seats of people on other devices."""
        return [number for number, seat in enumerate(self.seats) if number in self._away and not seat.bot]

    @cached_property
    def _apart(self) -> Any:
        return load("ui.screens.sharing.starting:ApartForm")(self.app)

    def parts(self) -> Iterable[Actor | None]:
        return [self._apart] if self.away else ()

    # Actions

    def on_edition(self, number: str) -> None:
        self.game, self.edition = self.editions[int(number)]

    def on_players(self, count: str) -> None:
        self.seats = (self.seats + [Seat(bot=lobby_opponent(self.app, self.game))] * int(count))[: int(count)]

    def on_name(self, seat: str, name: str) -> None:
        self.seats[int(seat)] = replace(self.seats[int(seat)], name=name)

    def on_sitter(self, seat: str, kind: str) -> None:
        self.seats[int(seat)] = replace(self.seats[int(seat)], bot=None if kind in (PERSON, AWAY) else kind)
        self._away = self._away - {int(seat)} | ({int(seat)} if kind == AWAY else set())

    def on_option(self, name: str, value: str) -> None:
        self.options[name] = typed(value.strip()) if value.strip() else None

    def on_uneven(self, value: str) -> None:
        self.uneven = typed(value) is True

    def on_head_start(self, seat: str, points: str) -> None:
        self.head_start[int(seat)] = points

    def on_seed(self, value: str) -> None:
        self.seed = value

    def on_start(self) -> None:
        if self.dealing:
            return
        try:
            self._request().setup()
        except OptionError as error:
            self.app.refuse(explain_form(error.note, self.game))
            return
        if self.away and (fault := self._apart.fault()):
            self.app.refuse(fault)
            return
        unfinished = self.app.mine.unfinished(self.box)
        played = unfinished and unfinished.record.moves and not self.away
        if played and not self.asking:
            self.asking = True
            return
        self.dealing = True
        self._request().deal(self.app.screen.jobs, self._begin)

    def _request(self) -> MatchRequest:
        asked = {field.name for field in form_fields(self.game)}
        options = {name: value for name, value in self.options.items() if name in asked and value is not None}
        if self.uneven and HEAD_START in rules_for(self.game).options:
            points = (
                self.head_start.get(seat, "").strip().removeprefix("+") for seat in range(len(self.seats))
            )
            options[HEAD_START.name] = [typed(number or "0") for number in points]
        seats = [replace(seat, name=tidy_name(seat.name)) for seat in self.seats]
        seed = typed(self.seed.strip()) if self.seed.strip() else None
        return MatchRequest(self.game, seats, {**options, **self.edition.options}, seed)

    def _begin(self, match: Match) -> None:
        if self.app.dialog is not self:
            return
        if self.away:
            self._apart.begin(match, self.away)
            return
        if unfinished := self.app.mine.unfinished(self.box):
            self.app.saves.shelve(unfinished)
        self.app.play(match, replace=isinstance(self.app.screen, PlayScreen))

    # Drawing

    def title(self) -> str:
        return _("Leave the unfinished match?") if self.asking else _("New match")

    def footer(self) -> Node:
        label = _("Dealing…") if self.dealing else _("Start a new one") if self.asking else _("Start")
        return [
            not self.asking and self._length(),
            self.asking and button(_("Keep it open"), "close"),
            button(label, "start", kind="primary", id="start", enabled=not self.dealing),
        ]

    def render(self) -> Node:
        if self.asking:
            return h.p[_("You are in the middle of a match. If you start a new one, it waits under Matches.")]
        rules, ui = rules_for(self.game), ui_of(self.game)
        values = {**{option.name: option.default for option in rules.options}, **self.options}
        sizes = {count: str(count) for count in rules.players}
        return [
            len(self.editions) > 1 and self._editions(),
            len(sizes) > 1 and choices(_("Players"), "players", sizes, len(self.seats)),
            len(self.seats) > 1 and h.div(".seat-rows")[map(self._seat, range(len(self.seats)))],
            bool(self.away) and self._apart.render(),
            (field.control("option", values[field.name]) for field in form_fields(self.game)),
            HEAD_START in rules.options and self._head_start(),
            ui.deal_label
            and text_field(_(ui.deal_label), "seed", self.seed, inputmode="numeric", placeholder=_("Any")),
        ]

    def _length(self) -> Node:
        try:
            length = ui_of(self.game).likely_length(self._request().setup())
        except OptionError:
            return None
        if length is None:
            return None
        moves, thought = length
        seconds = moves * sum(BOT_SECONDS if seat.bot else thought for seat in self.seats) / len(self.seats)
        minutes = max(1, round(seconds / 60)) if seconds < 600 else 5 * round(seconds / 300)
        words = ngettext("About {count} minute", "About {count} minutes", minutes).format(count=minutes)
        return h.p("#length.note.length", role="status")[icon("history"), words]

    def _head_start(self) -> Node:
        fields = (
            text_field(name, f"head-start {seat}", self.head_start.get(seat, "0"), inputmode="numeric")
            for seat, name in enumerate(seat_names(self.seats))
        )
        note = _("Anyone may begin with something extra, to make an even match.")
        return [
            switch(_("Head start"), "uneven", self.uneven, note),
            self.uneven and h.div(".seat-rows")[fields],
        ]

    def _editions(self) -> Node:
        titles = {number: _(edition.title) for number, (_game, edition) in enumerate(self.editions)}
        chosen = self.editions.index((self.game, self.edition))
        return choices(_("Game"), "edition", titles, chosen, _(self.edition.blurb))

    def _seat(self, seat: int) -> Node:
        sitter = self.seats[seat]
        kinds = {
            PERSON: _("Person"),
            AWAY: _("On another device"),
            **{level: _(name) for level, name in BOT_NAMES.items()},
        }
        chosen = sitter.bot or (AWAY if seat in self._away else PERSON)
        return h.div(".seat-row")[
            face(self.seats, seat) or h.span(f".seat-dot.seat-{seat}"),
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
            )[(h.option(value=kind, selected=kind == chosen)[kinds[kind]] for kind in kinds)],
        ]
