"""Keeps the second tap of a double tap from reaching the page. `ui.taps` has the rule."""

from js import performance, window

from parlour.browser.dom import DomEvent, Element, closest, listen, rect_of
from parlour.ui.kit.taps import DoubleTaps, Tap

PRESSABLE = "[data-action], button, a[href], label, select, [type=radio], [type=checkbox], dialog"
TEXT = "textarea, input:not([type=radio], [type=checkbox], [type=file])"


class Slips:
    def __init__(self) -> None:
        self._taps = DoubleTaps()
        self._slipping = False
        """Whether the finger that is down, or has just lifted, is the second of a double tap."""
        self._tap: Tap | None = None
        listen(window, "pointerdown", self._down, first=True)
        listen(window, "mousedown", self._press, first=True)
        listen(window, "click", self._click, first=True)
        listen(window, "click", self._answered)

    def _down(self, event: DomEvent) -> None:
        control = closest(event.target, PRESSABLE)
        tap = _tap_on(control, event) if control else Tap("", None, (event.clientX, event.clientY))
        self._slipping = self._taps.is_slip(tap, event.timeStamp / 1000)

    def _press(self, event: DomEvent) -> None:
        if self._slipping:
            event.preventDefault()  # or it would move the focus, select text or open a list

    def _click(self, event: DomEvent) -> None:
        control = None if closest(event.target, TEXT) else closest(event.target, PRESSABLE)
        tap = _tap_on(control, event) if control else None
        if event.detail:
            slipping = self._slipping
        else:  # by a key, or passed on from a label
            slipping = bool(tap and tap.control and self._taps.is_slip(tap, event.timeStamp / 1000))
            tap = tap if tap and tap.control else None
        if slipping:
            event.preventDefault()
            event.stopImmediatePropagation()
        elif tap:
            self._tap = tap

    def _answered(self, _event: DomEvent) -> None:
        """The time counts from here, so that a slow redraw does not use it up."""
        if self._tap:
            self._taps.answered(self._tap, performance.now() / 1000)
            self._tap = None


def _tap_on(control: Element, event: DomEvent) -> Tap:
    name = control.getAttribute("data-action") or control.getAttribute("data-camera") or ""
    repeats = control.hasAttribute("data-repeats")
    if event.type == "click" and not event.detail:
        return Tap(name, repeats=repeats)
    outline = None if getattr(event, "pointerType", "") == "mouse" else rect_of(control)
    return Tap(name, outline, (event.clientX, event.clientY), repeats)
