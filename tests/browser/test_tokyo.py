import re
from datetime import UTC, datetime

from playwright.sync_api import expect

import parlour
from parlour.games.tokyo import winning_line
from tests.browser.harness import DESKTOP, SMALL_PHONE, axe, reload

QUICK = {"pace": "instant", "tokyo-tour-seen": True}
SHORT_DEAL = 20261225  # par 8 at level 1

OUT_OF_SIGHT = """() => [...document.querySelectorAll(".tk-table :is(button, dd, .tk-pile)")].filter(part => {
  if (part.matches(":root:not([data-voice]) [data-reads]")) return false;
  const box = part.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  return outside || !part.contains(top);
}).map(part => part.outerHTML)"""


def swaps(seed):
    return [move.split()[1:] for move in winning_line(parlour.new_match("tokyo", players=1, seed=seed))]


def press(page, *names):
    for name in names:
        page.click(f"#tk-{name}")


def check_both_themes(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert axe(page) == []


def walk_to(page, name):
    """Bring the focus to a card with the arrow keys."""
    row, column = int(name[1]), int(name[3])
    key = "ArrowDown"
    for _step in range(25):
        here = page.evaluate("document.activeElement.id")
        if here == f"tk-{name}":
            return
        if card := re.fullmatch(r"tk-r(\d)c(\d)", here):
            down, right = row - int(card[1]), column - int(card[2])
            key = (
                ("ArrowDown" if down > 0 else "ArrowUp")
                if down
                else "ArrowRight"
                if right > 0
                else "ArrowLeft"
            )
        page.keyboard.press(key)
    raise AssertionError(f"the arrow keys do not reach {name}")


def test_the_daily_puzzle_is_won_by_pointer_across_midnight(open_page):
    page = open_page(
        "#/tokyo/daily",
        viewport=SMALL_PHONE,
        settings={"pace": "instant"},
        timezone_id="America/New_York",
        permissions=["clipboard-read", "clipboard-write"],
        before=lambda page: page.clock.set_fixed_time(datetime(2026, 12, 26, 4, 58, tzinfo=UTC)),
    )
    expect(page.locator("#daily-today")).to_have_text("25 December 2026")
    page.click("#daily-begin-1")
    page.locator(".tk-target.met").first.click()
    expect(page.locator("#tk-readout")).to_contain_text("is met")
    assert axe(page) == []
    for width, height in (DESKTOP, (568, 320), (360, 640), SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#tk-score")).to_be_in_viewport(ratio=1)
        expect(page.locator("#tk-score")).to_be_visible()

    (first, second), *rest = swaps(SHORT_DEAL)
    page.drag_and_drop(f"#tk-{first}", f"#tk-{second}", steps=3)
    expect(page.locator("#tk-readout")).to_contain_text("Gains:")
    for width, height in (DESKTOP, (568, 320), (360, 640), SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT) == []
        assert page.locator("#tk-r1c1").bounding_box()["width"] >= 28
    press(page, "confirm")

    page.clock.set_fixed_time(datetime(2026, 12, 26, 5, 3, tzinfo=UTC))
    reload(page)
    for cells in rest:
        press(page, *cells, "confirm")
    expect(page.locator("#verdict")).to_have_text("Solved!")
    page.get_by_role("button", name="Copy result").click()
    assert "25 December 2026, level 1\n★★★" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("link", name="Daily puzzle").click()
    expect(page.locator("#daily-today")).to_have_text("26 December 2026")
    expect(page.locator(".daily-day dd >> nth=0")).to_have_text("1")
    expect(page.locator("#daily-begin-1")).to_have_text("Play")
    check_both_themes(page)

    # Half past midnight, on the first night of summer time: by winter's clock it is still the 14th.
    page.clock.set_fixed_time(datetime(2027, 3, 15, 4, 30, tzinfo=UTC))
    page.get_by_role("button", name="Rules").click()
    expect(page.locator("#daily-today")).to_have_text("15 March 2027")
    assert axe(page) == []


def test_a_deal_is_won_by_keyboard_alone(open_page):
    page = open_page(f"#/tokyo?seed={SHORT_DEAL}", settings=QUICK)
    page.wait_for_selector("#tk-board")
    for _stop in range(5):  # past the four controls of the top bar
        page.keyboard.press("Tab")
    expect(page.locator("#tk-column1")).to_be_focused()
    for cells in swaps(SHORT_DEAL):
        for cell in cells:
            walk_to(page, cell)
            page.keyboard.press("Enter")
        page.keyboard.press("s")
    expect(page.locator("#verdict")).to_have_text("Solved!")
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator("#tk-best")).to_contain_text("Best known: 30", timeout=60_000)
    check_both_themes(page)


def test_a_sixth_discard_is_refused_and_the_moves_run_out(open_page):
    page = open_page("#/tokyo?seed=5&level=3", viewport=SMALL_PHONE, touch=True, settings=QUICK)
    for deck in ("number", "operator", "number", "operator", "number"):
        for name in ("r5c5", f"deck-{deck}", "confirm"):
            page.tap(f"#tk-{name}")
    expect(page.locator("#tk-discards")).to_have_text("0")
    press(page, "r5c5", "deck-number")
    expect(page.locator("#notice")).to_have_text("All 5 discards are used. You can still swap.")
    expect(page.locator("#tk-moves")).to_have_text("15")
    press(page, "cancel")
    for _swap in range(15):
        press(page, "r9c1", "r9c2", "confirm")
    expect(page.locator("#verdict")).to_contain_text("Out of moves")


def test_the_veil_dims_only_the_cards_outside_the_line_and_takes_no_tap(open_page):
    page = open_page("#/tokyo?seed=5&level=3", viewport=SMALL_PHONE, settings=QUICK)
    veil = "getComputedStyle(document.querySelector('.tk-tray'), '::after').backgroundColor"
    clear = page.evaluate(veil)
    press(page, "row2")
    assert page.evaluate(veil) != clear
    assert page.evaluate(OUT_OF_SIGHT) == []

    page.add_style_tag(content=".tk-tray::after { pointer-events: auto !important }")
    veiled = {re.search(r'id="tk-(\w+)"', part)[1] for part in page.evaluate(OUT_OF_SIGHT)}
    assert veiled == {f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10) if row != 2}

    page.focus("#tk-r2c3")
    page.keyboard.press("ArrowRight")
    layer = "card => Number(getComputedStyle(card).zIndex)"
    assert page.locator("#tk-r2c4:focus").evaluate(layer) > page.locator("#tk-r2c5.lit").evaluate(layer)


