"""Keys. Where two versions of one thing must both be kept, the second's key is the first's with a suffix."""

import re
from zlib import crc32

_SUFFIX = re.compile(r"-[0-9a-f]{8}\Z")


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def stem(key: str) -> str:
    """The key without its suffix."""
    return _SUFFIX.sub("", key)


def beside(key: str, text: str) -> str:
    """The key for this text, as another version of what is under that key."""
    return f"{stem(key)}-{fingerprint(key + text)}"
