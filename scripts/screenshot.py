"""Takes the README's picture from the real site: `python -m scripts.screenshot`."""

from base64 import b64encode
from datetime import UTC, datetime
from pathlib import Path

import parlour
from parlour.core.record import Seat
from parlour.ui.storage.save import Save
from tests.browser.harness import parlour_in_chromium
from tests.tables import play_out

NAMES = ["Ann", "Bo", "Cy", "Di", "Eli"]
HEIGHT = 700


def mid_game(game: str, players: int, seed: int, moves: int) -> dict[str, str]:
    match = play_out(parlour.new_match(game, players, seed), moves=moves)
    match.seats = tuple(Seat(NAMES[n], None if n == match.to_move else "expert") for n in range(players))
    save = Save.of(match, datetime.now(UTC))
    return {f"match:{save.id}": save.dumps()}


def main() -> None:
    storage = mid_game("qwirkle", 3, 12, 22) | mid_game("yellow-dwarf", 5, 3, 7) | mid_game("tokyo", 1, 7, 4)
    scenes = [
        ("qwirkle", 1000, ".q-slot:not(.idle)"),
        ("yellow-dwarf", 370, None),
        ("tokyo", 370, "[data-action='line row7']"),
    ]
    pictures = []
    with parlour_in_chromium() as visitor:
        page = visitor.open(storage=storage, settings={"tokyo-tour-seen": True})
        for game, width, control in scenes:
            page.set_viewport_size({"width": width, "height": HEIGHT})
            page.evaluate("game => location.hash = '#/' + game", game)
            page.wait_for_selector(f"[data-game={game}]")
            if control:
                page.locator(control).first.click()
            page.wait_for_timeout(500)
            pictures.append(f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">')
        montage = visitor.context(viewport=(1800, HEIGHT)).new_page()
        montage.set_content(
            "<style>body{margin:0}div{display:inline-flex;gap:14px}</style><div>" + "".join(pictures)
        )
        montage.locator("div").screenshot(path=Path(__file__).parents[1] / "docs/screenshot.jpg", quality=88)


if __name__ == "__main__":
    main()
