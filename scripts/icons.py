"""Redraw the app's PNG icons from static/icons/icon.svg: `python -m scripts.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch

FOLDER = Path(__file__).parents[1] / "static" / "icons"

# Phones cut their own shape out of a full square; Android may keep only a circle in the middle.
SQUARE = "#table { rx: 0 }"
MASKABLE = SQUARE + "#pieces { transform: scale(0.8); transform-origin: center }"
ICONS = {
    "icon-180": (180, SQUARE),
    "icon-192": (192, ""),
    "icon-512": (512, ""),
    "icon-maskable-512": (512, MASKABLE),
}

if __name__ == "__main__":
    picture = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name, (size, style) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{picture}")
            page.screenshot(path=FOLDER / f"{name}.png", omit_background=True)
