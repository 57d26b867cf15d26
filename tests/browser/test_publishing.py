"""Embeds that show the very position without Python, and a picture that the browser has to make."""

import json
import re
import struct
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.harness import SMALL_PHONE, Host, axe, ready

SAMPLE = (Path(__file__).parents[1] / "samples/film-1.txt").read_text(encoding="utf-8")
FILM = {"format": 1, "title": "T", "lang": "en", "height": 99, "start": 0, "alt": "", "defs": ""}
FILM |= {"pictures": [[]], "captions": [""], "comments": [""]}


def tiles(frame):
    picture = unquote(frame.locator("img").get_attribute("src"))
    return picture.partition("</defs>")[2].count("#q-tile-")


def packed(**changes):
    return urlsafe_b64encode(zlib.compress(json.dumps(FILM | changes).encode())).decode().rstrip("=")


def test_ten_replays_stay_within_the_budget_and_fit_a_small_phone(visitor, site):
    replay = re.findall(r"<iframe.*?</iframe>", site["example-post.html"].decode())[1]
    post = f'<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">{10 * replay}'
    files, requests = site | {"post.html": post.replace("lazy", "eager").encode()}, []
    with Host(files) as host:
        visitor.allowed.append(host.url)
        page = visitor.open(
            f"{host.url}post.html",
            wait=False,
            viewport=SMALL_PHONE,
            before=lambda page: page.on("request", lambda request: requests.append(request.url)),
        )
        for frame in page.frames[1:]:
            expect(frame.locator("#count")).to_have_text("6/14")
        frame.get_by_role("button", name="One move on").click()
        expect(frame.locator("#count")).to_have_text("7/14")
    paths = [url.removeprefix(host.url).partition("#")[0] for url in requests if url.startswith("http")]
    assert paths.count("embed.html") == 10
    assert sum(len(files[path]) for path in paths) <= 300_000
    picture, link = frame.locator("img").bounding_box(), frame.get_by_role("link").bounding_box()
    whole = frame.frame_element().bounding_box()
    assert picture["height"] >= picture["width"] == whole["width"] <= SMALL_PHONE[0]
    assert link["y"] + link["height"] <= whole["y"] + whole["height"]


def test_a_stored_replay_steps_without_python_and_opens_at_that_move(open_page):
    page = open_page(SAMPLE, wait=False)
    expect(page.locator("#comment")).to_contain_text("Fourteen points")
    assert tiles(page) == 16 + 6
    assert axe(page) == []
    page.keyboard.press("ArrowRight")
    assert tiles(page) == 18 + 6
    page.get_by_role("link", name="Open").click()
    ready(page)
    expect(page.locator("#move-comment")).to_contain_text("The yellow square")

    page.click("#publish")
    page.get_by_role("button", name="Picture").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save PNG").click()
    png = download.value.path().read_bytes()
    assert struct.unpack(">4s12xI", png[:20]) == (b"\x89PNG", 1280)
    assert len(png) > 30_000  # bare felt would be far smaller


def test_a_damaged_film_leaves_the_usual_poster_and_a_sly_one_runs_nothing(open_page):
    sly = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
    page = open_page(f"embed.html#/tokyo?film={packed(comments=[sly], defs=sly, title=sly)}", wait=False)
    expect(page.locator("#comment")).to_have_text(sly)
    assert page.title() == sly
    doubling = [["x"], *[[[0, 10**9], [0, 10**9]]] * 60]
    damaged = [
        packed()[:40],
        "",
        "a",
        packed(format=2),
        packed(alt="x" * 5_000_000),
        packed(pictures=doubling),
    ]
    for film in (*damaged, *(packed(**{name: None}) for name in ("pictures", "captions", "comments"))):
        page.evaluate("film => { location.hash = `#/tokyo?film=${film}` }", packed())
        expect(page.locator("#poster-note")).not_to_contain_text("damaged")
        page.evaluate("film => { location.hash = `#/tokyo?film=${film}` }", film)
        expect(page.locator("#poster-note")).to_contain_text("damaged")
        expect(page.get_by_role("link")).to_have_attribute("href", "index.html#/tokyo")
