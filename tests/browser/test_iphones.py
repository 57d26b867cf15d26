"""With wasm-gc, iOS 18 hangs or crashes. Chromium stands in for those devices, and notes each use of it."""

import pytest

from tests.browser.harness import Host, reload

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"

# Every instruction of wasm-gc begins with the byte 0xfb. These calls compile only small modules.
COUNT_USES = """{
  globalThis.usesOfGc = 0;
  const note = (bytes) => (usesOfGc += new Uint8Array(bytes).includes(0xfb));
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (note(bytes), new Module(bytes)) });
}
"""
TOUCH_POINTS = """Object.defineProperty(Navigator.prototype, "maxTouchPoints", {
  get: () => Number(localStorage.touchPoints ?? %d),
})"""


@pytest.fixture(scope="module")
def counting(site):
    [worker] = (path for path in site if path.endswith("static/worker.js"))
    with Host(site | {worker: COUNT_USES.encode() + site[worker]}) as host:
        yield host.url


def visit(visitor, url, agent, touch_points):
    visitor.allowed.append(url)
    context = visitor.context(user_agent=agent, worker=True, settings={"pace": "instant"})
    context.add_init_script(COUNT_USES + TOUCH_POINTS % touch_points)
    return visitor.open(url, context=context)


def uses(page):
    """In the page and in its worker, once that has made a snapshot."""
    page.wait_for_function("CODE.hasSnapshot()", timeout=90_000)
    return page.evaluate("usesOfGc"), page.workers[0].evaluate("usesOfGc")


@pytest.mark.parametrize("agent", [IPHONE, MAC], ids=["iPhone", "iPad"])
def test_neither_page_nor_worker_uses_wasm_gc_and_a_snapshot_restores(visitor, counting, agent):
    page = visit(visitor, counting, agent, touch_points=5)
    assert uses(page) == (0, 0)

    reload(page)
    assert page.evaluate("'pyodide' in CODE")
    with page.expect_worker(timeout=90_000) as started:
        page.evaluate("location.hash = '#/qwirkle?seed=7&seats=hard,hard'")
    while not started.value.evaluate("'heapSize' in self"):
        page.wait_for_timeout(100)
    page.wait_for_function("document.querySelector('.play')?.dataset.moves >= 2", timeout=90_000)
    assert uses(page) == (0, 0)


def test_a_mac_uses_it_and_its_snapshot_is_not_tried_once_it_has_a_touch_screen(visitor, counting):
    page = visit(visitor, counting, MAC, touch_points=0)
    assert uses(page) == (2, 2)

    page.evaluate("localStorage.touchPoints = 5")
    page.reload()
    assert not page.evaluate("CODE.hasSnapshot()")
