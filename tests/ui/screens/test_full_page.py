"""The way from an embed to the site, whose storage is another."""

import pytest

import parlour
from parlour.ui.app import PAGES
from parlour.ui.screens.review.analysis import Analysis
from tests.tables import play_out
from tests.ui.harness import Visit


def full_page(link):
    return Visit("#" + link.partition("#")[2])


@pytest.mark.parametrize("page", PAGES)
def test_every_page_leads_to_the_full_page_in_the_embed_s_language(page):
    embed = Visit(f"#/{page}?lang=es", embedded=True).wait(1)
    if embed.find(id="menu"):
        embed.tap("menu")
    (link,) = embed.tap("full-page").host.tabs
    opened = full_page(link).wait(1)
    assert (opened.host.frame.title, opened.host.frame.language) == (embed.host.frame.title, "es")


@pytest.mark.parametrize("may_open_tabs", [True, False])
def test_a_replay_goes_along_with_its_move_and_comments(may_open_tabs, monkeypatch):
    monkeypatch.setattr(Analysis, "judge_all", lambda *_arguments: None)  # slow, and no part of this
    embed = Visit(embedded=True).sit(play_out(parlour.new_match("qwirkle", seed=1, sets=1)))
    embed.go(f"#/review?match={embed.saved[0].id}&move=2").tap("review-by 1")
    embed.tap("comment").enter("comment-text", "Bold!").tap("close")
    embed.host.may_open_tabs = may_open_tabs
    embed.tap("full-page")
    opened = full_page((embed.host.tabs if may_open_tabs else embed.tap("copy").host.copied)[0])
    assert opened.app.screen.replay.step == 3
    assert "Bold!" in opened.text


def test_the_editor_s_remembered_position_goes_along():
    embed = Visit("#/editor", embedded=True).tap("cell 0,0").go("#/editor")
    assert full_page(embed.tap("full-page").host.tabs[0]).app.screen.tableau.board


def test_the_pad_s_sheet_goes_along_and_joins_the_one_that_is_there():
    embed = Visit("#/pad", embedded=True).tap("names").enter("name 0", "Zoë").tap("close")
    (link,) = embed.tap("digit 7").tap("write").tap("digit 3").tap("full-page").host.tabs
    opened = full_page(link).reload()
    scores = opened.app.screen.scores
    assert (scores.names, scores.totals, scores.pending.points) == (["Zoë", ""], [7, 0], 3)

    own = Visit("#/pad").tap("digit 9").tap("write")
    for _twice in range(2):
        assert own.go("#" + link.partition("#")[2]).app.screen.scores.totals == [7, 0]
    assert len(own.app.shelf("pad").versions()) == 2
    assert own.go("#/pad").app.screen.scores.totals == [9, 0]
    assert "cut off" in own.go("#" + link.partition("#")[2][:-9]).notice
    assert own.app.screen.scores.totals == [9, 0]
