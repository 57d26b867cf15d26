"""A match in an address: JSON, deflated with a checksum, in URL-safe base 64."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import Any

from parlour.core.document import MAX_BYTES, check_format, field, read_json, too_large
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.ui.kit.address import Address
from parlour.ui.storage.save import Save

FORMAT = 1


@dataclass(frozen=True)
class LinkData:
    """What a link carries."""

    record: Record
    assisted: bool = False
    draft: Any = None
    notes: Mapping[str, Any] = dataclass_field(default_factory=dict)

    def address(self, page: str) -> Address:
        """`page` is "link" to play on, or "review" to replay."""
        extras = {"assisted": self.assisted, "draft": self.draft, "notes": dict(self.notes)}
        document = {
            "format": FORMAT,
            "record": self.record.to_json(),
            **{k: v for k, v in extras.items() if v},
        }
        packed = zlib.compress(json.dumps(document, separators=(",", ":")).encode(), 9)
        # An embed's poster reads `game`. It also keeps a final - or _ safe from mail programs.
        return Address(f"{page}/{urlsafe_b64encode(packed).decode().rstrip('=')}", {"game": self.record.game})

    @classmethod
    def from_address(cls, address: Address) -> "LinkData":
        """Raises `RecordError`."""
        document = {"assisted": False, "notes": {}, **read_json(_inflated(address.path.partition("/")[2]))}
        check_format(document, FORMAT)
        return cls(
            Record.from_json(field(document, "record", dict)),
            field(document, "assisted", bool),
            document.get("draft"),
            field(document, "notes", dict),
        )


def carrying(save: Save, looks: Mapping[str, str]) -> Address:
    """The address at which this very match goes on, draft and all."""
    address = LinkData(save.record, save.assisted, save.draft, save.notes).address("link")
    return Address(address.path, {**looks, **address.query})


def _inflated(text: str) -> bytes:
    text = text.replace("=", "")  # padding, or the mark that a mail program leaves where it wraps a line
    if len(text) > 2 * MAX_BYTES:
        raise too_large()
    damaged = RecordError("link-damaged", "the link is damaged")
    text, *strange = re.split(r"[^A-Za-z0-9_-]", text, maxsplit=1)  # the sentence around a link may follow
    inflater = zlib.decompressobj()
    try:
        # One letter beyond a group of four holds less than a byte.
        packed = urlsafe_b64decode((text[:-1] if len(text) % 4 == 1 else text) + "==")
        data = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise damaged from None
    if len(data) > MAX_BYTES:
        raise too_large()
    if not inflater.eof:
        raise damaged if strange else RecordError("link-cut-off", "the link is cut off")
    return data
