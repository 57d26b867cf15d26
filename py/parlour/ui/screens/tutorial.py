"""The screen at `#/GAME/learn`: the game's own table, with a hand that points at each next touch."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

import htpy as h
from htpy import Element, Node

from parlour.catalogue import CATALOGUE, load
from parlour.ui.api.catalogue import title_of, ui_of
from parlour.ui.api.host import Host
from parlour.ui.api.tutorial import Touch
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.address import Address
from parlour.ui.kit.controls import controls_of
from parlour.ui.kit.effects import Announce, Focus, Sound
from parlour.ui.kit.i18n import _
from parlour.ui.kit.icons import icon
from parlour.ui.kit.pointer import pointer
from parlour.ui.kit.speech import read_button
from parlour.ui.kit.taps import WALK
from parlour.ui.kit.widgets import icon_button, link_button, top_bar
from parlour.ui.screens.invitation import note_seen
from parlour.ui.screens.opponents import FROM_LOBBY, first_match
from parlour.ui.screens.shell import Screen, Shell
from parlour.ui.session.display import Surroundings
from parlour.ui.session.players import Human
from parlour.ui.session.session import Player, Session

READING = 0.9
"""Seconds before each scripted move, at the normal pace."""


class Script(Player):
    """It makes the given moves in order, for however many seats it fills."""

    def __init__(self, moves: Iterable[str]) -> None:
        self._moves = iter(moves)

    def your_move(self, session: Session, seat: int) -> None:
        if move := next(self._moves, None):
            session.flow.after(READING * session.app.settings.pace, partial(session.make, move))


class Learner(Human):
    def your_move(self, session: Session, seat: int) -> None:
        """Even a forced move is theirs to make."""


class Rehearsal(Session):
    @property
    def takes_typed_moves(self) -> bool:
        return False

    def play(self, move: str) -> bool:
        """Only scripted moves get this far, and a staged match has no review to prepare."""
        self.make(move)
        return True


class _Clockwork:
    """The app and its host as a rehearsal sees them, with timers that can be made to fire early."""

    def __init__(self, app: Shell) -> None:
        self._app, self.host = app, _Timers(app.host)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._app, name)

    def redraw(self) -> None:
        if not self.host.hurrying:
            self._app.redraw()


class _Timers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._left: dict[Callable[[], None], float] = {}
        self.hurrying = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._host, name)

    def later(self, seconds: float, call: Callable[[], None]) -> None:
        self._left[call] = seconds
        self._host.later(seconds, partial(self._fire, call))

    def _fire(self, call: Callable[[], None]) -> None:
        if self._left.pop(call, None) is not None:
            call()

    @property
    def soonest(self) -> float | None:
        return min(self._left.values(), default=None)

    def hurry(self) -> None:
        """Fire the next one now."""
        call, passed = min(self._left.items(), key=lambda timer: timer[1])
        self._left = {other: seconds - passed for other, seconds in self._left.items()}
        self.hurrying = True
        self._fire(call)
        self.hurrying = False


class Learn(Screen):
    name = "play"

    def __init__(self, app: Shell, address: Address) -> None:
        super().__init__(app, address)
        self.game = address.path.partition("/")[0]
        option = address.query.get("option", "")
        self._introduction = CATALOGUE[self.game].introductions.get(option)
        self._after = None
        """Where an option's introduction leads: back to its table, or to a match with that option."""
        if self._introduction:
            self._after, app.interrupted = app.interrupted or Address(self.game, {option: "true"}), None
        else:
            note_seen(app, self.game)
        self._begin()

    def _begin(self) -> None:
        tutorial = load(self._introduction)() if self._introduction else ui_of(self.game).tutorial()
        assert tutorial, "only a game with a tutorial has this page"
        rivals = [Script(tutorial.replies)] * (tutorial.match.setup.players - 1)
        clockwork = _Clockwork(self.app)
        self.tutorial, self._timers = tutorial, clockwork.host
        self.session = Rehearsal(cast(Surroundings, clockwork), tutorial.match, [Learner(), *rivals])
        self._made = self._slips = 0
        self._words = self._direction = ""
        self._pointed: int | None = None

    def leave(self) -> None:
        super().leave()
        self.session.stop()

    @property
    def done(self) -> bool:
        return self._made == len(self.tutorial.touches)

    @property
    def due(self) -> Touch | None:
        """The touch to make now. There is none while a rival plays."""
        return self.tutorial.touches[self._made] if not self.done and self.session.host.can_act else None

    def activity(self) -> object:
        return None if self.done else self._made

    def settle(self) -> None:
        if (due := self.due) and self._pointed != self._made:
            self._pointed = self._made
            self._tell(due.words)
            self._point(due)

    def _point(self, due: Touch) -> None:
        """Say what the hand shows, by the name that the table gives that control."""
        names = {control.action: control.name for control in controls_of(self.session.table.render())}
        self._direction = _("Next, press “{name}”.").format(name=names[due.action])
        self.app.emit(Announce(self._direction), Focus(_selector(due.action)))

    def _tell(self, words: str) -> None:
        if words:
            self._words = words
            self.app.emit(Announce(_(words)))

    # Steps, which the build draws: see site/tours.py

    @property
    def pause(self) -> float | None:
        """Seconds until something happens by itself."""
        return self._timers.soonest

    def step(self) -> None:
        """Make the touch that is due, or else cut the pause short."""
        if due := self.due:
            self._words = due.words or self._words
            self._touch(due.action)
        else:
            self._timers.hurry()
        while self.due and self.pause is not None:
            self._timers.hurry()

    def resume(self, steps: int, slips: int) -> None:
        """Catch up with the drawn tutorial, which has said and shown all of this already."""
        for _step in range(steps):
            self.step()
        self._slips = slips
        self.settle()
        self.app.take_effects()

    # Actions

    def parts(self) -> Iterable[Actor]:
        return [self.session.asking]

    def handler(self, action: str) -> Callable[..., object] | None:
        """Every touch on the table goes through `_touch`, until the last one is made."""
        if self.is_touch(action):
            return lambda *words: self._touch(" ".join([action, *words]))
        return super().handler(action) or self.session.table.handler(action)

    def is_touch(self, action: str) -> bool:
        only_looks = action in ("marks", WALK) or (self.done and action == "account")
        return not (only_looks or super().handler(action)) and bool(self.session.table.handler(action))

    def repeat(self, due: Touch) -> None:
        self.app.emit(Sound("refuse"), Announce(_(self._words)))
        self._point(due)

    def _touch(self, action: str) -> None:
        due = self.due
        if due is None:
            return
        if action != due.action:
            self._slips += 1
            self.repeat(due)
            return
        name, *words = action.split()
        act = self.session.table.handler(name)
        assert act, "a tutorial names only its table's controls"
        act(*words)
        self._made += 1
        self._tell(due.then)
        if self.done:
            self.app.emit(Focus("#tour-play"))

    def on_grab(self, piece: str) -> None:
        if self.due and self.due.action == piece:
            self._touch(piece)

    def on_drop(self, piece: str, place: str) -> None:
        """A drag stands for the taps at its two ends."""
        if place and self.due and self.due.action.endswith(f" {piece}"):
            self._touch(self.due.action)
        elif place and place != piece:
            self._touch(place)

    def on_read_aloud(self, *_words: str) -> None:
        """A wordless tutorial has only the table's button, and what the lesson says matters more."""
        self.app.on_read_aloud(_(self._words))

    def on_again(self) -> None:
        self.session.stop()
        self._begin()

    # Drawing

    def title(self) -> str:
        return title_of(self.game, {})

    def sprites(self) -> str:
        return self.session.ui.sprites(self.app.settings)

    def render(self) -> Node:
        due, play = self.due, self._after or Address(self.game, FROM_LOBBY)
        progress = h.progress(
            ".tour-progress", value=self._made, max=len(self.tutorial.touches), aria_label=_("Tutorial")
        )
        skip = link_button(_("Skip"), play, kind="quiet", picture="last", id="tour-skip")
        pointed = _selector(due.action) if due else "#tour-play" if self.done else ""
        kinds = {"play": True, "touring": True, "told": not (self.tutorial.wordless or self.done)}
        return h.div(class_=kinds, data_game=self.game, data_touches=str(self._made))[
            top_bar(self.title(), progress, skip),
            h.main(".stage")[self.session.render()],
            self._card(),
            self.session.asking.render(),
            pointed and pointer(pointed, self._slips),
        ]

    def _card(self) -> Node:
        tutorial = self.tutorial
        words = h.p(class_={"spoken": tutorial.wordless})[self._words and _(self._words)]
        read = not tutorial.wordless and read_button(self._words and _(self._words), "tour")
        if not self.done:
            return h.section("#tour", class_={"tour": not tutorial.wordless}, aria_label=_("Tutorial"))[
                words, read, self.due and h.p(".spoken")[self._direction]
            ]
        from_lobby = FROM_LOBBY.items() <= self.address.query.items()
        return h.section("#tour.tour.tour-done", aria_label=_("Tutorial"))[
            icon("cup"),
            words,
            icon_button("again", _("Start again"), "again"),
            self.way_on(from_lobby),
        ]

    def way_on(self, from_lobby: bool) -> Element:
        """The link at the end. Someone who came by the lobby's Play goes where that leads."""
        match = Address(self.game, FROM_LOBBY) if from_lobby else first_match(self.game)
        label, address = _("Play"), self._after or match
        if (sequel := self.tutorial.sequel) and not from_lobby:
            label, address = _(CATALOGUE[self.game].pages[sequel][0]), Address(sequel)
        return link_button(label, address, kind="primary", picture="play", id="tour-play")


def take_over(app: Shell, show: Callable[[], None], toured: str) -> None:
    """Show the first screen to someone whom static/tour.js has taken through some of a tutorial."""
    place = json.loads(toured)
    for game in place["seen"]:
        note_seen(app, game)
    show()
    if place["step"] is not None and isinstance(app.screen, Learn):
        app.screen.resume(place["step"], place["slips"])


def _selector(action: str) -> str:
    return f'button[data-action="{action}"]'
