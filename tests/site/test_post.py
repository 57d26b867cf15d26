import json

import parlour
from parlour.games.qwirkle.grid.puzzles.best_move import BestMove
from parlour.site import sources
from parlour.site.post import PICTURED, POSED


def test_the_example_post_tells_the_truth_about_its_match():
    match = parlour.loads(json.dumps(json.loads(sources.text("static/example-match.json"))["record"]))
    text = " ".join(sources.text("static/example-post.html").split())
    totals = [sum(match.after(step).scores) for step in (PICTURED - 1, PICTURED, PICTURED + 1)]
    view = match.after(POSED).view(0)
    assert f"for {totals[1] - totals[0]} points" in text
    assert f"and scores {totals[2] - totals[1]}." in text
    assert (view.scores[1] - view.scores[0], "one point behind" in text) == (1, True)
    assert f"two Qwirkles, for {BestMove(view.board, view.hand).best.score} points" in text
    assert "Swift wins by {} to {}.".format(*match.scores) in text
