"""Redraw the pictures for link previews: `python -m scripts.social`. Chat apps take no SVG."""

from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

import parlour
from parlour.catalogue import CATALOGUE, load
from parlour.site.imprint import PICTURE_SIZE
from parlour.ui.api.catalogue import BOXES
from parlour.ui.api.diagrams import diagram_of
from parlour.ui.kit.diagram import FELT
from tests.browser.chromium import launch

FOLDER = Path(__file__).parents[1] / "static" / "social"
STYLE = (
    f"<style>body {{ display: flex; gap: 8px; height: 100vh; margin: 0; background: {FELT} }}"
    "img { flex: 1; min-width: 0 }</style>"
)


def image(game):
    """A box has its picture from the lobby, and any other game a position of its own."""
    if game in BOXES:
        svg, fit = load(CATALOGUE[game].picture)(), "cover"
    else:
        match = parlour.new_match(game, seed=3)
        for _move in range(9):
            match.play(parlour.choose(match.view(match.to_move), "easy"))
        svg, fit = diagram_of(match.view(0)).without("seats").svg(), "contain"
    return f'<img src="data:image/svg+xml,{quote(svg)}" style="object-fit: {fit}">'


if __name__ == "__main__":
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport=dict(zip(("width", "height"), PICTURE_SIZE, strict=True)))
        for name, games in {"site": BOXES, **{game: [game] for game in CATALOGUE}}.items():
            page.set_content(STYLE + "".join(map(image, games)))
            page.screenshot(path=FOLDER / f"{name}.jpg", quality=60)
