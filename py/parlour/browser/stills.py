"""Keeps a picture of the table for static/still.js to show at the next visit, before Python is ready."""

from js import STILL, document, window

from parlour.browser.dom import listen
from parlour.ui.api.host import Frame, Host

AFTER = 0.6
"""Seconds without a redraw before the picture is kept, so that it slows no tap."""


class Stills:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._latest: Frame | None = None
        self._safe: Frame | None = None
        """The latest frame that anyone may see."""
        self._redraws, self._address = 0, ""
        listen(window, "pagehide", lambda _event: self._keep())
        listen(document, "visibilitychange", lambda _event: self._keep())

    def note(self, frame: Frame) -> None:
        if frame.still is None:
            return
        self._latest, self._safe = frame, self._safe if frame.still.secret else frame
        self._redraws = redraws = self._redraws + 1
        self._address = window.location.hash
        self._host.later(AFTER, lambda: self._keep() if redraws == self._redraws else None)

    def _keep(self) -> None:
        """With a hand on show at a shared screen, the picture is of the hand-over before it, if any."""
        latest, safe, self._latest = self._latest, self._safe, None
        if latest and (still := latest.still) and latest.language == document.documentElement.lang:
            fits = safe and safe.still == still._replace(secret=False) and safe.language == latest.language
            screen, sprites = (safe.screen, latest.sprites) if safe and fits else ("", "")
            STILL.keep(still.save, still.moves, self._address, screen, sprites)
