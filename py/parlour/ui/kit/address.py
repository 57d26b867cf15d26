"""The page's address: `#/path?name=value`. All of it is in the fragment, so no server ever sees it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote, urlencode

from parlour.core.rules import LEVELS
from parlour.core.skill import ADAPTIVE

CARRIERS = ("link", "room", "review", "editor", "position", "teach", "assignment", "result")
"""The pages whose path goes on with data: a match, a position or a piece of schoolwork."""

PERSON = "person"
SITTERS = (PERSON, *LEVELS, ADAPTIVE)
"""Who may be named in `seats`."""

MOST_PIECES = 20_000
"""A pasted link may be broken into so many."""

# Each mail scanner on a link's way escapes it again. Eight are allowed for.
_START = re.compile(r"(#|%(?:25){0,8}23)(?=/|%(?:25){0,8}2f)|(?<=[/l])#|^\s*#", re.IGNORECASE)
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x0*26;)+", re.IGNORECASE)
_WRAPPING = re.compile(r"[\r\n][\s>]*|[<>\u200b\u00ad]")
_CLOSING = ".,;:!?)]}\"'»”’…。*"


@dataclass(frozen=True)
class Address:
    path: str = ""
    query: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, fragment: str) -> "Address":
        """Read a fragment, even one that was retyped, or wrapped, quoted or added to on its way.

        Letter case counts only in a match's data. static/look.js reads `lang` and `theme` the same way.
        """
        whole = _WRAPPING.sub("", _AMPERSAND.sub("&", unquote(fragment)))
        whole = whole.strip().removeprefix("#").partition("#")[0].rstrip(_CLOSING + " ")
        path, *pairs = re.split(r"[?&]", whole)
        page, slash, rest = "".join(path.split()).strip("/").partition("/")
        named = (pair.replace("+", " ").lower().partition("=") for pair in pairs)
        query = {name.strip(): ",".join(map(str.strip, value.split(","))) for name, _is, value in named}
        return cls(
            page.lower() + slash + (rest if page.lower() in CARRIERS else rest.lower()),
            # A link that stops at "seed=" was cut off, and must not deal at random.
            {name: value for name, value in query.items() if value or name == "seed"},
        )

    @classmethod
    def find(cls, text: str) -> tuple["Address", str] | None:
        """The first address in pasted text, and the word after it if that may have been a part of it."""
        text = _AMPERSAND.sub("&", text)
        if not (found := _START.search(text)):
            return None
        words = [word for word in text[found.start() :].split() if word.strip(">")]
        count = _count_pieces(words[:MOST_PIECES])
        link, after = "".join(words[:count]), words[count:]
        link = re.split(r"[\]\"<]", link)[0]  # the rest of a link in Markdown or HTML
        if link.startswith("%"):
            # Inside a mail scanner's address, ours is escaped and ends where the scanner's next field begins.
            link = link if "?" in link else link.partition("&")[0]
            while link.startswith("%25"):
                link = unquote(link)
        doubtful = after[0] if after and link[-1].isdigit() and after[0][0].isdigit() else ""
        return cls.parse(link), doubtful

    @property
    def page(self) -> str:
        """The path without a match's data."""
        first = self.path.partition("/")[0]
        return first if first in CARRIERS else self.path

    def __str__(self) -> str:
        query = urlencode(self.query, safe=",")
        return f"#/{self.path}?{query}" if query else f"#/{self.path}"


def _count_pieces(words: Sequence[str]) -> int:
    """How many of the words make up the link that the first one begins."""
    link = words[0]
    for count, word in enumerate(words[1:], 1):
        if not _goes_on(link, word):
            return count
        # Only its two ends matter from here on, and reading all of it for each word takes quadratic time.
        link = (link if len(link) <= 120 else link[:80] + link[-40:]) + word
    return len(words)


def _goes_on(link: str, word: str) -> bool:
    """Whether a word is the next piece of a link that a mail program has broken."""
    address = Address.parse(link)
    if address.page in CARRIERS and "/" in address.path:
        return not address.query  # whatever follows the data's end is ignored
    unfinished = link.endswith(("?", "&", "=", "-")) or (link.endswith(",") and word.startswith(SITTERS))
    return unfinished or word.startswith(("?", "&", "=")) or bool(re.match(r"[\w,/?&-]+=", word))
