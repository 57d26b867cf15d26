"""How the page responds in Chromium: tap to paint, a thinking bot, dealing a puzzle, and memory.

Run it alone: `python -m benchmarks.page [taps] [bots] [deals] [memory]`.
"""

import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import cycle, islice
from statistics import median, quantiles

from playwright.sync_api import Page

import parlour
from parlour.core.record import Seat
from parlour.ui.storage.save import Save
from tests.browser.harness import PHONE, Visitor, parlour_in_chromium, run_python
from tests.tables import play_out

# A task queued from an animation frame runs once that frame has been painted.
WATCH = """() => {
  window.taps = []; window.tasks = [];
  addEventListener("click", ({timeStamp}) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => taps.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }), true);
  new PerformanceObserver(list => tasks.push(...list.getEntries().map(task => task.duration)))
    .observe({type: "longtask"});
}"""

# Milliseconds from setting the address until the selector matches.
TIME_TO = """([address, selector]) => new Promise(resolve => {
  const started = performance.now();
  const look = () =>
    document.querySelector(selector) ? resolve(performance.now() - started) : setTimeout(look, 5);
  addEventListener("hashchange", () => setTimeout(look), {once: true});
  location.hash = address;
})"""

# Milliseconds between the moves of a match, once it is on the table. Its first drawing is left out.
MOVES = """([address, count]) => new Promise(resolve => {
  const times = [];
  new MutationObserver(() => {
    if (times.push(performance.now()) === 1) tasks.length = 0;
    if (times.length === count + 1) resolve(times.slice(1).map((time, n) => time - times[n]));
  }).observe(document.querySelector("#app"), {subtree: true, attributeFilter: ["data-moves"]});
  location.hash = address;
})"""

# Even among bots, a round of Yellow Dwarf waits for someone to deal the next.
KEEP_DEALING = "() => { setInterval(() => document.querySelector('[data-action=deal]')?.click(), 100) }"

# Times each turn that the app is given, and keeps those in which it drew nothing.
WATCH_THINKING = """
import builtins, time
from parlour.browser.host import Browser
from parlour.ui.app import App

builtins.slices, drawn, later, redraw = [], [], Browser.later, App.redraw

def timed(call):
    drawn.clear()
    started = time.perf_counter()
    call()
    if not drawn:
        slices.append(1000 * (time.perf_counter() - started))

Browser.later = lambda host, seconds, call: later(host, seconds, lambda: timed(call))
App.redraw = lambda app: drawn.append(redraw(app))
"""

HEAPS = "import gc, pyodide_js; gc.collect(); result = len(gc.get_objects()), pyodide_js._module.HEAP8.length"

SETTINGS = {"tokyo-tour-seen": True}


def report(name: str, times: Sequence[float]) -> None:
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{name}: median {median(times):.0f} ms, 95% {high:.0f} ms, most {max(times):.0f} ms ({len(times)})"
    )


def report_long_tasks(page: Page) -> None:
    tasks = page.evaluate("tasks.splice(0)")
    print(f"  tasks over 50 ms: {len(tasks)}, the longest {max(tasks, default=0):.0f} ms")


def table(visitor: Visitor, match: parlour.Match, mine: int) -> Page:
    match.seats = tuple(Seat(bot=None if seat == mine else "medium") for seat in range(match.setup.players))
    save = Save.of(match, datetime.now(UTC))
    page = visitor.open(
        f"#/{save.record.game}",
        viewport=PHONE,
        touch=True,
        motion=True,
        settings=SETTINGS,
        storage={f"match:{save.id}": save.dumps()},
    )
    page.evaluate(WATCH)
    return page


def tap(page: Page, selector: str, number: int = 0) -> None:
    if count := page.locator(selector).count():
        page.locator(selector).nth(number % count).tap(force=True)
        page.wait_for_timeout(450)


def taps(visitor: Visitor) -> None:
    whole = play_out(parlour.new_match("qwirkle", 2, 7))
    step = next(n for n in range(len(whole.turns)) if len(whole.after(n).view(None).board) >= 96)
    page = table(visitor, whole.after(step), whole.turns[step].seat)
    for number in range(30):
        tap(page, ".q-slot:not(.idle)", number)
        tap(page, ".q-open", number)
        tap(page, "#undo" if page.locator(".q-tried").count() else ".q-slot.held")
    report("Tap to paint, Qwirkle with 96 tiles or more: choose, lay, take back", page.evaluate("taps"))
    page.close()

    page = table(visitor, parlour.new_match("tokyo", seed=7, level=3, moves=30), 0)
    for number in range(20):
        tap(page, "[data-action^='line ']", 5 * number)
        tap(page, "button.tk-cell", 7 * number)
        tap(page, "button.tk-cell", 11 * number + 40)
        tap(page, "#tk-confirm")
    report("Tap to paint, Tokyo: look at a line, choose, preview, swap", page.evaluate("taps"))
    page.close()


def bots(visitor: Visitor) -> None:
    """Experts alone at the table. At the instant pace a move's time is thinking and drawing only."""
    for game, players in (("qwirkle", 2), ("qwirkle-cards", 2), ("yellow-dwarf", 4)):
        for slowdown in (1, 4):
            page = visitor.open(viewport=PHONE, settings={"pace": "instant"})
            page.evaluate(WATCH)
            run_python(page, WATCH_THINKING)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            times = page.evaluate(MOVES, [f"#/{game}?seed=7&seats={','.join(['expert'] * players)}", 12])
            report(f"An expert's move, {game}, processor slowed {slowdown}x", times)
            report("  a slice of thought", run_python(page, "result = slices"))
            report_long_tasks(page)
            page.close()


def deals(visitor: Visitor) -> None:
    page = visitor.open(viewport=PHONE, settings=SETTINGS)
    page.evaluate(WATCH)
    addresses = (f"#/tokyo?seed={seed}&level={seed % 3 + 1}" for seed in range(1000, 1060))
    report("A winnable Tokyo deal", [page.evaluate(TIME_TO, [address, ".tk-cell"]) for address in addresses])
    report_long_tasks(page)
    page.close()


def memory(visitor: Visitor) -> None:
    """Whole matches between bots, every move drawn, with each heap measured back in the lobby."""
    page = visitor.open(viewport=PHONE, settings={**SETTINGS, "pace": "instant"})
    page.evaluate(KEEP_DEALING)
    session = page.context.new_cdp_session(page)
    games = [
        "qwirkle?seats=medium,medium",
        "yellow-dwarf?seats=medium,medium,medium&chips=50",
        "tokyo?seats=easy",
    ]
    for number, game in enumerate(islice(cycle(games), 12), 1):
        page.evaluate(TIME_TO, [f"#/{game}&seed={number}", "#ending"])
        page.evaluate(TIME_TO, ["#/", ".lobby"])
        objects, wasm = run_python(page, HEAPS)
        page.evaluate(
            "document.querySelectorAll('head :is(script[type=py], script-py)').forEach(e => e.remove())"
        )
        session.send("HeapProfiler.collectGarbage")
        heap, counters = session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")
        print(
            f"After match {number}: WebAssembly {wasm / 1e6:.1f} MB, "
            f"JavaScript {heap['usedSize'] / 1e6:.1f} MB, "
            f"{objects} Python objects, {counters['nodes']} nodes, "
            f"{counters['jsEventListeners']} listeners"
        )
    page.close()


def main() -> None:
    parts = {"taps": taps, "bots": bots, "deals": deals, "memory": memory}
    with parlour_in_chromium(timing=True) as visitor:
        for name in sys.argv[1:] or parts:
            parts[name](visitor)


if __name__ == "__main__":
    main()
