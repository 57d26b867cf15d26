"""Store a transcript for each table that has none: `python -m tests.games.record_transcripts`.

A released transcript is a sample of what players have stored, so this never rewrites one.
"""

import json
from pathlib import Path

from parlour.core.chance import Chance
from tests.games.transcript import transcript
from tests.tables import play_out, random_move, smallest_tables

FOLDER = Path(__file__).parent / "transcripts"


def path_of(table):
    return FOLDER / f"{table}.json".replace("=", "-").lower()


def record(table):
    """Random moves reach the odd corners of the rules, and a bot in between makes a real game of it."""
    match, chance = table.deal(2026), Chance("transcript")
    while match.to_move is not None:
        move = random_move(match, chance)
        if chance.below(2) and move != "stop":
            match.play(move)
        else:
            play_out(match, moves=len(match.turns) + 1)
    stored = json.loads(match.dumps())
    return {"record": stored, "transcript": transcript(stored)}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for table in smallest_tables():
        if not path_of(table).exists():
            path_of(table).write_text(json.dumps(record(table), indent=1) + "\n", encoding="utf-8")
            print(path_of(table).name)
