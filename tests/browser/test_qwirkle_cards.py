from datetime import UTC, datetime

from playwright.sync_api import expect

import parlour
from parlour.core.record import Seat
from parlour.ui.storage.save import Save
from tests.browser.harness import PHONE, axe, reload
from tests.tables import play_out


def near_the_end():
    """A game just before the last turn in which a card is played."""
    whole = play_out(parlour.new_match("qwirkle-cards", 2, 4))
    step = max(step for step, turn in enumerate(whole.turns) if "-" in turn.move)
    match = whole.after(step)
    match.seats = tuple(Seat(bot=None if seat == match.to_move else "easy") for seat in range(2))
    return match


def test_cards_are_rearranged_by_drag_keys_and_touch_to_the_end_screen(open_page):
    match = near_the_end()
    save = Save.of(match, datetime.now(UTC))
    page = open_page(
        "#/qwirkle-cards",
        viewport=PHONE,
        touch=True,
        settings={"pace": "instant"},
        storage={f"match:{save.id}": save.dumps()},
    )
    sets = len(match.view(None).table)
    page.locator("#qc-0-0").drag_to(page.locator("#qc-new"))
    expect(page.locator(f"#qc-set-{sets}")).to_have_attribute("aria-label", f"Set {sets + 1}, not valid")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe(page) == []

    page.locator(f"#qc-{sets}-0").press("Enter")
    page.locator("#qc-0-0").focus()
    for _card in match.view(None).table[0][1:]:
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".qc-set.faulty")).to_have_count(0)

    page.locator("#qc--1-0").tap()
    page.locator("#qc-new").tap()
    expect(page.locator("#qc-hand button")).to_have_count(len(match.view(match.to_move).hand) - 1)
    page.get_by_role("button", name="Start again").tap()
    expect(page.locator(".qc-set")).to_have_count(sets)

    for _step in range(3):
        page.locator("#hint").tap()
        expect(page.locator(".notice.hint")).not_to_contain_text("…")
    page.locator("#qc-go").tap()
    expect(page.locator("#ending")).to_be_visible()


def test_the_score_pad_takes_taps_and_keys_and_survives_a_reload(open_page):
    page = open_page("#/pad", viewport=PHONE)
    for name in ("Qwirkle +12", "3", "Add"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_role("button", name="Clean sheet").focus()
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    reload(page)
    expect(page.locator(".pad-totals strong")).to_have_text(["15", "7"])
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe(page) == []


def test_the_entry_being_corrected_stays_in_sight(open_page):
    page = open_page("#/pad", viewport=PHONE, touch=True)
    page.keyboard.type("3\n" * 14)
    page.tap("#pad-entry-4")  # in the lowest round that shows
    expect(page.get_by_role("button", name="Delete")).to_be_visible()
    expect(page.locator("#pad-entry-4")).to_be_in_viewport(ratio=0.95)
