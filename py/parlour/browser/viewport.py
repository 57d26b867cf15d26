"""The board's viewport: it follows the board as it grows, until the player takes the camera."""

from collections.abc import Iterable

from js import ResizeObserver
from pyodide.ffi import create_proxy

from parlour.browser.dom import DomEvent, Element, find, motion_is_welcome, plain, rect_of
from parlour.ui.kit.camera import FIDDLY, Camera, Rect

STEP = 1.3


class Viewport:
    def __init__(self, embedded: bool) -> None:
        self._embedded = embedded
        self._element: Element | None = None
        self._camera = Camera()
        self._moved = False
        self._on_wheel = create_proxy(self._wheel)
        # The viewport can change size with no redraw: the phone is turned, or a hidden page is shown.
        self._sizes = ResizeObserver.new(create_proxy(self._resized))

    def follow(self, arrivals: Iterable[Element] = ()) -> Camera | None:
        """Catch up with a redraw, keeping arriving pieces in sight. Returns the camera to glide from."""
        element, before = find("[data-pan]"), self._camera
        fresh = element != self._element
        self._element = element
        if fresh:
            self._sizes.disconnect()
        if element is None:
            return None
        if fresh:
            self._moved = False
            self._sizes.observe(element)
            element.addEventListener("wheel", self._on_wheel, plain({"passive": False}))
        if self._moved:
            for arrival in arrivals:
                self.reveal(arrival)
        else:
            cells, width, height = self._extent(element)
            near = Rect(*map(float, (element.getAttribute("data-near") or element.dataset.pan).split()))
            self._set(Camera.closing_in(cells, near, width, height))
        return None if fresh or before == self._camera else before

    def glide(self, before: Camera | None) -> None:
        if before and self._element and motion_is_welcome():
            frames = {"transform": [before.css(), self._camera.css()]}
            self._element.firstElementChild.animate(
                plain(frames), plain({"duration": 260, "easing": "ease-out"})
            )

    def command(self, name: str) -> None:
        """Zoom "in" or "out", or "fit" the board again."""
        if self._element is None:
            return
        before = self._camera
        if name == "fit":
            self._moved = False
            self.follow()
        else:
            self.zoom(STEP if name == "in" else 1 / STEP, *rect_of(self._element).centre)
        self.glide(before)

    def pan(self, right: float, down: float) -> None:
        self._take(self._camera.panned(right, down))

    def zoom(self, factor: float, x: float, y: float) -> None:
        """Zoom about a point of the window."""
        if self._element:
            frame = rect_of(self._element)
            self._take(self._camera.zoomed(factor, x - frame.left, y - frame.top))

    def reveal(self, thing: Element) -> None:
        if self._moved and self._element and self._element.firstElementChild.contains(thing):
            self._set(self._camera.showing(rect_of(thing), rect_of(self._element)))

    def _resized(self, *_changes: object) -> None:
        self.follow()

    def _wheel(self, event: DomEvent) -> None:
        # In a blog the plain wheel belongs to the post. A pinch on a touchpad comes with Ctrl.
        if event.ctrlKey or not self._embedded:
            event.preventDefault()
            pixels = event.deltaY * (16 if event.deltaMode else 1)
            self.zoom(
                2 ** (-max(-60, min(60, pixels)) / (100 if event.ctrlKey else 240)),
                event.clientX,
                event.clientY,
            )

    def _take(self, camera: Camera) -> None:
        if self._element:
            self._moved = True
            self._set(camera.tethered(*self._extent(self._element)))

    def _set(self, camera: Camera) -> None:
        if self._element:
            self._camera = camera
            self._element.firstElementChild.style.transform = camera.css()
            self._element.toggleAttribute("data-moved", self._moved)
            self._element.toggleAttribute("data-small", camera.scale < FIDDLY)

    @staticmethod
    def _extent(element: Element) -> tuple[Rect, float, float]:
        return Rect(*map(float, element.dataset.pan.split())), element.clientWidth, element.clientHeight
