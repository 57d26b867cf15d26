"""A teacher's class, and what is printed for it."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe


def sheets(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


def test_a_class_is_set_work_which_prints_on_one_sheet_with_answers_on_another(visitor):
    page = visitor.open("#/class", viewport=PHONE)
    page.get_by_label("Class name").fill("4B")
    page.get_by_label("Pupils").fill("Surname\tFirst name\nLee\tAnn\nChan\tBo")
    page.get_by_role("button", name="Make the class").click()
    page.get_by_role("link", name="Set work").click()
    page.get_by_label("10. A small grid in three swaps").check()
    page.get_by_label("5", exact=True).check()
    expect(page.get_by_role("button", name="Give it out")).to_be_in_viewport()
    title = page.get_by_label("Title")
    title.evaluate("field => field.scrollIntoView({block: 'end'})")
    field, onward = title.bounding_box(), page.locator(".te-onward").bounding_box()
    assert field["y"] + field["height"] <= onward["y"]
    page.get_by_role("button", name="Give it out").click()
    expect(page.locator("#link")).to_contain_text("#/assignment/")
    assert sheets(page) == [1, 1]
    page.get_by_role("link", name="Puzzles on paper").click()
    expect(page.locator("#answers li")).to_have_count(5)
    assert sheets(page) == [2, 2]
    assert axe(page) == []
