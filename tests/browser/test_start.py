"""What is on show before Python is ready, the snapshot that it starts from, and the worker."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import parlour
from tests.browser.harness import BASE, PHONE, STORAGE_PREFIX, ready, reload, run_python

NOTE = STORAGE_PREFIX.replace("parlour:", "parlour-cache:")
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
HOLD = """{
  const real = fetch, opened = new Promise(resolve => (window.openGate = resolve));
  fetch = async (...given) => (/wasm$/.test(given[0]) && (await opened), real(...given));
}"""
REWRITE_SNAPSHOT = """async change => {
  const {cache, app} = CODE.places(), store = await caches.open(cache), url = app + "snapshot.bin";
  const kept = await store.match(url), bytes = new Uint8Array(await kept.arrayBuffer());
  if (change === "lost") return store.delete(url);
  bytes[bytes.length >> 1] ^= 1;
  await store.put(url, new Response(bytes, {headers: kept.headers}));
}"""


class Gate:
    """Holds the interpreter's download back, so that the page stays as it is before Python."""

    def __init__(self, context):
        self.context = context

    def visit(self, url):
        self.page = self.context.new_page()
        self.page.add_init_script(HOLD)
        self.page.goto(url)
        return self.page

    def shows(self, url):
        with self.visit(url) as page:
            return page.get_attribute("html", "data-boot")

    def open(self):
        self.page.evaluate("openGate()")
        ready(self.page)


def leave(page):
    """Returns the address, and a page of the same origin with no app in it."""
    url = page.url
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(url.partition("#")[0] + "blank")
    return url, page


def edit(page, key, change):
    """Returns a function that puts back what was there."""
    before = page.evaluate("key => localStorage.getItem(key)", key)
    write = "([key, text]) => text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)"
    page.evaluate(write, [key, change(before)])
    return lambda: page.evaluate(write, [key, before])


def test_a_return_visit_shows_the_table_at_once_and_keeps_the_first_tap(visitor):
    page = visitor.open("#/tokyo?seed=7", viewport=PHONE, settings={"tokyo-tour-seen": True})
    gate, grid = Gate(page.context), page.inner_html("#tk-board").replace("<!--part-->", "")
    url, drawer = leave(page)
    save = next(key for key in drawer.evaluate("Object.keys(localStorage)") if ":match:" in key)

    assert gate.shows(visitor.url + "#/tokyo") == "still"
    assert gate.shows(visitor.url + "#/tokyo?seed=8") == "empty"
    assert gate.shows(url + "&lang=es") == "empty"
    assert gate.shows(visitor.url) == "lobby"
    for key, change in [
        (save, lambda _text: None),
        (
            save,
            lambda text: text.replace('"moves":[', '"moves":["stop"').replace(
                '"moves": [', '"moves":["stop"'
            ),
        ),
        (NOTE + "still", lambda text: text.replace('"stamp":"', '"stamp":"older')),
        (NOTE + "still", lambda text: text[:200]),
    ]:
        undo = edit(drawer, key, change)
        assert gate.shows(url) == "empty"
        undo()

    page = gate.visit(url)
    assert page.locator("html[data-painted]:not([data-ready])").count()
    assert page.inner_html("#tk-board").replace("<!--part-->", "") == grid
    cell = page.locator("button.tk-cell").nth(4)
    cell.click()
    expect(cell).to_have_attribute("data-pending", "")
    gate.open()
    expect(cell).to_have_attribute("aria-pressed", "true")
    assert not page.locator("[data-pending]").count()

    # The match goes on in another tab while this one is starting.
    leave(page)
    page = gate.visit(url)
    page.locator("button.tk-cell").nth(4).click()
    other = visitor.open(url, context=page.context)
    for selector in ("button.tk-cell >> nth=0", "button.tk-cell >> nth=40", "#tk-confirm"):
        other.click(selector)
    expect(other.locator(".play")).to_have_attribute("data-moves", "1")
    gate.open()
    expect(page.locator("#notice")).to_contain_text("that tap was not played")
    assert not page.locator(".tk-cell[aria-pressed=true]").count()


