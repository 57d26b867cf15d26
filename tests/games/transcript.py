"""A match, move by move, as text. The browser tests run this same file in Pyodide."""

import json

import parlour


def transcript(record):
    """Replay a record (a dict): a line per move with its events and the scores, then the winners."""
    match = parlour.loads(json.dumps({**record, "moves": []}))
    lines = [describe(match.opening.events)]
    for move in record["moves"]:
        seat = match.to_move
        match.play(move)
        lines.append(f"{seat}: {move} | {describe(match.turns[-1].outcome.events)} | {list(match.scores)}")
    return [*lines, f"winners {list(match.winners)}"]


def describe(events):
    return " ".join(event.kind for event in events)
