"""Errors in the player's language."""

from parlour.catalogue import CATALOGUE
from parlour.core.match import SEEDS
from parlour.core.notes import Note
from parlour.ui.api.catalogue import ui_of
from parlour.ui.kit.i18n import N_, _

ERRORS = {
    "match-over": N_("The match is over."),
    "not-a-move": N_("“{text}” is not a move."),
    "too-many-moves": N_("A match can have at most {limit} moves."),
    "option-choice": N_("“{name}” must be one of {choices}, not {value}."),
    "option-range": N_("“{name}” must be a whole number from {least} to {most}, not {value}."),
    "option-unknown": N_("This game has no option “{name}”."),
    "head-start-seats": N_("The head start gives {count} numbers, but the table has only {players} seats."),
    "unknown-game": N_("There is no game called “{game}”."),
    "unknown-puzzles": N_("This site has no puzzles called “{name}”."),
    "too-large": N_("It is too large: the limit is {limit} bytes."),
    "field-too-large": N_("Its “{name}” is too large: the limit is {limit} characters."),
    "too-deep": N_("It is nested more than {limit} levels deep."),
    "bad-field": N_("Its “{name}” is missing or damaged."),
    "repeated-field": N_("It gives “{name}” twice."),
    "not-a-record": N_("It is not a Parlour match."),
    "empty": N_("It is empty."),
    "cut-off": N_("It is cut off before its end."),
    "bad-json": N_("It is damaged at line {line}, column {column}."),
    "bad-encoding": N_("It is not a text file."),
    "newer-format": N_("It comes from a newer Parlour (format {found}). Reload to update, and try again."),
    "link-cut-off": N_("The link is cut off or damaged. Copy all of it, and paste it under Matches."),
    "link-damaged": N_("The link is damaged: some of its letters have changed."),
    "bad-setup": N_("Its set-up makes no game. {reason}"),
    "bad-move": N_("Move {number}, “{move}”, is not legal. {reason}"),
}


def explain(note: Note, game: str | None = None) -> str:
    """An error's cause as a sentence. With a game, that game's own refusals are understood too."""
    game = game or note.values.get("game")
    if game is not None and game in CATALOGUE and (own := ui_of(game).refusal(note)):
        return own
    if note.kind not in ERRORS:
        return _("Parlour cannot use this ({kind}).").format(kind=note.kind)
    reason = explain(note["cause"], game) if "cause" in note.values else ""
    return _(ERRORS[note.kind]).format_map({**note.values, "reason": reason})


def explain_form(note: Note, game: str) -> str:
    """As `explain`, for a form: an option goes by the label of its field, and not by its name in Python."""
    labels = {field.name: field.label for field in ui_of(game).fields()}
    labels |= {"players": _("Players"), "seed": _("Deal number"), "head_start": _("Head start")}
    values = {**note.values, "name": labels.get(note.values.get("name", ""), "")}
    if note.kind == "option-range" and note["most"] == SEEDS[-1]:
        words = _("“{name}” must be a whole number of up to {digits} digits, not {value}.")
        return words.format(digits=len(str(SEEDS[-1])) - 1, **values)
    return explain(Note(note.kind, values) if values["name"] else note, game)
