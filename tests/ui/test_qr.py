import re

import pytest
import zxingcpp

from parlour.ui.kit.qr import LONGEST, qr_svg
from tests.ui.harness import Markup

SCALE = 3


def scanned(html):
    """What another maker's reader finds in the code on a page."""
    elements = Markup(str(html)).elements
    at = next(n for n, element in enumerate(elements) if element.get("class") == "qr")
    side = SCALE * int(elements[at]["viewbox"].split()[-1])
    pixels = bytearray(b"\xff" * side**2)
    for run in re.findall(r"M(\d+) (\d+)h(\d+)", elements[at + 2]["d"]):
        x, y, width = (SCALE * int(number) for number in run)
        for row in range(y, y + SCALE):
            pixels[row * side + x : row * side + x + width] = bytes(width)
    return zxingcpp.read_barcode(memoryview(pixels).cast("B", (side, side))).text


@pytest.mark.parametrize(
    "text", ["https://example.org/#/tokyo?seed=7", "https://пример.org/#/", "aZ-_9" * 400]
)
def test_a_code_reads_back(text):
    assert scanned(qr_svg(text, "Link")) == text


def test_the_label_stays_text():
    assert Markup(qr_svg("a", '"><b>')).elements[0]["aria-label"] == '"><b>'


def test_too_long_a_text_is_refused():
    with pytest.raises(ValueError):
        qr_svg("a" * (LONGEST + 1), "Link")
