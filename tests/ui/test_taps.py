import pytest

from parlour.ui.kit.camera import Rect
from parlour.ui.kit.taps import DoubleTaps, Tap, shortcut_names

BUTTON, CELL = Rect(0, 0, 100, 44), Rect(0, 0, 20, 20)
PLAY = Tap("confirm", BUTTON, (50, 20))
DIGIT = Tap("digit 1", BUTTON, (50, 20), repeats=True)


@pytest.mark.parametrize(
    ("first", "second", "seconds", "slip"),
    [
        (PLAY, PLAY, 0.2, True),
        (PLAY, Tap("reveal", BUTTON, (70, 30)), 0.2, True),
        (PLAY, DIGIT, 0.2, True),
        (PLAY, PLAY, 0.4, False),
        (DIGIT, DIGIT, 0.1, False),
        (Tap("cell 1", CELL, (10, 10)), Tap("cell 2", CELL, (30, 10)), 0.1, False),
        (Tap("write"), Tap("write"), 0.2, True),
        (Tap("slot 1"), Tap("cell 1"), 0.1, False),
        (PLAY, Tap("confirm"), 0.1, False),
    ],
)
def test_what_is_a_slip(first, second, seconds, slip):
    taps = DoubleTaps()
    assert not taps.is_slip(first, 0)
    taps.answered(first, 0)
    assert taps.is_slip(second, seconds) == slip


@pytest.mark.parametrize(
    ("key", "code", "shifted", "meant"),
    [
        ("é", "Digit2", False, "2"),
        ("&", "Digit1", False, "1"),
        ("1", "Digit1", True, "1"),
        ("٧", "Digit7", False, "7"),
        ("7", "Numpad7", False, "7"),
        ("*", "Digit8", True, "*"),
        ("г", "KeyU", False, "u"),
        ("Enter", "NumpadEnter", False, "Enter"),
    ],
)
def test_a_shortcut_is_found_on_any_keyboard(key, code, shifted, meant):
    assert shortcut_names(key, code, shifted)[-1] == meant
