"""The base game's events and the coach's reasons, in words. A variant's table adds its own."""

from parlour.core.notes import Event, Note
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.i18n import N_, _, ngettext, pgettext
from parlour.ui.qwirkle.names import tile_name, tile_names

ENDINGS = {
    "went-out": N_("The game is over."),
    "blocked": N_("Nothing that is left fits anywhere, so the game is over."),
    "passes": N_("Everyone has passed, so the game is over."),
}


def describe(event: Event, name: str) -> str | None:
    count = event.values.get("count", event.values.get("points", 0))
    tiles = ""
    match event.kind:
        case "opens":
            words = _("{name} opens, with a group of {count}.")
        case "placed":
            tiles = tile_names(tile for _cell, tile in event["tiles"])
            words = ngettext(
                "{name} plays for {count} point: {tiles}.", "{name} plays for {count} points: {tiles}.", count
            )
            words = " ".join([words, *[_("Qwirkle!")] * event["qwirkles"]])
        case "drew" if "tiles" in event.values:
            words, tiles = _("{name} draws: {tiles}."), tile_names(event["tiles"])
        case "drew":
            words = ngettext("{name} draws {count} tile.", "{name} draws {count} tiles.", count)
        case "traded":
            words = ngettext("{name} trades {count} tile.", "{name} trades {count} tiles.", count)
            if "drawn" in event.values:
                words, tiles = f"{words} {_('{name} draws: {tiles}.')}", tile_names(event["drawn"])
        case "passed":
            words = _("{name} passes.")
        case "went-out":
            words = ngettext(
                "{name} is first to empty a hand, for {count} point more.",
                "{name} is first to empty a hand, for {count} points more.",
                count,
            )
        case "ended":
            words = _(ENDINGS[event["cause"]])
        case _:
            return None
    return words.format(name=name, count=count, tiles=tiles)


REASONS = {
    "top-score": "",
    "qwirkle": N_("It makes a Qwirkle."),
    "goes-out": N_("It empties the hand, which ends the game and earns 6 more."),
    "no-open-five": N_("It leaves no line of five open. The other move leaves one that wants: {tiles}."),
    "blocks": N_("It spoils a line of five that a rival could finish with: {tiles}."),
    "gives-less": N_("It gives less away: rivals should score about {gain} points less in reply."),
    "sets-up-qwirkle": N_("It sets up a Qwirkle for next turn, with: {tiles}."),
    "keeps-for-qwirkle": N_("It keeps a chance of about {percent}% of a Qwirkle next turn, with: {tiles}."),
    "better-next-turn": N_("It should score about {gain} points more next turn."),
    "goes-out-first": N_("It makes it likely that this hand is the first to be emptied."),
    "better-finish": N_("Played out to the end, it finishes about {gain} points better."),
    "trade-stuck": N_("Nothing fits, so trade the marked tiles."),
    "trade-better": N_("Trade the marked tiles: a better hand is worth more than the points on offer now."),
    "pass": N_("Nothing fits and nothing can be traded, so pass."),
    "first-look": N_("This looks good at first sight. There was no time to look further."),
    "better-without": N_(
        "Just play this. The action raises the top score from {without} to about {points}, "
        "which is too little."
    ),
}


def reason(note: Note, message: str, places: bool) -> str:
    """For a placement, what it scores comes first."""
    values = {name: _spelt(name, value) for name, value in note.values.items()}
    why = _(message).format_map(values) if message else ""
    return f"{_cost(note)} {why}".strip() if places and "fewer" in note.values else why


def _cost(note: Note) -> str:
    if fewer := note["fewer"]:
        return ngettext(
            "{count} point fewer than the top score, but worth it.",
            "{count} points fewer than the top score, but worth it.",
            fewer,
        ).format(count=fewer)
    return ngettext(
        "{count} point, and no move scores more.", "{count} points, and no move scores more.", note["points"]
    ).format(count=note["points"])


def _spelt(name: str, value: object) -> object:
    match value:
        case tuple() if name == "tiles":
            return tile_names(value)
        case Tile():
            return tile_name(value)
        case float() | int() if name == "odds":
            return round(100 * value)
        case float():
            return f"{value:.1f}".replace(".", pgettext("decimal separator", "."))
    return value
