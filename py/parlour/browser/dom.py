"""Small bridges to the DOM."""

from collections.abc import Callable
from typing import Any, TypeAlias

from js import Object, document, matchMedia
from pyodide.ffi import create_proxy, to_js

from parlour.ui.kit.camera import Rect

Element: TypeAlias = Any
DomEvent: TypeAlias = Any


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript's own arrays and objects."""
    return to_js(value, dict_converter=Object.fromEntries)


def listen(target: Element, name: str, handler: Callable[[DomEvent], object], first: bool = False) -> None:
    """Attach a listener for the life of the page. Its proxy is never freed, so there are only a few.

    With `first`, it hears an event before the element that it is for.
    """
    target.addEventListener(name, create_proxy(handler), first)


def find(selector: str) -> Element | None:
    return document.querySelector(selector) or None


def closest(node: Element, selector: str) -> Element | None:
    return (node.closest(selector) or None) if hasattr(node, "closest") else None


def rect_of(element: Element) -> Rect:
    box = element.getBoundingClientRect()
    return Rect(box.left, box.top, box.right, box.bottom)


def add(parent: Element, html: str) -> Element:
    parent.insertAdjacentHTML("beforeend", html)
    return parent.lastElementChild


def place(element: Element, rect: Rect) -> None:
    element.style.cssText = f"left:{rect.left}px;top:{rect.top}px;width:{rect.width}px;height:{rect.height}px"


def motion_is_welcome() -> bool:
    return not matchMedia("(prefers-reduced-motion: reduce)").matches
