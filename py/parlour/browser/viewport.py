"""The board's viewport: it follows the board as it grows. The player may take the camera, until there is
something new to see.
"""

from collections.abc import Iterable
from math import dist

from js import ResizeObserver, document
from pyodide.ffi import create_proxy

from parlour.browser.dom import DomEvent, Element, find, motion_is_welcome, plain, rect_of
from parlour.ui.kit.camera import FIDDLY, Camera, Rect

STEP = 1.3
COVERS = "[data-covers], .notice.hint"


class Viewport:
    def __init__(self, embedded: bool) -> None:
        self._embedded = embedded
        self._element: Element | None = None
        self._camera = Camera()
        self._moved = False
        self._scene: object = None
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
            element.toggleAttribute("data-framed", True)
            self._sizes.observe(element)
            element.addEventListener("wheel", self._on_wheel, plain({"passive": False}))
        if self._scene_has_changed(element) or not self._moved:
            self._frame(element)
        else:
            self._set(self._camera)
            for arrival in arrivals:
                self.reveal(arrival)
        return None if fresh or before == self._camera else before

    def _scene_has_changed(self, element: Element) -> bool:
        if not element.hasAttribute("data-scene"):
            return False
        before = self._scene
        self._scene = element.dataset.scene, element.dataset.marks, element.clientWidth, element.clientHeight
        return self._scene != before

    def _frame(self, element: Element) -> None:
        """The player keeps a closer view only if it has room for all the marks."""
        cells, width, height = self._extent(element)
        near = Rect(*map(float, (element.getAttribute("data-near") or element.dataset.pan).split()))
        marks, room = self._marks(element), Rect(0, 0, width, height)
        covers = self._covers(element) if marks else []
        camera = Camera.framing(cells, near, marks, room, covers)
        closer = self._moved and marks and self._camera.scale >= camera.scale
        kept = self._camera.keeping(marks, room, covers) if closer else None
        self._moved = kept is not None
        self._set(kept or camera)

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
            self.zoom(STEP if name == "in" else 1 / STEP, *self._pivot(self._element))
        self.glide(before)

    def _pivot(self, element: Element) -> tuple[float, float]:
        """The mark in sight that is nearest to the middle, so that it stays in sight; or else the middle."""
        frame = rect_of(element)
        places = (self._camera.on_screen(mark).moved(frame.left, frame.top) for mark in self._marks(element))
        in_sight = (place.centre for place in places if frame.holds(*place.centre))
        return min(in_sight, key=lambda point: dist(point, frame.centre), default=frame.centre)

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

    def go_to(self, thing: Element) -> None:
        """Take the camera, if that is needed to show something on the board."""
        if self._element and self._element.firstElementChild.contains(thing):
            for glide in self._element.firstElementChild.getAnimations():
                glide.finish()
            if not rect_of(self._element).holds(*rect_of(thing).centre):
                self._moved = True
            self.reveal(thing)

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
    def _marks(element: Element) -> list[Rect]:
        cells = (map(int, cell.split(",")) for cell in (element.getAttribute("data-marks") or "").split())
        return [Rect(x, y, x + 1, y + 1) for x, y in cells]

    @staticmethod
    def _covers(element: Element) -> list[Rect]:
        """What lies over the viewport, measured from its corner."""
        frame = rect_of(element)
        covers = map(rect_of, document.querySelectorAll(COVERS))
        return [cover.moved(-frame.left, -frame.top) for cover in covers if cover.overlaps(frame)]

    @staticmethod
    def _extent(element: Element) -> tuple[Rect, float, float]:
        return Rect(*map(float, element.dataset.pan.split())), element.clientWidth, element.clientHeight
