import pytest

from parlour.ui.screens.review.analysis import Analysis


@pytest.fixture(autouse=True)
def no_coach(monkeypatch, no_search):
    """These tests open reviews only for their comments, and the coach would take most of their time."""
    monkeypatch.setattr(Analysis, "judge_all", lambda *_arguments: None)
