"""A link opens what it meant, or says why not. It never falls back on a random deal."""

from urllib.parse import quote

import pytest

from tests.ui.harness import Visit
from tests.ui.screens.test_sharing import DATA, LINK

SITE = "https://example.org/parlour/"
CHALLENGE = "#/qwirkle?seats=person,expert&seed=7"


def table(visit):
    return visit.match.rules.name, visit.match.setup.seed, [seat.bot for seat in visit.match.seats]


def pasted(text):
    return Visit("#/matches").enter("paste", text).tap("follow")


@pytest.mark.parametrize(
    "address",
    [
        "#/Qwirkle?Seed=7&SEATS=Person,+Expert",
        "#/qwirkle/?seats=person,%20expert&#038;seed=7",
        "#/qwirkle?seats=person,expert&amp;amp;seed=7&fbclid=X",
        "#/qwirkle&seats=person,expert&seed=7",
        "#/qwirkle?seats=person,expert&seed=7?utm_source=x#comments",
        "#qwirkle%3Fseats%3Dperson%2Cexpert%26seed%3D%EF%BC%97).",
    ],
)
def test_an_address_as_it_is_typed_or_passed_on(address):
    assert table(Visit(address)) == ("qwirkle", 7, [None, "expert"])


@pytest.mark.parametrize(
    "text",
    [
        f"Try this: {SITE}{CHALLENGE} and tell me how #2 went.",
        f"Game #4 ({SITE}{CHALLENGE}), have fun",
        f"[a deal]({SITE}{CHALLENGE}) by Ann",
        f'<a href="{SITE}{CHALLENGE.replace("&", "&amp;")}">here</a>',
        f"{SITE}#/qwirkle?seats=person, expert&se ed=7",
        f"{SITE}#/qwirkle?seats=person,expert&seed=\n> 7",
        SITE + CHALLENGE.replace("#", "%23"),
        f"https://scanner.example/?url={quote(SITE + CHALLENGE, safe='')}&data=05%7C02&seed=9",
        f"https://scanner.example/?u={quote(quote(SITE + CHALLENGE, safe=''), safe='')}&c=1",
    ],
)
def test_a_link_is_found_in_what_is_pasted(text):
    assert table(pasted(text)) == ("qwirkle", 7, [None, "expert"])


@pytest.mark.parametrize("link", [LINK, LINK.partition("?")[0]])
def test_a_match_s_link_is_found_inside_a_sentence(link):
    assert pasted(f"Your turn! {SITE}{link} See you, Ann.").match.record() == DATA.record


def test_a_number_after_a_pasted_link_is_not_part_of_its_seed():
    visit = pasted(f"{SITE}{CHALLENGE} 142")
    assert visit.match.setup.seed == 7
    assert "“142”" in visit.notice


@pytest.mark.parametrize("address", ["#/tokyo/daily&fbclid=x", "#/tokyo/Daily", "#/Tokyo/daily/"])
def test_the_daily_puzzle_is_found(address):
    assert Visit(address).host.frame.title == "Daily puzzle"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#/tokyo/dayly", "no page “tokyo/dayly”"),
        ("#/qwirkle/7", "no page “qwirkle/7”"),
        ("#/qwirkle?seed=", "“seed” must be"),
        ("#/qwirkle?seed=7%20142", "not 7 142"),
        ("#/qwirkle?match=0123456789", "not on this device"),
    ],
)
def test_what_cannot_be_opened_says_why_and_deals_nothing(address, cause):
    visit = Visit(address)
    assert cause in visit.text
    assert visit.saved == []


def test_a_misspelt_parameter_is_pointed_out():
    assert "Did you mean “seed”?" in Visit("#/qwirkle?sead=7").notice
    assert not Visit("#/qwirkle?fbclid=7&ref=x").notice


@pytest.mark.parametrize("query", ["lang=es-MX&theme=Dark", "Lang=ES&THEME=dark", "lang=es_419&theme=dark"])
def test_language_and_theme_in_any_spelling(query):
    frame = Visit(f"#/?{query}").host.frame
    assert (frame.language, frame.theme) == ("es", "dark")


@pytest.mark.parametrize("start", [CHALLENGE, "#/yellow-dwarf?chips=60", "#/qwirkle-cards", "daily"])
def test_the_address_bar_gives_the_same_deal_on_another_device(start):
    here = Visit("#/tokyo/daily").tap("begin 2026-03-14 3") if start == "daily" else Visit(start)
    there = Visit(here.wait().move().host.address)
    assert (there.match.setup, there.match.seats) == (here.match.setup, here.match.seats)
    assert "same deal from the start" in there.notice
    assert here.reload().match == here.match
