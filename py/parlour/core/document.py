"""Reading JSON that a person may have re-saved, cut off or tampered with."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from parlour.core.errors import RecordError, excerpt

T = TypeVar("T")

MAX_BYTES = 4_000_000
"""Room for the longest match: 20,000 trades of nine tiles come to 2.9 million."""
MAX_DEPTH = 16

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def too_large(limit: int = MAX_BYTES) -> RecordError:
    return RecordError("too-large", "the record is larger than {limit:,} bytes", limit=limit)


def bad_field(name: str) -> RecordError:
    return RecordError("bad-field", "the record's {name} is missing or damaged", name=name)


def read_json(source: str | bytes, limit: int = MAX_BYTES, deepest: int = MAX_DEPTH) -> dict[str, Any]:
    """A JSON object from text, or from a file's bytes in any Unicode encoding."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError("not-a-record", "a record is JSON text, not {found}", found=type(source).__name__)
    if len(source) > limit or (isinstance(source, str) and len(source.encode(errors="replace")) > limit):
        raise too_large(limit)
    text = (source if isinstance(source, str) else _decoded(source)).lstrip("\ufeff").strip()
    if not text:
        raise RecordError("empty", "the record is empty")
    if not text.startswith("{"):
        raise RecordError("not-a-record", "this is not a Parlour record: {found}", found=excerpt(text))
    if text.count("[") + text.count("{") > deepest:
        _check_depth(text, deepest)
    try:
        document: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if _check_depth(text, deepest):
            raise RecordError("cut-off", "the record is cut off before its end") from None
        raise RecordError(
            "bad-json",
            "the record is damaged at line {line}, column {column}",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecordError:
        raise
    except ValueError:  # a number with thousands of digits
        raise bad_field("number") from None
    return document


def field(document: Mapping[str, Any], name: str, kind: type[T]) -> T:
    """A value that must be there, and of exactly this type."""
    value = document.get(name)
    if type(value) is not kind:
        raise bad_field(name)
    return value


def check_format(document: Mapping[str, Any], newest: int) -> int:
    """The document's format version, if this release can read it."""
    version = field(document, "format", int)
    if version < 1:
        raise bad_field("format")
    if version > newest:
        raise RecordError(
            "newer-format",
            "the record has format {found}, from a newer Parlour; this one reads up to {newest}",
            found=excerpt(version),
            newest=newest,
        )
    return version


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RecordError("bad-encoding", "the record is not UTF-8 or UTF-16 text") from None


def _check_depth(text: str, deepest: int) -> bool:
    """Refuse deep nesting before the parser recurses into it. Tells whether a bracket is left open."""
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        first = text[found.start()]
        if first in "[{":
            depth += 1
        elif first in "]}":
            depth -= 1
        if depth > deepest:
            raise RecordError("too-deep", "the record is nested more than {limit} deep", limit=deepest)
    return depth > 0


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for name, value in pairs:
        if name in document:
            raise RecordError("repeated-field", "the record gives {name} twice", name=excerpt(name))
        document[name] = value
    return document
