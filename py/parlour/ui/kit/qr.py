"""QR codes, for a link that goes from a screen or a sheet of paper to a phone."""

import re
from functools import lru_cache

from markupsafe import Markup
from qrcodegen import QrCode, QrSegment

LONGEST = 2953
"""The most bytes that a code holds."""
MARGIN = 4
"""The blank border that the standard asks for, in squares."""
_SHORT = 200


@lru_cache(maxsize=16)
def qr_svg(text: str, label: str) -> Markup:
    """The text as a code, black on white in any theme. It has the class `qr`, and is as wide as its box.

    `label` is its spoken name. Raises ValueError if the text has more than `LONGEST` bytes.
    """
    # Trying all eight masks is most of the work. Long texts are compressed data, which any mask suits.
    mask = -1 if len(text) <= _SHORT else 2
    code = QrCode.encode_segments([QrSegment.make_bytes(text.encode())], QrCode.Ecc.LOW, mask=mask)
    span = range(code.get_size())
    rows = ("".join("#" if code.get_module(x, y) else " " for x in span) for y in span)
    path = "".join(
        f"M{run.start() + MARGIN} {y + MARGIN}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
    return Markup(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}" shape-rendering="crispEdges">'
        '<path d="M0 0h{0}v{0}H0z" fill="#fff"/><path d="{2}" fill="#000"/></svg>'
    ).format(len(span) + 2 * MARGIN, label, path)
