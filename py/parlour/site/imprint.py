"""What a site's owner chooses: which games it has, what it is called, and where it will be."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape

import htpy as h
from htpy import Node

from parlour import chosen
from parlour.catalogue import CATALOGUE
from parlour.core.record import MAX_NAME, tidy_name
from parlour.site import addresses
from parlour.site.errors import SiteError
from parlour.site.sources import Files
from parlour.ui.api.catalogue import BOXES, title_of
from parlour.ui.kit.i18n import _, listing

OWN_TITLE = chosen.TITLE
PICTURE_SIZE = 1200, 630


@dataclass(frozen=True)
class Imprint:
    boxes: tuple[str, ...] = ()
    """Empty for all of them."""
    title: str = OWN_TITLE
    base_url: str = ""
    """Ends in a slash, unless it is not known."""

    @classmethod
    def typed(cls, games: str | None, title: str | None, base_url: str | None) -> "Imprint":
        """From the command line. Raises `SiteError`."""
        if title is not None and not (tidy_name(title) and len(title.strip()) <= MAX_NAME):
            raise SiteError(f"--title needs from 1 to {MAX_NAME} characters")
        return cls(
            _boxes(games), tidy_name(title or OWN_TITLE), addresses.base_url(base_url) if base_url else ""
        )

    @contextmanager
    def applied(self) -> Iterator[None]:
        """While the site is drawn, the catalogue is what it will be in the browser."""
        games, boxes = dict(CATALOGUE), dict(BOXES)
        for box in boxes.keys() - set(self.boxes or boxes):
            for game in BOXES.pop(box):
                del CATALOGUE[game]
        chosen.TITLE = self.title
        try:
            yield
        finally:
            chosen.TITLE = OWN_TITLE
            CATALOGUE.clear()
            CATALOGUE.update(games)
            BOXES.clear()
            BOXES.update(boxes)

    def modules(self, files: Files) -> Files:
        """The page's sources with these choices, and without the other games' folders."""
        choices = f"TITLE = {self.title!r}\nGAMES = {tuple(CATALOGUE)!r}\n"
        folders = {game.rules.split(".")[1] for game in CATALOGUE.values()}
        homes = {path: re.match(r"parlour/(?:ui/)?games/(\w+)/", path) for path in files}
        kept = {path: files[path] for path, home in homes.items() if not home or home[1] in folders}
        return kept | {"parlour/chosen.py": choices.encode()}

    def front_page(self, page: str) -> str:
        """index.html with the title, and with the tags for a link's preview."""
        picture = "site" if len(BOXES) > 2 else next(iter(BOXES))
        tags = h.fragment[self.tags(self.title, description(), "", picture, "")]
        return re.sub('<meta name="description"[^<>]*>', lambda _found: str(tags), self.titled(page), count=1)

    def titled(self, page: str) -> str:
        for place in ("<title>{}</title>", "<h1>{}</h1>", 'aria-label="{}"'):
            page = page.replace(place.format(OWN_TITLE), place.format(escape(self.title)))
        return page

    def manifest(self, file: bytes) -> bytes:
        return json.dumps(json.loads(file) | {"name": self.title, "short_name": self.title}).encode()

    def tags(self, title: str, summary: str, path: str, picture: str, up: str) -> Node:
        """Open Graph, for the page at `path`, from which `up` leads to the site's folder."""
        graph = {
            "type": "website",
            "site_name": self.title,
            "title": title,
            "description": summary,
            "url": self.base_url and self.base_url + path,
            "image": f"{self.base_url or up}social/{picture}.jpg",
            "image:width": str(PICTURE_SIZE[0]),
            "image:height": str(PICTURE_SIZE[1]),
            "image:alt": title,
        }
        return [
            h.meta(name="description", content=summary),
            (h.meta(property=f"og:{name}", content=value) for name, value in graph.items() if value),
            h.meta(name="twitter:card", content="summary_large_image"),
        ]


def description() -> str:
    games = listing([title_of(box, {}) for box in BOXES])
    return _("{games}, to play in your browser.").format(games=games)


def _boxes(games: str | None) -> tuple[str, ...]:
    if games is None:
        return ()
    names = games.lower().replace("_", "-").replace(",", " ").split() or [""]
    for name in names:
        if name in CATALOGUE and name not in BOXES:
            raise SiteError(f"--games: {name} comes with {CATALOGUE[name].box}, so name that")
        if name not in BOXES:
            raise SiteError(f"--games: there is no game {name!r}; choose among {', '.join(BOXES)}")
    return tuple(names)