# What is drawn, without the camera's place, what the page adds for itself, and the order of attributes.
DRAWN = """() => [...document.querySelectorAll("#app > :not(#still-sprites) *")].map(element => [
  element.localName,
  element.children.length ? "" : element.textContent,
  [...element.attributes]
    .filter(({name}) => !(name === "style" && element.parentElement.matches("[data-pan]")))
    .map(({name, value}) => `${name}=${value}`).sort(),
])"""


@pytest.mark.parametrize(
    ("address", "piece"),
    [
        ("#/qwirkle?seed=7", ".q-slot"),
        ("#/qwirkle-cards?seed=7", ".table [data-drag]"),
        ("#/tokyo?seed=7&deal=shuffled", "button.tk-cell"),
        ("#/yellow-dwarf?seed=7&seats=person,person,person", "#reveal"),
    ],
)
def test_the_picture_is_what_python_then_draws_and_a_tap_on_it_is_played(visitor, address, piece):
    page = visitor.open(address, viewport=PHONE)
    page.locator(piece).first.click()
    gate = Gate(page.context)
    url, _drawer = leave(page)

    page = gate.visit(url)
    picture = page.evaluate(DRAWN)
    assert page.get_attribute("html", "data-boot") == "still"
    page.locator(piece).first.click()
    # The held tap is played in the same task that marks the page ready, so this looks just before it.
    page.evaluate(f"""{{
      const release = STILL.release;
      STILL.release = screen => {{
        document.querySelector("#app [data-pending]")?.removeAttribute("data-pending");
        window.drawn = ({DRAWN})();
        return (window.played = release(screen));
      }};
    }}; 0""")
    gate.open()
    assert page.evaluate("drawn") == picture
    assert page.evaluate("played") and page.evaluate(DRAWN) != picture


def test_the_early_lobby_offers_to_continue_and_never_a_match_that_is_gone(visitor):
    page = visitor.open("#/qwirkle-cubes?seed=7")
    gate, match = Gate(page.context), page.url.partition("match=")[2]
    leave(page)

    page = gate.visit(visitor.url)
    expect(page.locator("#play-qwirkle")).to_have_text("Continue")
    page.locator("#box-qwirkle img").evaluate("picture => picture.decode()")
    page.click("#play-qwirkle")
    expect(page.locator("html")).to_have_attribute("data-boot", "still")
    gate.open()
    assert page.url.endswith(match)

    # It is deleted, and the page dies before it can draw new pictures.
    page.evaluate("STILL.keep = () => {}; 0")
    run_python(page, f"from parlour.browser.storage import *\nLocalStorage({BASE!r}).remove('match:{match}')")
    leave(page)
    expect(gate.visit(visitor.url).locator("#play-qwirkle")).to_have_text("Play")


def test_a_picture_holds_no_hidden_hand_and_runs_no_script(visitor):
    page = visitor.open("#/qwirkle?seed=7&seats=person,person")
    gate = Gate(page.context)
    page.get_by_role("button", name="Show my hand").click()
    expect(page.locator(".q-slot")).to_have_count(6)
    url, drawer = leave(page)
    kept = drawer.evaluate("key => localStorage.getItem(key)", NOTE + "still")
    assert "Show my hand" in kept and "q-slot" not in kept

    def spoil(text):
        still = json.loads(text)
        still["screen"] += (
            '<script>ran = 1</script><img src="http://127.0.0.1:1/a" onerror="ran = 1">'
            '<a id="bait" href="javascript:ran = 1" onclick="ran = 1" style="background:url(icon.png)">a</a>'
            '<svg><set attributeName="href" onbegin="ran = 1"/></svg><iframe srcdoc="a"></iframe>'
        )
        return json.dumps(still)

    edit(drawer, NOTE + "still", spoil)
    page = gate.visit(url)
    assert page.locator("#bait").evaluate("bait => bait.getAttributeNames()") == ["id"]
    assert not page.locator("#app :is(script, img, set, iframe)").count()
    assert not page.evaluate("'ran' in window")


