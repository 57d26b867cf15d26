"""Sharing out thought between the page and a worker, which here is the real `Thinker` without its thread."""

from dataclasses import dataclass

import pytest

import parlour
from parlour.browser.worker import Thinker, decode, encode
from parlour.ui.api.questions import BotMove, Question, RoomBotMove
from parlour.ui.api.thinking import LIVES, SILENCE, Thinking
from tests.ui.harness import FakeHost

STEPS = []


@dataclass(frozen=True)
class Counting(Question):
    up_to: int
    worth_keeping = True
    patience = 1.0

    def work(self, memory):
        for number in range(1, self.up_to + 1):
            STEPS.append(number)
            yield number
        return 1 / self.up_to and self.up_to


class Office:
    def __init__(self, possible=True, step_cost=0.0):
        STEPS.clear()
        self.host, self.answers = FakeHost(step_cost=step_cost), []
        self.thinking = Thinking(self.host, self)
        self.possible, self.starts, self.thinker, self.paused = possible, 0, None, False
        self.thinking.allow_worker(now=False)

    def start(self):
        self.starts += 1
        self.thinker = Thinker()
        return self.possible

    def stop(self):
        self.thinker = None

    def ask(self, number, question, urgent):
        self.thinker.add(number, encode(question), urgent)

    def cancel(self, number):
        self.thinker.cancel(number)

    def pause(self, paused):
        self.paused = paused

    def think(self, question, wanted=lambda: True):
        self.thinking.think(question, self.answers.append, wanted)

    def let_worker_run(self):
        while self.thinker.busy() and not self.paused:
            number, _space, answer = (self.thinker.step() or "").partition(" ")
            self.thinking.heard()
            if answer:
                self.thinking.answered(int(number), decode(answer))
            elif number:
                self.thinking.stumped(int(number))

    def let_page_run(self, seconds=60):
        timers, end = self.host.timers, self.host.seconds + seconds
        while timers and min(timers)[0] <= end:
            timers.sort()
            due, _order, call = timers.pop(0)
            self.host.seconds = max(self.host.seconds, due)
            call()


@pytest.fixture
def office():
    office = Office()
    office.thinking.allow_worker(now=True)
    office.thinking.ready()
    return office


def test_no_worker_starts_until_there_is_a_question():
    office = Office()
    assert office.starts == 0
    office.think(Counting(3))
    office.let_page_run()
    assert (office.starts, office.answers) == (1, [3])  # the page did not wait for it


def test_a_question_moves_to_the_worker_once_that_is_ready_and_is_answered_once():
    office = Office()
    office.think(Counting(3))
    office.thinking.ready()
    office.let_page_run(1)
    assert STEPS == []
    office.let_worker_run()
    office.let_page_run()
    assert office.answers == [3]


def test_the_worker_plays_the_move_that_a_program_would(office):
    match = parlour.new_match("yellow-dwarf", 3, 5)
    for _move in range(3):
        office.think(BotMove(match.record(), "hard"))
        office.let_worker_run()
        assert office.answers[-1] == parlour.choose(match.view(match.to_move), "hard")
        match.play(office.answers[-1])


@pytest.mark.parametrize(("possible", "whole"), [(True, True), (False, False)])
def test_only_a_page_that_can_have_no_worker_cuts_its_thinking_short(possible, whole):
    office = Office(possible, step_cost=0.01)
    office.think(Counting(500))
    office.let_page_run()
    assert (office.answers == [500]) is whole and len(office.answers) == 1


def test_a_silent_worker_is_replaced_and_no_answer_is_lost(office):
    office.think(Counting(3))
    office.let_page_run(SILENCE - 1)
    assert (office.starts, office.answers) == (1, [])
    office.let_page_run(3)
    assert (office.starts, office.answers) == (2, [3])


def test_workers_that_keep_dying_are_given_up(office):
    for _life in range(LIVES):
        office.thinking.prepare(Counting(9))
        office.thinking.died()
    office.think(Counting(3))
    office.let_page_run()
    assert (office.starts, office.answers, STEPS) == (LIVES, [3], [1, 2, 3])


@pytest.mark.parametrize("with_worker", [True, False])
def test_nothing_runs_in_a_hidden_tab(office, with_worker):
    office = office if with_worker else Office(possible=False)
    office.think(Counting(3))
    office.thinking.pause(True)
    if with_worker:
        office.let_worker_run()
    office.let_page_run()
    assert (STEPS, office.starts, office.host.timers) == ([], 1, [])
    office.thinking.pause(False)
    office.let_worker_run()
    office.let_page_run()
    assert office.answers == [3]


def test_a_hidden_tab_still_moves_the_bots_of_a_live_room(office):
    match = parlour.new_match("qwirkle", 2, 7)
    office.think(RoomBotMove(match.record(), "medium"))
    office.thinking.pause(True)
    office.let_page_run()
    office.thinking.pause(False)
    assert office.answers == [parlour.choose(match.view(match.to_move), "medium")]
    office.let_worker_run()
    assert len(office.answers) == 1


def test_a_prepared_answer_is_worked_out_once_and_after_urgent_ones(office):
    office.thinking.prepare(Counting(2))
    office.think(Counting(3))
    office.let_worker_run()
    office.think(Counting(2))
    assert (office.answers, STEPS) == ([3, 2], [1, 2, 3, 1, 2])


def test_a_question_that_nobody_waits_for_any_more_is_dropped(office):
    waiting = [True]
    office.think(Counting(3), lambda: bool(waiting))
    waiting.clear()
    office.thinking.heard()
    office.let_worker_run()
    assert (STEPS, office.answers) == ([], [])


def test_a_fault_in_the_worker_is_met_on_the_page(office):
    office.think(Counting(0))
    office.let_worker_run()
    with pytest.raises(ZeroDivisionError):
        office.let_page_run()
