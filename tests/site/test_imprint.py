"""What an owner chooses for a site, and the pages for crawlers."""

import io
import posixpath
import re
import zipfile

import pytest

from parlour import chosen
from parlour.catalogue import CATALOGUE
from parlour.site import sources, wheels
from parlour.site.build import build
from parlour.site.errors import SiteError
from parlour.site.imprint import Imprint
from parlour.site.pages import index
from parlour.site.rules_pages import rules_pages
from parlour.ui.api.catalogue import BOXES
from parlour.ui.app import PAGES
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import LANGUAGES
from starter.packs import opened
from tests.ui.harness import Markup, Visit


def graph(page):
    return {e["property"][3:]: e["content"] for e in Markup(page).elements if "property" in e}


def test_every_edition_has_a_whole_rules_page_in_every_language(site):
    pages = {path: file.decode() for path, file in site.items() if re.fullmatch(r"rules/.*html", path)}
    assert len(pages) == len(LANGUAGES) * (1 + sum(len(game.editions) for game in CATALOGUE.values()))
    assert len({page.partition("<main")[2] for page in pages.values()}) == len(pages)
    for path, page in pages.items():
        elements = Markup(page).elements
        assert elements[0]["lang"] == path.split("/")[1]
        assert not any(e["tag"] in ("script", "button") for e in elements)
        for target in [graph(page)["image"], *(e["href"] for e in elements if "href" in e)]:
            file = posixpath.normpath(posixpath.join(path, "..", target.partition("#")[0]))
            assert f' id="{target[1:]}"' in page if target[0] == "#" else file in (".", *site), (path, target)
    assert site[graph(site["index.html"].decode())["image"]].startswith(b"\xff\xd8")
    assert len({graph(page)["image"] for page in pages.values()}) == len(CATALOGUE) + 1


def test_a_site_of_one_game_with_its_own_title_and_address():
    imprint, before = (
        Imprint.typed("Tokyo,", "Ann's <b>\\1 sums", "https://example.org/my games"),
        list(CATALOGUE),
    )
    with imprint.applied():
        page = imprint.front_page(index("", "runtime", "app", {}, {}, {}))
        extras, modules = rules_pages(imprint, b""), imprint.modules(wheels.contents())
    assert (list(CATALOGUE), len(BOXES), chosen.TITLE) == (before, 3, "Parlour")

    assert graph(page)["title"] == "Ann's <b>\\1 sums"
    assert graph(page)["image"] == "https://example.org/my%20games/social/tokyo.jpg"
    assert "<title>Ann&#x27;s &lt;b&gt;" in page
    assert set(re.findall(r'id="box-([\w-]+)', page)) == {"tokyo"}
    assert b"<loc>https://example.org/my%20games/rules/uk/equalis-tokyo.html</loc>" in extras["sitemap.xml"]
    assert [path for path in (*extras, *modules) if "dwarf" in path] == []
    in_the_browser = {}
    exec(modules["parlour/chosen.py"], in_the_browser)
    assert (in_the_browser["GAMES"], in_the_browser["TITLE"]) == (("tokyo",), imprint.title)
    assert modules["parlour/catalogue.py"] == wheels.contents()["parlour/catalogue.py"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (("chess", None, None), "no game 'chess'; choose among qwirkle, yellow-dwarf, tokyo"),
        (("", None, None), "no game ''"),
        (("qwirkle-cards", None, None), "comes with qwirkle"),
        ((None, " ", None), "--title needs"),
        ((None, "x" * 41, None), "--title needs"),
        ((None, None, "example.org/games"), "such as https://"),
        ((None, None, "https://example.org/#/qwirkle"), "such as https://"),
        ((None, None, "https://[oops"), "such as https://"),
    ],
)
def test_a_wrong_choice_is_named(typed, cause):
    with pytest.raises(SiteError, match=cause):
        Imprint.typed(*typed)


@pytest.mark.parametrize("box", list(BOXES))
def test_on_a_site_of_one_game_the_shared_pages_open_and_lead_to_no_other(box):
    absent = {
        path for name, game in CATALOGUE.items() if name not in BOXES[box] for path in (name, *game.pages)
    }
    absent -= set(CATALOGUE[box].pages)
    with Imprint((box,)).applied():
        for page in {"", "about", "matches", "progress", "teach"} & PAGES.keys() - absent:
            visit = Visit(f"#/{page}")
            links = (visit if page else visit.tap("open more")).find(tag="a")
            assert links
            assert absent.isdisjoint(Address.parse(link["href"]).page for link in links), page


def test_a_site_of_one_game_ships_no_module_or_style_sheet_of_the_others():
    site, shipped, styles = build(Imprint(("yellow-dwarf",))), set(), b""
    for path, file in site.items():
        if path.endswith(wheels.NAME):
            shipped |= opened(zipfile.ZipFile(io.BytesIO(file)).read("parlour_packs/modules.bin")).keys()
        elif "/packs/" in path:
            pack = opened(file)
            shipped |= pack.keys()
            styles += pack.get("parlour.late_sheet", (False, b""))[1]
        elif path.endswith(".css"):
            styles += file
    homes = (re.match(r"parlour\.(?:ui\.)?games\.(\w+)", module) for module in shipped)
    assert {home[1] for home in homes if home} == {"yellow_dwarf"}
    assert [module for module in shipped if re.search("qwirkle|tokyo", module)] == []
    assert "parlour.late_sheet" in shipped
    for name, game in CATALOGUE.items():
        for sheet in (*game.sheets, *game.late_sheets):
            assert (sources.text(f"css/{sheet}").encode() in styles) == (name == "yellow-dwarf"), sheet
