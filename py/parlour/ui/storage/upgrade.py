"""What earlier releases stored, in today's formats. The same steps serve this device's storage and a file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from parlour.core.document import bad_field, field, read_json
from parlour.core.errors import RecordError
from parlour.core.puzzles import HINT, MISS, MOST_HINTS, MOST_MOVES, Attempt, PuzzleAddress
from parlour.core.work import Steps, finish
from parlour.ui.api.puzzles import Go
from parlour.ui.storage import comments
from parlour.ui.storage.apart import people_of
from parlour.ui.storage.attempts import NO_MARKS, entry_of
from parlour.ui.storage.identity import deal_id
from parlour.ui.storage.keys import fingerprint, stem
from parlour.ui.storage.kinds import (
    COUNTED,
    DAMAGED,
    DEVICE,
    HAND_IN,
    PROGRESS,
    RESULT,
    SAVE,
    SCHOOLWORK,
    SETTINGS,
)
from parlour.ui.storage.merging import CHANGED, Document, begins
from parlour.ui.storage.outdated import (
    ASIDE,
    HANDED_IN,
    OWNERLESS_JUDGEMENT,
    OWNERLESS_PUZZLE,
    OWNERLESS_SETTINGS,
    is_outdated,
)
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save
from parlour.ui.storage.sitters import put_down_to
from parlour.ui.storage.store import Entry, Store, damaged

SECRET = "device-secret"
"""Exports gave it away, so two devices may have the same. Each draws a new one."""
RELAYS = ("relay", "agreed-relays")
ANSWERS_SEEN = "tokyo-answers-seen"
UNDER_WAY = "puzzle-under-way"
OWN_NAME = "own-name"
"""What a guest last typed in a room."""
WRONGLY_ASIDE = (comments.FIRST_KEY, HANDED_IN, SCHOOLWORK.key)
"""An import set these aside, sound or not, if the device had its own."""


def upgrade(store: Store, people: People) -> None:
    stored = sorted(store.under().items())
    pairs = zip(stored, finish(upgraded(stored, people, own=True)), strict=True)
    store.move({old[0]: new for old, new in pairs if new != [old]})


def upgraded(entries: Sequence[Entry], people: People, own: bool) -> Steps[list[list[Entry]]]:
    """For each entry, those that take its place. `own` tells this device's storage from a file.

    What one person did alone, or at a device of their own, becomes that of whoever is playing.
    """
    saves: dict[Entry, Save] = {}
    for key, text in entries:
        if key.startswith((SAVE.key, RESULT.key)) and is_outdated(key, text):
            try:
                saves[key, text] = Save.from_json(read_json(text))
            except RecordError:
                continue
            yield
    matches = [save for (key, _text), save in saves.items() if key.startswith(SAVE.key)]
    ids = _match_ids(matches)
    seats_here = {save.place: save.apart.seats for save in matches if save.apart}
    named = {save.place: save.record.seats for save in matches}
    commented: dict[str, Save] = {}
    if any(comments.FIRST_KEY in key for key, _text in entries):
        for save in matches:
            commented |= dict.fromkeys(comments.first_format_keys(save.record, {}), save)
            yield

    def renewed(key: str, text: str) -> list[Entry]:
        if (key, text) in saves:
            save = saves[key, text]
            if key.startswith(RESULT.key) and len(named.get(save.place, ())) == len(save.record.seats):
                save = save.with_seats(named[save.place])  # a result had no names
            seats = seats_here.get(save.place, people_of(save.record))
            return [
                _with_id(key, replace(save, record=put_down_to(people.owner().id, save.record, seats)), ids)
            ]
        if key in commented and comments.is_first_format(text):
            return [comments.upgraded(text, stem(ids[commented[key].place]), commented[key].record, {})]
        if key.startswith(ASIDE):
            origin = key.removeprefix(ASIDE).partition(":")[2]
            if origin.startswith(WRONGLY_ASIDE) and comments.is_first_format(text):
                return renewed(origin, text)
            return [(DAMAGED.key + key.removeprefix(ASIDE), text)]
        try:
            return _other(key, text, people, own) if is_outdated(key, text) else [(key, text)]
        except RecordError:
            return [damaged(key, text)]

    found = []
    for key, text in entries:
        found.append(renewed(key, text))
        if (key, text) in saves:
            yield
    return found


def _other(key: str, text: str, people: People, own: bool) -> list[Entry]:
    if key.startswith(OWNERLESS_PUZZLE):
        return [(f"{COUNTED.key}{people.owner().id}:{key.removeprefix(OWNERLESS_PUZZLE)}", text)]
    if key.startswith(OWNERLESS_JUDGEMENT):  # only a match with one person in it was judged
        return [(f"{PROGRESS.key}{people.owner().id}:{key.removeprefix(OWNERLESS_JUDGEMENT)}", text)]
    document = read_json(text)
    if key == HANDED_IN:
        words = re.findall(r"#/result/(\w+)", field(document, "text", str))
        return [(HAND_IN.key + fingerprint(word), HAND_IN.dumps({"word": word})) for word in words]
    if key.startswith(SCHOOLWORK.key):
        return [(key, _schoolwork(document))]
    if key != OWNERLESS_SETTINGS:
        return [damaged(key, text)]
    relays = {name: document[name] for name in RELAYS if name in document}
    seen = document.get(ANSWERS_SEEN)
    gone = {"format", SECRET, ANSWERS_SEEN, UNDER_WAY, OWN_NAME, *RELAYS}
    settings = {name: document[name] for name in document.keys() - gone}
    settings |= {f"{ANSWERS_SEEN} {deal}": True for deal in seen} if isinstance(seen, list) else {}
    # Nobody knows when these were chosen. The device's own come before a file's, and after any with a time.
    settings[CHANGED] = dict.fromkeys(settings, int(own))
    if own and isinstance(name := document.get(OWN_NAME), str) and name and not people.me.name:
        people.change(people.me, name, people.me.face)
    owner = people.owner().id
    entries = [(SETTINGS.key + owner, SETTINGS.dumps(settings)), *_under_way(owner, document.get(UNDER_WAY))]
    return [*entries, (DEVICE.key, DEVICE.dumps(relays))] if relays else entries


# Puzzles


def _under_way(owner: str, slate: object) -> list[Entry]:
    """One setting held the latest puzzle, with how many mistakes and hints it had had."""
    match slate:
        case [str(kind), int(level), int(seed), int(mistakes), int(hints)]:
            actions = [MISS] * min(mistakes, MOST_MOVES - 1) + [HINT] * min(hints, MOST_HINTS)
            return [entry_of(owner, Go(Attempt(PuzzleAddress(kind, level, seed), tuple(actions)), NO_MARKS))]
    return []


def _schoolwork(document: Document) -> str:
    """Each puzzle had a count of hints, and its moves. When the hints were taken is not known."""
    work = []
    for entry in field(document, "work", list):
        match entry:
            case [int(hints), list(moves)] if 0 <= hints <= MOST_HINTS:
                work.append([HINT] * hints + moves)
            case _:
                raise bad_field("work")
    return SCHOOLWORK.dumps({**document, "format": SCHOOLWORK.format, "work": work})


# Matches


def _with_id(key: str, save: Save, ids: Mapping[str, str]) -> Entry:
    place = ids.get(save.place) or _shared_id(save)
    if key.startswith(RESULT.key):
        return RESULT.key + stem(place), replace(save, id=stem(place), branch="").dumps()
    formerly = () if save.place == stem(place) else (save.place,)
    return SAVE.key + place, replace(save, id=stem(place), formerly=formerly).dumps()


def _shared_id(save: Save) -> str:
    """Each device had its own id for a match among several people. Now they must have the same."""
    is_shared = len(people_of(save.record)) > 1 and not save.id.startswith("room-")
    return deal_id(save.record) if is_shared else save.id


def _match_ids(saves: Sequence[Save]) -> dict[str, str]:
    """The new place of each save. Those that get the same place are then merged."""
    # An import gave a second copy of a match the first ten letters of its id, and a suffix.
    whole = {save.id[:10]: save.id for save in saves if not save.branch}
    by_deal: dict[str, list[Save]] = {}
    for save in saves:
        by_deal.setdefault(deal_id(save.record), []).append(save)
    ids = {}
    for alike in by_deal.values():
        for save in alike:
            last = save
            while later := max(_carrying_on(last, alike), key=_stage, default=None):
                last = later
            if any(_is_begun_again(last, other) for other in _further(last, alike)):
                ids[save.place] = last.id
            else:
                ids[save.place] = _shared_id(replace(last, id=whole.get(last.id, last.id)))
    return ids


def _stage(save: Save) -> tuple[int, float]:
    return len(save.record.moves), save.updated.timestamp()


def _further(save: Save, alike: Sequence[Save]) -> Iterator[Save]:
    """The saves that have all the moves of an unfinished one on a single device, and come after it."""
    for other in () if save.standing.over or save.apart else alike:
        same = replace(other.record, moves=()) == replace(save.record, moves=())
        if same and begins(other.record.moves, save.record.moves) and _stage(other) > _stage(save):
            yield other


def _carrying_on(save: Save, alike: Sequence[Save]) -> Iterator[Save]:
    """The first release made a new save of each turn that came as a link."""
    return (other for other in _further(save, alike) if not _is_begun_again(save, other))


def _is_begun_again(save: Save, further: Save) -> bool:
    """Whether it is another play of the same deal, and no earlier turn of the further one."""
    if save.assisted > further.assisted or not save.notes.items() <= further.notes.items():
        return True
    if further.updated > save.updated:
        return False
    return len(people_of(save.record)) < 2 or further.standing.over or further.shelved
