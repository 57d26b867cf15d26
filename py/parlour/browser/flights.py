"""Pieces in the air. A ghost flies above the page, so no edge of a rack or a board clips it."""

from js import document

from parlour.browser.dom import Element, add, find, place, plain, rect_of
from parlour.ui.kit.camera import Rect
from parlour.ui.kit.effects import FLIGHT, Fly


class Sky:
    def __init__(self) -> None:
        self.layer = add(document.body, '<div id="sky" aria-hidden="true"></div>')
        self.let_go: tuple[Element, Rect] | None = None
        """A piece that was just dragged, and where it was dropped: it flies on from there."""

    def origin(self, fly: Fly) -> Rect | None:
        source = find(fly.source)
        if source is None:
            return None
        if self.let_go and (self.let_go[0].contains(source) or source.contains(self.let_go[0])):
            return self.let_go[1]
        return rect_of(source)

    def launch(self, fly: Fly, start: Rect, target: Element, end: Rect, pace: float) -> None:
        if not (start.width and end.width):
            return
        scale = 1.0
        if fly.lands:
            scale = min(start.width / end.width, start.height / end.height, 2.0)
        else:
            (x, y), half = end.centre, fly.size / 2
            end = Rect(x - half, y - half, x + half, y + half)
        ghost = add(self.layer, f'<div class="ghost">{fly.ghost}</div>')
        place(ghost, end)
        right, down = start.centre[0] - end.centre[0], start.centre[1] - end.centre[1]
        frames = {"transform": [f"translate({right}px, {down}px) scale({scale})", "none"], "opacity": [1, 1]}
        wait, flight = 1000 * pace * fly.delay, 1000 * pace * FLIGHT
        timing = {"delay": wait, "duration": flight, "easing": "cubic-bezier(.3, .1, .2, 1)"}
        ghost.animate(plain(frames), plain(timing)).onfinish = ghost.remove.bind(ghost)
        if fly.lands:
            target.animate(plain({"opacity": [0, 0]}), wait + flight)

    def clear(self) -> None:
        self.layer.replaceChildren()
