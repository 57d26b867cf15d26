"""How the page responds in Chromium: a thinking bot, dealing a puzzle, and memory.

    python -m benchmarks.page [--against DIR] [bots] [deals] [memory]

Run it alone. With `--against`, a site that was built into that folder takes turns with this one.
"""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from tests.browser.harness import PHONE, Host, Visitor, parlour_in_chromium, run_python

WATCH = """() => {
  window.tasks = [];
  new PerformanceObserver(list => tasks.push(...list.getEntries()))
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

# Milliseconds between the moves of a match, once it is on the table.
MOVES = """([address, count]) => new Promise(resolve => {
  const times = [];
  tasks.length = 0;
  new MutationObserver(() => {
    if (times.push(performance.now()) === 1) window.firstMove = times[0];
    if (times.length === count + 1) resolve(times.slice(1).map((time, n) => time - times[n]));
  }).observe(document.querySelector("#app"), {subtree: true, attributeFilter: ["data-moves"]});
  location.hash = address;
})"""

# The longest task, and the longest that began after the first move. The browser reports none under 50 ms.
LONGEST = """[0, firstMove].map(since =>
  Math.max(50, ...tasks.filter(task => task.startTime > since).map(task => task.duration)))"""

# Even among bots, a round of Yellow Dwarf waits for someone to deal the next.
KEEP_DEALING = "() => { setInterval(() => document.querySelector('[data-action=deal]')?.click(), 100) }"

HEAPS = "import gc, pyodide_js; gc.collect(); result = len(gc.get_objects()), pyodide_js._module.HEAP8.length"

SETTINGS = {"tokyo-tour-seen": True}


def built_site(root: Path) -> Host:
    return Host(
        {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}
    )


def high(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def report(name: str, *sites: Sequence[float]) -> None:
    """The times of this site, then those of the one that it is measured against, if any."""
    print(name)
    for label, times in zip(("now", "against"), sites, strict=False):
        figures = f"median {median(times):.0f} ms, 95% {high(times):.0f} ms, most {max(times):.0f} ms"
        print(f"  {label:8}{figures} ({len(times)})")
    if len(sites) == 2:
        ratios = (measure(sites[0]) / measure(sites[1]) for measure in (median, high, max))
        print("  ratio   median {:.2f}, 95% {:.2f}, most {:.2f}".format(*ratios))


def settled(page: Page) -> Page:
    """Once a first visit's worker has made its snapshot."""
    page.wait_for_function("!window.CODE || CODE.hasSnapshot()", timeout=60_000)
    page.evaluate(WATCH)
    return page


def bots(*visitors: Visitor) -> None:
    """Experts alone at the table. At the instant pace a move's time is thinking and drawing only.

    Chromium slows the page's own thread, and not a worker.
    """
    for game, players in (("qwirkle", 2), ("qwirkle-cards", 2), ("yellow-dwarf", 4)):
        moves, tasks = [], []
        for visitor in visitors:
            page = settled(visitor.open(viewport=PHONE, settings={"pace": "instant"}, worker=True))
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            moves.append(
                page.evaluate(MOVES, [f"#/{game}?seed=7&seats={','.join(['expert'] * players)}", 12])
            )
            tasks.append(page.evaluate(LONGEST))
            page.close()
        report(f"An expert's move, {game}, processor slowed 4x", *moves)
        for name, times in zip(
            ("with setting the table", "moves only"), zip(*tasks, strict=True), strict=True
        ):
            print(f"  the longest task, {name}:", " against ".join(f"{time:.0f} ms" for time in times))


def deals(*visitors: Visitor) -> None:
    pages = [settled(visitor.open(viewport=PHONE, settings=SETTINGS, worker=True)) for visitor in visitors]
    addresses = (f"#/tokyo?seed={seed}&level={seed % 3 + 1}" for seed in range(1000, 1060))
    times = [[page.evaluate(TIME_TO, [address, "button.tk-cell"]) for page in pages] for address in addresses]
    report("A winnable Tokyo deal", *zip(*times, strict=True))
    for page in pages:
        page.close()


def memory(visitor: Visitor, *_others: Visitor) -> None:
    """Whole matches between bots, every move drawn, with each heap measured back in the lobby."""
    page = settled(visitor.open(viewport=PHONE, settings={**SETTINGS, "pace": "instant"}, worker=True))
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
        (worker,) = page.workers
        print(
            f"After match {number}: WebAssembly {wasm / 1e6:.1f} MB, "
            f"the worker's {worker.evaluate('heapSize()') / 1e6:.1f} MB, "
            f"JavaScript {heap['usedSize'] / 1e6:.1f} MB, "
            f"{objects} Python objects, {counters['nodes']} nodes, "
            f"{counters['jsEventListeners']} listeners"
        )
    page.close()


def main() -> None:
    parts = {"bots": bots, "deals": deals, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--against", metavar="DIR", type=Path)
    args = parser.parse_args()
    with parlour_in_chromium(timing=True) as visitor, ExitStack() as stack:
        visitors = [visitor]
        if args.against:
            visitors.append(Visitor(visitor.browser, stack.enter_context(built_site(args.against)).url))
        for name in args.parts or parts:
            parts[name](*visitors)


if __name__ == "__main__":
    main()
