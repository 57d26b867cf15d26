"""Turns an SVG picture into a PNG, which only the browser can."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from js import document
from pyodide.ffi import create_once_callable

SHARPNESS = 2
"""Pixels to each unit of the picture, so that it is crisp on a phone."""


def png_of(svg: str, done: Callable[[Any], None]) -> None:
    """`done` gets a Blob."""
    image, canvas = document.createElement("img"), document.createElement("canvas")

    def draw(_nothing: object = None) -> None:
        canvas.width, canvas.height = SHARPNESS * image.naturalWidth, SHARPNESS * image.naturalHeight
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
        canvas.toBlob(create_once_callable(done), "image/png")

    image.src = f"data:image/svg+xml,{quote(svg)}"
    image.decode().then(draw)
