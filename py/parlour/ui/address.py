"""The page's address: `#/path?name=value`. All of it is in the fragment, so no server ever sees it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode

_MAIL_DEBRIS = re.compile(r"[\s<>\u200b\u00ad]+|(?<=&)amp;")


@dataclass(frozen=True)
class Address:
    path: str = ""
    query: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, fragment: str) -> "Address":
        """Read a fragment, even one that a mail program has wrapped, quoted or ended with a full stop."""
        whole = _MAIL_DEBRIS.sub("", unquote(fragment)).rstrip(".,;:!?)]\"'»”")
        path, _, query = whole.removeprefix("#").partition("?")
        return cls(path.strip("/"), dict(parse_qsl(query)))

    def __str__(self) -> str:
        query = urlencode(self.query, safe=",")
        return f"#/{self.path}?{query}" if query else f"#/{self.path}"
