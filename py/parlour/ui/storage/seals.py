"""A little data as one word of a link, which survives retyping and mail: see docs/formats.md.

The word is its format's digit, three letters that give the length of the rest, and then JSON, deflated and
followed by its CRC-32, all in base 32. Letter case does not count, and its end is known whatever follows it.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from contextlib import suppress
from typing import Any

from parlour.core.document import check_format, read_json, too_large
from parlour.core.errors import RecordError

FORMAT = 1
MAX_BYTES = 60_000
MAX_LETTERS = 32**3 - 1

_ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"
# Where mail breaks a line it leaves spaces, the marks of a quotation, or an equals sign.
BREAK = r"=(?:20)?(?=\s)|%0[ad]|%20|&gt;|<w?br ?/?>|[\s>|\u200b\u00ad]"
# What deflating may refer back to. It is a part of format 1, and so never changes.
_COMMON = (
    b"yellow-clover@purple-diamond@orange-square@green-star4@blue-star8@red-circle@ operator"
    b'","discard number","prove quadrant","prove column","prove row","stop","undo ","swap r'
    b'{"board":"","rack":"{"set":["qwirkle","ladder","tokyo",false,true,""],"name":"","work":[[0,["swap '
)


def sealed(document: dict[str, Any]) -> str:
    """Raises `RecordError` if it is too large."""
    data = json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()
    deflater = zlib.compressobj(9, wbits=-15, zdict=_COMMON)
    packed = deflater.compress(data) + deflater.flush()
    body = b32encode(packed + zlib.crc32(packed).to_bytes(4)).decode().rstrip("=").lower()
    if len(data) > MAX_BYTES or len(body) > MAX_LETTERS:
        raise too_large(MAX_BYTES)
    return f"{FORMAT}{''.join(_ALPHABET[len(body) >> shift & 31] for shift in (10, 5, 0))}{body}"


def unsealed(text: str) -> dict[str, Any]:
    """The data in the word that the text begins with. Raises `RecordError`."""
    found = _word(text)
    cut_off = RecordError("link-cut-off", "the link is cut off")
    damaged = RecordError("link-damaged", "the link is damaged")
    if not found:
        raise cut_off if len(text) < 4 else damaged
    check_format({"format": int(found[1])}, FORMAT)
    length = sum(_ALPHABET.index(letter) << shift for letter, shift in zip(found[2], (10, 5, 0), strict=True))
    if len(found[3]) < length:
        raise cut_off
    try:
        whole = b32decode(found[3][:length].upper() + "=" * (-length % 8))
        if zlib.crc32(whole[:-4]).to_bytes(4) != whole[-4:]:
            raise damaged
        data = zlib.decompressobj(-15, zdict=_COMMON).decompress(whole[:-4], MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    return read_json(data, MAX_BYTES)


def glimpse(text: str) -> str:
    """What can still be read of the start of a damaged word's JSON."""
    letters = re.split("[0189]", found[3])[0] if (found := _word(text)) else ""
    inflater, data = zlib.decompressobj(-15, zdict=_COMMON), b""
    with suppress(zlib.error):
        for byte in b32decode(letters[: min(len(letters) // 8 * 8, 400)].upper()):
            data += inflater.decompress(bytes([byte]))
    return data.decode(errors="ignore")


def _word(text: str) -> re.Match[str] | None:
    joined = re.sub(BREAK, "", text[: 2 * MAX_LETTERS].lower())
    return re.match(r"([1-9])([a-z2-7]{3})([a-z0-9]*)", joined)
