"""Mouse, pen and fingers: telling a tap from a drag, a pan and a pinch."""

from collections.abc import Callable
from math import dist

from js import document

from parlour.browser.dom import DomEvent, Element, add, closest, listen, place, rect_of
from parlour.browser.flights import Sky
from parlour.browser.viewport import Viewport
from parlour.ui.kit.camera import Rect

SLOP = 8
"""Pixels that a finger may wander and still be tapping."""

Point = tuple[float, float]


class Pointer:
    def __init__(self, act: Callable[..., None], viewport: Viewport, sky: Sky) -> None:
        self._act, self._viewport, self._sky = act, viewport, sky
        self._fingers: dict[int, Point] = {}
        self._piece: Element | None = None
        self._name = ""
        self._ghost: Element | None = None
        self.gestured = False
        """Whether the last press became a gesture, so that the click that follows it is no tap."""
        listen(document, "pointerdown", self._down)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._up)
        listen(document, "pointercancel", self._up)

    def _down(self, event: DomEvent) -> None:
        if event.isPrimary:
            self._let_go(None)
            self._fingers.clear()
            self.gestured = False
            self._piece = closest(event.target, "[data-drag]")
        elif self._ghost:
            return
        elif self._fingers:
            self._piece, self.gestured = None, True
        if event.button == 0 and (self._piece or closest(event.target, "[data-pan]")):
            self._fingers[event.pointerId] = event.clientX, event.clientY

    def _move(self, event: DomEvent) -> None:
        if not self._fingers or event.pointerId not in self._fingers:
            return
        before, now = self._fingers[event.pointerId], (event.clientX, event.clientY)
        if not self.gestured and dist(before, now) < SLOP:
            return
        if not self.gestured and event.isTrusted:
            # A redraw may remove the element under the finger, and its events would go with it.
            document.documentElement.setPointerCapture(event.pointerId)
        self.gestured = True
        self._fingers[event.pointerId] = now
        if self._piece:
            self._drag(self._piece, now)
        elif len(self._fingers) == 1:
            self._viewport.pan(now[0] - before[0], now[1] - before[1])
        else:
            other = next(point for finger, point in self._fingers.items() if finger != event.pointerId)
            self._viewport.zoom(max(dist(now, other), 1) / max(dist(before, other), 1), *other)

    def _up(self, event: DomEvent) -> None:
        if point := self._fingers.pop(event.pointerId, None):
            self._let_go(point if event.type == "pointerup" else None)

    def _drag(self, piece: Element, point: Point) -> None:
        if self._ghost is None:
            face = piece.querySelector("svg") or piece
            size = rect_of(face)
            self._ghost = add(self._sky.layer, '<div class="ghost held"></div>')
            self._ghost.append(face.cloneNode(True))
            self._ghost.firstElementChild.removeAttribute("id")
            place(self._ghost, Rect(-size.width / 2, -size.height / 2, size.width / 2, size.height / 2))
            self._name = piece.dataset.drag
            self._act("grab", self._name)
        self._ghost.style.translate = f"{point[0]}px {point[1]}px"

    def _let_go(self, point: Point | None) -> None:
        if self._ghost is None:
            return
        under = document.elementsFromPoint(*point) if point else ()
        target = next((drop for element in under if (drop := closest(element, "[data-drop]"))), None)
        self._sky.let_go = self._piece, rect_of(self._ghost)
        self._ghost.remove()
        self._ghost = self._piece = None
        self._act("drop", self._name, target.dataset.drop if target else "")
        self._sky.let_go = None
