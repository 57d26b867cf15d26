"""The page's address: `#/path?name=value`. All of it is in the fragment, so no server ever sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode


@dataclass(frozen=True)
class Address:
    path: str = ""
    query: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, fragment: str) -> "Address":
        path, _, query = fragment.removeprefix("#").partition("?")
        return cls(path.strip("/"), dict(parse_qsl(query)))

    def __str__(self) -> str:
        query = urlencode(self.query, safe=",")
        return f"#/{self.path}?{query}" if query else f"#/{self.path}"