def test_a_line_is_proved_and_the_deal_printed(open_page):
    page = open_page("#/tokyo?seed=5&level=3&prove=true", viewport=SMALL_PHONE, settings=QUICK)
    press(page, "row2", "r2c4", "r2c2", "r2c1")
    check_both_themes(page)
    press(page, "value-7", "equals", "r2c7", "confirm")
    expect(page.locator("#notice")).to_contain_text("Right side: 5. Both must be 2.")
    for width, height in SMALL_PHONE[::-1], SMALL_PHONE:
        page.set_viewport_size({"width": width, "height": height})
        press(page, "confirm")
        proof, notice, buttons = (
            page.locator(part).bounding_box() for part in (".tk-written", ".notice", "#tk-equals")
        )
        assert proof["y"] + proof["height"] <= notice["y"] <= buttons["y"] - notice["height"]
    press(page, "erase", "r2c5", "value-2", "confirm")
    expect(page.locator("#tk-row2")).to_have_accessible_name("Row 2: met")
    expect(page.locator("#tk-score")).to_have_text("1")

    page.click("#menu")
    page.get_by_role("button", name="Share").click()
    page.get_by_role("link", name="Print as a worksheet").click()
    page.get_by_role("button", name="Show the answers").click()
    expect(page.locator("#tk-answers")).to_contain_text("Deal 5, level 3")
    assert axe(page) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
