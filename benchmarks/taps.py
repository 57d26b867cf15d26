"""From a tap to its paint, and where that time goes.

    python -m benchmarks.taps [--against DIR] [--trace]

Run it alone. These take turns, with the processor slowed four times:

    now      this site
    against  with `--against`, the site that was built into that folder
    replay   this site with no Python: each tap makes the changes to the page that it has just made in "now",
             worked out beforehand, with no flights, sounds or moving of the focus. No handler can be quicker.
    bare     a button in a page that holds nothing else

With `--trace` nothing is slowed, and Chromium's trace divides the page's processor time by kind of work.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean, median
from typing import Any

from playwright.sync_api import Page

import parlour
from benchmarks.page import SETTINGS, built_site, high, settled
from parlour.core.record import Seat
from parlour.ui.storage.save import Save
from tests.browser.harness import PHONE, Visitor, parlour_in_chromium
from tests.tables import play_out

BARE_BUTTON = '<button onclick="this.textContent++" style="width: 5em; height: 3em">0</button>'

# A task queued from an animation frame runs once that frame has been painted.
STOPWATCH = """window.taps = [];
addEventListener("click", ({timeStamp}) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => taps.push(performance.now() - timeStamp);
  channel.port2.postMessage(0);
}), true);
"""

MIDDLE = """([selector, number]) => {
  const all = document.querySelectorAll(selector), box = all[number % all.length]?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

REPLAY = """window.changes = [];
for (const name of ["pointerdown", "pointermove", "pointerup", "mousedown", "click"]) {
  addEventListener(name, event => {
    event.stopImmediatePropagation();
    if (name === "click") for (const change of changes.splice(0)) change();
  }, true);
}
function planChildren(old, fresh) {
  const left = [...old.childNodes];
  let last = null;
  for (const child of [...fresh.childNodes]) {
    const place = left.findIndex(one => one.nodeName === child.nodeName && one.id === child.id);
    const before = last;
    last = place < 0 ? child : left.splice(place, 1)[0];
    if (place < 0) changes.push(() => before ? before.after(child) : old.prepend(child));
    else plan(last, child);
  }
  for (const child of left) changes.push(() => child.remove());
}
function plan(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) return changes.push(() => old.nodeValue = fresh.nodeValue);
  for (const {name, value} of fresh.attributes) {
    if (old.getAttribute(name) !== value) changes.push(() => old.setAttribute(name, value));
  }
  for (const {name} of old.attributes) {
    if (!fresh.hasAttribute(name)) changes.push(() => old.removeAttribute(name));
  }
  planChildren(old, fresh);
}
window.prepare = innerHTML =>
  planChildren(document.querySelector("#app"), Object.assign(document.createElement("div"), {innerHTML}));
"""

WORK = {
    "parsing": ("ParseHTML",),
    "style and layout": ("UpdateLayoutTree", "Layout"),
    "painting": ("PrePaint", "Paint", "Layerize", "Commit"),
    "script": ("FunctionCall",),
    "input and the rest": ("RunTask",),
}
"""The names of Chromium's trace events, by kind of work."""

Event = dict[str, Any]
Taps = Callable[[Page, int], Iterator[tuple[str, int]]]
"""The taps of a round, by its number. Each is a selector, and which of its matches to tap."""


def table(visitor: Visitor, match: parlour.Match, mine: int, script: str = "") -> Page:
    match.seats = tuple(Seat(bot=None if seat == mine else "medium") for seat in range(match.setup.players))
    save = Save.of(match, datetime.now(UTC))
    stored = json.loads(save.dumps()) | {"format": 1}  # which every release reads
    page = visitor.open(
        f"#/{save.record.game}",
        viewport=PHONE,
        touch=True,
        motion=True,
        worker=True,
        settings=SETTINGS,
        before=lambda page: page.add_init_script(STOPWATCH + script),
        storage={f"match:{save.id}": stored},
    )
    return settled(page)


class Meter:
    """Slows a page, and counts what it does from now on."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._start = self._read()

    @contextmanager
    def slowed(self, rate: int) -> Iterator[Page]:
        """Only for its turn, since a slowed page keeps a core busy even at rest."""
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        yield self._page
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def _read(self) -> dict[str, float]:
        return {row["name"]: row["value"] for row in self._session.send("Performance.getMetrics")["metrics"]}

    def per_tap(self) -> str:
        """With all that follows a tap's first paint, such as the frames of its animations."""
        taps = self._page.evaluate("taps.length")
        each = {name: (value - self._start[name]) / taps for name, value in self._read().items()}
        return (
            f"script {1000 * each['ScriptDuration']:.0f} ms, "
            f"{each['LayoutCount']:.1f} layouts in {1000 * each['LayoutDuration']:.0f} ms, "
            f"{each['RecalcStyleCount']:.1f} style passes in {1000 * each['RecalcStyleDuration']:.0f} ms"
        )


def qwirkle_taps(page: Page, number: int) -> Iterator[tuple[str, int]]:
    yield ".q-slot:not(.idle)", number
    yield ".q-open", number
    yield "#undo" if page.locator(".q-tried").count() else ".q-slot.held", 0


def tokyo_taps(_page: Page, number: int) -> Iterator[tuple[str, int]]:
    yield "[data-action^='line ']", 5 * number
    yield "button.tk-cell", 7 * number
    yield "button.tk-cell", 11 * number + 40
    yield "#tk-confirm", 0


def tap(page: Page, point: list[float]) -> None:
    page.touchscreen.tap(*point)
    page.wait_for_timeout(400)


def one_round(meters: dict[str, Meter], taps: Taps, number: int, rate: int) -> Iterator[str]:
    """It gives the label of each page as it taps it."""
    shown = []
    for label, meter in meters.items():
        with meter.slowed(rate) as page:
            if label == "replay":
                for point, markup in shown:
                    page.evaluate("markup => prepare(markup)", markup)
                    tap(page, point)
                    yield label
                continue
            for control in [("button", 0)] if label == "bare" else taps(page, number):
                if point := page.evaluate(MIDDLE, control):
                    tap(page, point)
                    if label == "now":
                        shown.append((point, page.evaluate("document.querySelector('#app').innerHTML")))
                    yield label


def work_of_taps(events: list[Event]) -> Iterator[dict[str, float]]:
    """For each tap, the milliseconds of each kind of work, from the touch to the end of its frame."""
    kinds = {name: kind for kind, names in WORK.items() for name in names}
    spans = sorted(
        (event for event in events if "tdur" in event), key=lambda span: (span["ts"], -span["dur"])
    )

    def is_event(span: Event, name: str) -> bool:
        return bool(span["name"] == "EventDispatch" and span["args"]["data"]["type"] == name)

    for click in (span for span in spans if is_event(span, "click")):
        own = [span for span in spans if (span["pid"], span["tid"]) == (click["pid"], click["tid"])]
        start = max(span["ts"] for span in own if is_event(span, "pointerdown") and span["ts"] < click["ts"])
        end = min(span["ts"] for span in own if span["name"] == "Commit" and span["ts"] > click["ts"])
        work = dict.fromkeys(WORK, 0.0)
        around: list[Event] = []
        for span in own:
            if span["name"] in kinds and span["ts"] <= end and span["ts"] + span["dur"] > start:
                around = [outer for outer in around if outer["ts"] + outer["dur"] > span["ts"]]
                if around:  # so that nothing is counted twice
                    work[kinds[around[-1]["name"]]] -= span["tdur"] / 1000
                work[kinds[span["name"]]] += span["tdur"] / 1000
                around.append(span)
        yield work


def report_work(labels: list[str], events: list[Event]) -> None:
    by_page = defaultdict(list)
    for label, work in zip(labels, work_of_taps(events), strict=True):
        by_page[label].append(work)
    for label, taps in by_page.items():
        means = {kind: mean(work[kind] for work in taps) for kind in WORK}
        print(
            f"  {label:8}{sum(means.values()):4.1f} ms:",
            ", ".join(f"{k} {ms:.1f}" for k, ms in means.items()),
        )


def report_times(meters: dict[str, Meter], pages: dict[str, Page]) -> None:
    times = {label: page.evaluate("taps") for label, page in pages.items()}
    base = "against" if "against" in times else "now"
    for label, own in times.items():
        share = f"{median(own) / median(times[base]):.2f} of {base}"
        print(f"  {label:8}median {median(own):.0f} ms, {share}, 95% {high(own):.0f} ms ({len(own)} taps)")
        print(f"          {meters[label].per_tap()}")


def measure(sites: dict[str, Visitor], match: parlour.Match, seat: int, taps: Taps, trace: bool) -> None:
    ours = sites["now"]
    pages = {label: table(visitor, match, seat) for label, visitor in sites.items()}
    pages["replay"] = table(ours, match, seat, REPLAY)
    pages["bare"] = ours.context(viewport=PHONE, touch=True, motion=True).new_page()
    pages["bare"].set_content(f"{BARE_BUTTON}<script>{STOPWATCH}onpointerdown = () => {{}}</script>")
    meters = {label: Meter(page) for label, page in pages.items()}
    if trace:
        ours.browser.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
        labels = [label for number in range(10) for label in one_round(meters, taps, number, 1)]
        report_work(labels, json.loads(ours.browser.stop_tracing())["traceEvents"])
    else:
        for number in range(20):
            list(one_round(meters, taps, number, 4))
        report_times(meters, pages)
    for page in pages.values():
        page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="DIR", type=Path)
    parser.add_argument("--trace", action="store_true")
    args = parser.parse_args()
    whole = play_out(parlour.new_match("qwirkle", 2, 7))
    step = next(n for n in range(len(whole.turns)) if len(whole.after(n).view(None).board) >= 96)
    with parlour_in_chromium(timing=True) as visitor, ExitStack() as stack:
        sites = {"now": visitor}
        if args.against:
            sites["against"] = Visitor(visitor.browser, stack.enter_context(built_site(args.against)).url)
        print("Qwirkle with 96 tiles or more: choose, lay, take back")
        measure(sites, whole.after(step), whole.turns[step].seat, qwirkle_taps, args.trace)
        print("Tokyo: look at a line, choose, preview, swap")
        measure(sites, parlour.new_match("tokyo", seed=7, level=3, moves=30), 0, tokyo_taps, args.trace)


if __name__ == "__main__":
    main()
