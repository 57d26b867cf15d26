"""From one real build to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from parlour.site import sources, wheels
from parlour.site.build import build
from tests.browser.harness import BASE, START_MS, Host, ready, reload, run_python
from tests.browser.moves import address_of, moves_made, play_a_move

# Asks for an update, as a browser does on each visit, and gives the state that the new worker ends in.
UPDATE = """async () => {
  const {installing: worker} = await (await navigator.serviceWorker.ready).update();
  while (worker.state === "installing") await new Promise(changed => (worker.onstatechange = changed));
  return worker.state;
}"""
NOTE_PICTURES = """() => {
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (message) {
    sessionStorage.pictures ??= [...document.images].map(image => image.complete);
    post.call(this, message);
  };
}"""
WAITING = "navigator.serviceWorker.ready.then(registration => registration.waiting !== null)"


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """A release whose page, style sheet and Python each say that they are new."""
    root = tmp_path_factory.mktemp("next")
    for name in ("css", "static", "py/starter"):
        shutil.copytree(sources.ROOT / name, root / name)
    for name in ("LICENSE", "embed.html", "pyscript.toml", "py/main.py"):
        shutil.copy(sources.ROOT / name, root / name)
    page = sources.text("index.html").replace("<body>", "<body data-new>")
    (root / "index.html").write_text(page, encoding="utf-8")
    (root / "css" / "shell.css").write_text(sources.text("css/shell.css") + "body { --new: yes }", "utf-8")
    modules = wheels.contents()
    modules["parlour/__init__.py"] += b"\nNEW = True\n"
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(sources, "ROOT", root)
        patched.setattr(wheels, "contents", lambda: modules)
        return build()


def new_parts(page):
    """Whether the page, its style sheet and its Python are those of the next release."""
    return [
        page.evaluate("'new' in document.body.dataset"),
        page.evaluate("getComputedStyle(document.body).getPropertyValue('--new') !== ''"),
        run_python(page, "import parlour; result = hasattr(parlour, 'NEW')"),
    ]


def test_a_release_that_changes_only_our_code_keeps_the_runtime(site, next_site):
    assert {path.partition("-")[0] for path in next_site.keys() - site.keys()} == {"app"}


def test_a_new_release_arrives_whole_and_between_matches(visitor, site, next_site):
    with Host(site) as host:
        visitor.allowed.append(host.url)
        playing = visitor.open(host.url + address_of("tokyo"), service_workers=True)
        playing.wait_for_selector("html[data-offline]", state="attached", timeout=START_MS)
        playing.evaluate("caches.open('parlour:/another/copy/:1')")
        play_a_move(playing, "tokyo")

        # Updates that go wrong: a lost file, a file cut off half-way, and the old page from a slow mirror.
        [wheel] = (path for path in next_site if path.endswith(wheels.NAME))
        for damaged in (
            {path: file for path, file in next_site.items() if path != wheel},
            next_site | {wheel: next_site[wheel][: len(next_site[wheel]) // 2]},
            next_site | {"index.html": site["index.html"]},
        ):
            host.site = damaged
            assert playing.evaluate(UPDATE) == "redundant"
        host.site = {}
        reload(playing)
        assert new_parts(playing) == [False] * 3
        visitor.problems[:] = [problem for problem in visitor.problems if not about_a_download(problem)]

        # A whole one waits for the match, even though another tab is in the lobby.
        host.site = next_site
        playing.evaluate("window.undisturbed = true")
        assert playing.evaluate(UPDATE) == "installed"
        idle = visitor.open(host.url, context=playing.context)
        play_a_move(playing, "tokyo")
        assert playing.evaluate("window.undisturbed") and playing.evaluate(WAITING)
        assert new_parts(playing) == new_parts(idle) == [False] * 3

    # With the server stopped, both tabs move on once the player is in the lobby. The match is still there.
    playing.evaluate(NOTE_PICTURES)
    playing.evaluate("location.hash = '#/'")
    for tab in (playing, idle):
        tab.wait_for_selector("body[data-new]", state="attached")
    assert playing.evaluate("sessionStorage.pictures") == "true,true,true"  # see static/offline.js
    idle.close()
    ready(playing)
    assert new_parts(playing) == [True] * 3
    playing.click("#play-tokyo")
    expect(playing.locator(".play[data-moves]")).to_be_visible()
    assert moves_made(playing) == 2
    release = playing.evaluate("SITE.release")
    assert set(playing.evaluate("caches.keys()")) == {"parlour:/another/copy/:1", f"parlour:{BASE}:{release}"}


def about_a_download(problem):
    return problem.startswith("console error") and (
        "sw.js" in problem or wheels.NAME in problem or "script" in problem
    )
