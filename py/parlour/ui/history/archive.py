"""Everything in one file, and back. Importing only ever adds to what is on the device."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from parlour.core import document
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.core.work import Work, stepping
from parlour.games import restore
from parlour.ui.storage.save import Save, Standing, new_id
from parlour.ui.storage.store import ASIDE, MATCH, Store

FORMAT = 1
MAX_BYTES = 30_000_000
"""Room for all that a browser stores, even after an editor has indented it and saved it as UTF-16."""
MAX_DEPTH = document.MAX_DEPTH + 2
"""A save lies two levels down."""


def export_all(store: Store) -> str:
    """The matches as JSON; the settings, the score pad and anything unreadable as the text that is stored."""
    saves = store.saves()
    listed = {MATCH + save.id for save in saves}
    other = {key: store.read(key) for key in store.names() if key not in listed}
    archive = {"format": FORMAT, "matches": [save.to_json() for save in saves], "other": other}
    return json.dumps(archive, separators=(",", ":"))


@dataclass
class Report:
    added: int = 0
    known: int = 0
    faults: list[RecordError] = field(default_factory=list)


def import_file(store: Store, data: bytes, now: datetime) -> Work[Report]:
    """Take in a record, a save or an archive. Raises `RecordError` if the file as a whole is of no use."""
    is_archive = b'"matches"' in data.replace(b"\0", b"")
    found = document.read_json(data, MAX_BYTES, MAX_DEPTH) if is_archive else document.read_json(data)
    report = Report()
    if "matches" not in found:
        if len(data) > document.MAX_BYTES:
            raise document.too_large()
        _add(store, (yield from stepping(_checked(found, now))), report)
        return report
    document.check_format(found, FORMAT)
    other = document.field(found, "other", dict)
    if not all(isinstance(text, str) for text in other.values()):
        raise document.bad_field("other")
    for entry in document.field(found, "matches", list):
        try:
            _add(store, (yield from stepping(_checked(entry, now))), report)
        except RecordError as error:
            report.faults.append(error)
            store.write(f"{ASIDE}{new_id()}:import", json.dumps(entry))
    for key, text in other.items():
        if store.read(key) is None:
            store.write(key, text)
    return report


def _checked(entry: object, now: datetime) -> Work[Save]:
    """A save from a save or a bare record, with every move replayed."""
    if not isinstance(entry, Mapping):
        raise document.bad_field("matches")
    found: Mapping[str, Any] = entry
    save = Save.from_json(found) if "record" in found else None
    match = yield from stepping(restore(save.record if save else Record.from_json(found)))
    save = replace(save, record=match.record(), standing=Standing.of(match)) if save else Save.of(match, now)
    document.read_json(save.dumps())  # an archive's limits are wider than a save's
    return save


def _add(store: Store, save: Save, report: Report) -> None:
    if any(
        (other.record, other.notes) == (save.record, save.notes) for other in store.saves([save.record.game])
    ):
        report.known += 1
    else:
        store.put(save if store.read(MATCH + save.id) is None else replace(save, id=new_id()))
        report.added += 1
