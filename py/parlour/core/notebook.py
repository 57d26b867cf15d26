"""How a match or a board shows itself in a notebook, though the engine knows nothing of drawing."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawn:
    """Jupyter and its kin call `_repr_svg_` on what a cell returns."""

    pen: ClassVar[Callable[[Any], str]]
    """`parlour.svg`, which the package hands down when it is imported."""

    def _repr_svg_(self) -> str | None:
        try:
            return Drawn.pen(self)
        except ModuleNotFoundError:  # a bare checkout plays, but drawing needs htpy
            return None
