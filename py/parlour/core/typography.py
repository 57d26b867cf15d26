"""Text as people type or paste it."""

from unicodedata import normalize

# Word processors turn a hyphen into any of these, and pasted text may hold characters of no width.
_HYPHENS = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\ufeff\ufe0e\ufe0f"), "")


def plain_text(text: str) -> str:
    """In lower case, with the plain form of each hyphen, wide letter and the like."""
    if not text.isascii():
        # Letter by letter, because sorting a long run of accents takes quadratic time.
        text = "".join(normalize("NFKC", letter) for letter in text).translate(_HYPHENS | _UNSEEN)
    return text.lower()
