"""Focus survives each redraw, and the arrow keys move it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from js import document, window

from parlour.browser.dom import Element, closest, find, rect_of
from parlour.ui.kit.camera import Camera, Rect, next_in_direction

CONTROLS = "button, a[href], input, select, textarea"
OUT_OF_USE = "[inert], #questions:not(:focus-within)"
AT_THE_TOP, AT_THE_FOOT = ".tour, .brief", ".asking, .review-transport"
"""What may stay in sight while a table scrolls: see css/large.css."""


def focus(element: Element) -> None:
    element.focus(preventScroll=True)


def scroll_to(element: Element) -> None:
    """Bring a control into sight in a part marked `data-scrolls`, and on a table that large text makes too
    long. `scrollIntoView` would move the post around an embed as well.
    """
    if part := closest(element, "[data-scrolls]"):
        _scroll(part, element, rect_of(part))
    page = closest(element, ".play") and closest(element, "#app")
    if page and page.scrollHeight > page.clientHeight:
        room = rect_of(page)
        if cover := _stuck(AT_THE_TOP, element):
            room = replace(room, top=room.top + cover.height)
        if cover := _stuck(AT_THE_FOOT, element):
            room = replace(room, bottom=room.bottom - cover.height)
        _scroll(page, element, room)


def _stuck(selector: str, control: Element) -> Rect | None:
    """The part that stays in sight and could cover a control."""
    for part in document.querySelectorAll(selector):
        if window.getComputedStyle(part).position == "sticky" and not part.contains(control):
            return rect_of(part)
    return None


def _scroll(part: Element, element: Element, room: Rect) -> None:
    shift = Camera().showing(rect_of(element), room)
    part.scrollBy(-shift.x, -shift.y)


def controls_in(root: Element, selector: str = CONTROLS) -> list[tuple[Element, Rect]]:
    """The controls that can be seen and used, with their places."""
    found = ((control, rect_of(control)) for control in root.querySelectorAll(selector))
    return [(control, rect) for control, rect in found if rect.width and _in_use(control)]


def _in_use(control: Element) -> bool:
    return not closest(control, OUT_OF_USE) and window.getComputedStyle(control).visibility == "visible"


def neighbour(element: Element, right: int, down: int) -> Element | None:
    """The next control that way: in the same group if there is one, or else on the same table or screen."""
    for root in (closest(element, "[data-arrows]"), closest(element, "dialog, .table, #app")):
        others = controls_in(root, "button, a[href], [role=img][tabindex]") if root else []
        found = next_in_direction(rect_of(element), [rect for _control, rect in others], right, down)
        if found is not None:
            return others[found][0]
    return None


class FocusKeeper:
    """When a redraw removes the focused control, the nearest one takes over."""

    def __init__(self) -> None:
        self._was: Rect | None = None

    def remember(self) -> None:
        # Only someone at the keyboard has a place to lose, and looking for it would slow every tap.
        active = find(":focus-visible")
        self._was = rect_of(active) if active else None

    def restore(self, wishes: Sequence[str]) -> None:
        if not (wishes or self._was):
            return
        if not document.hasFocus():
            return  # the player is elsewhere, perhaps reading the post around an embed
        if find("[data-keeps-focus] input:focus"):
            return  # the rest of a word would be taken for shortcuts
        root = find("dialog[open]") or find("#app")
        wished = next((target for wish in reversed(wishes) if (target := find(wish))), None)
        if wished and root and root.contains(wished):
            focus(wished)
            scroll_to(wished)
        elif self._was and (
            document.activeElement == document.body or closest(document.activeElement, "[inert]")
        ):
            spot = self._was.centre
            if others := controls_in(root):
                focus(min(others, key=lambda other: dist(other[1].centre, spot))[0])