def test_a_snapshot_only_saves_time(visitor):
    page = visitor.open(worker=True)

    def starts_from_snapshot():
        page.goto(visitor.url + "#/")
        reload(page)
        return page.evaluate("'pyodide' in CODE")

    def wait_for_snapshot():
        page.wait_for_function("CODE.hasSnapshot()", timeout=90_000)

    wait_for_snapshot()
    deals = set()
    for game in ("yellow-dwarf", "qwirkle"):
        assert starts_from_snapshot()
        page.evaluate(f"location.hash = '#/{game}'")
        page.wait_for_function("location.hash.includes('seed=')")
        deals.add(page.url.partition("seed=")[2].partition("&")[0])
        deals.add(run_python(page, "import random; result = random.random()"))
    assert len(deals) == 4
    page.evaluate("location.hash = '#/matches'")  # its code is not in the snapshot
    expect(page.locator("#import")).to_be_attached()
    assert run_python(page, "import gc; result = gc.isenabled()")
    as_a_worker = "import gc, parlour.browser.worker as w; gc.disable(); w.start(); result = gc.isenabled()"
    assert run_python(page, as_a_worker)

    page.evaluate(REWRITE_SNAPSHOT, "damaged")
    assert not starts_from_snapshot()
    wait_for_snapshot()
    page.evaluate(REWRITE_SNAPSHOT, "lost")
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    assert not starts_from_snapshot()
    page.wait_for_timeout(1500)
    assert page.workers == []


def test_an_expert_thinks_in_a_worker_that_rests_in_a_hidden_tab_and_is_replaced_if_it_dies(visitor):
    page = visitor.open(worker=True, settings={"pace": "instant"})
    page.wait_for_function("CODE.hasSnapshot()", timeout=90_000)
    first = page.workers[0]

    def moves():
        return int(page.get_attribute(".play", "data-moves"))

    def wait_for_move(number):
        page.wait_for_function(f"document.querySelector('.play')?.dataset.moves >= {number}", timeout=90_000)

    page.evaluate("location.hash = '#/qwirkle?seed=7&seats=expert,expert'")
    wait_for_move(1)
    page.evaluate(HIDE, True)
    page.wait_for_timeout(500)
    before = moves()
    page.wait_for_timeout(3000)
    assert moves() == before

    first.evaluate("close()")
    page.evaluate(HIDE, False)
    wait_for_move(before + 2)
    page.evaluate(HIDE, True)
    assert len(page.workers) == 1 and page.workers[0] is not first

    saves = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':match:'))")
    match = parlour.new_match("qwirkle", 2, 7)
    for move in json.loads(saves[0][1])["record"]["moves"][: before + 2]:
        assert move == parlour.choose(match.view(match.to_move), "expert")
        match.play(move)


def test_a_pack_that_has_not_come_yet_is_fetched_when_it_is_imported(visitor):
    def hold_back(page):
        page.route("**/packs/*", lambda route: route.request.resource_type == "xhr" and route.continue_())

    page = visitor.open(before=hold_back)
    page.evaluate("location.hash = '#/yellow-dwarf'")
    expect(page.locator(".play[data-game=yellow-dwarf][data-moves]")).to_be_visible()


def test_a_plain_start_needs_no_picture_and_no_snapshot_and_its_dataclasses_are_whole(visitor):
    page = visitor.open("#/qwirkle")
    assert not page.evaluate("'pyodide' in CODE")
    code = """
import gc, micropip
from dataclasses import FrozenInstanceError, dataclass, replace

@dataclass(frozen=True, order=True)
class Piece:
    size: int = 1

@dataclass(frozen=True)
class Named(Piece):
    name: str = "a"
    def __repr__(self):
        return self.name

class Plain(Piece):
    pass

result = [
    gc.isenabled(),
    list(micropip.list()).count("parlour"),
    type(vars(Piece)["__init__"]).__name__,
    Plain(2).size,
    type(vars(Piece)["__init__"]).__name__,
    repr(Piece()).rpartition(".")[2],
    repr(replace(Named(), name="b")),
    len({Piece(1), Piece(1), Piece(2), Named(1)}),
    Piece(1) < Piece(2),
]
try:
    Named().size = 3
except FrozenInstanceError:
    result.append("frozen")
try:
    @dataclass(frozen=True)
    class Clash:
        __setattr__ = print
except TypeError:
    result.append("refused")
"""
    expected = [True, 1, "LateMethod", 2, "function", "Piece(size=1)", "b", 3, True, "frozen", "refused"]
    assert run_python(page, code) == expected
    late, at_once = run_python(page, (Path(__file__).parent / "late_methods.py").read_text())
    assert late == at_once
    assert {"True", "False", "FrozenInstanceError from Child", "TypeError from Own"} < set(late)
