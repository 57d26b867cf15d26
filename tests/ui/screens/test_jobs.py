import pytest

from parlour.core.errors import RecordError
from parlour.ui.api.jobs import SLICE, Jobs, in_slices
from tests.ui.harness import FakeHost


@pytest.fixture
def host():
    return FakeHost()


def counting(host, steps, seconds, answers=True):
    for step in range(steps):
        host.seconds += seconds
        yield step if answers else None
    return "whole"


def run_timers(host):
    """Run until nothing is left, and return how long each call held the page."""
    held = []
    while host.timers:
        started = host.seconds
        host.timers.pop(0)[2]()
        held.append(host.seconds - started)
    return held


def test_work_gives_the_page_back_after_each_slice(host):
    results = []
    Jobs(host, lambda: None).run(counting(host, 100, 0.004), results.append)
    assert max(run_timers(host)) <= SLICE + 0.0041
    assert results == ["whole"]


def test_the_result_is_drawn_apart_from_the_last_slice(host):
    def draw():
        host.seconds += 0.04

    Jobs(host, draw).run(counting(host, 1, 0.004), lambda _result: None)
    assert run_timers(host) == pytest.approx([0.004, 0.04])


def test_slow_work_stops_at_the_limit_with_its_best_so_far(host):
    results = []
    in_slices(host, counting(host, 100, 0.25), results.append, lambda: True, patience=2)
    run_timers(host)
    assert (results, host.seconds) == ([7], 2)


def test_work_with_no_answer_yet_goes_past_the_limit(host):
    results = []
    in_slices(host, counting(host, 20, 0.25, answers=False), results.append, lambda: True, patience=2)
    run_timers(host)
    assert results == ["whole"]


def test_cancelled_jobs_do_no_more(host):
    results, jobs = [], Jobs(host, lambda: None)
    jobs.run(counting(host, 100, 0.25), results.append)
    host.timers.pop(0)[2]()
    jobs.after(1, lambda: results.append("timer"))
    jobs.cancel()
    run_timers(host)
    assert (results, host.seconds) == ([], 0.25)


def test_bad_input_goes_to_the_failure_handler(host):
    def failing():
        yield None
        raise RecordError("empty", "the record is empty")

    errors = []
    Jobs(host, lambda: None).run(failing(), pytest.fail, errors.append)
    run_timers(host)
    assert [error.note.kind for error in errors] == ["empty"]
