import pytest

from parlour.ui.kit.parts import Abridger, steady

ONE, TWO = '<div id="board"><i>1</i></div>', '<div id="board"><i>2</i></div>'
SAME = '<div id="board" data-same></div>'


def frames(*parts):
    abridger = Abridger()
    return [abridger.abridge(f"<p>{steady(part) if part else ''}</p>")[3:-4] for part in parts]


def test_a_part_is_sent_whole_only_when_it_has_changed():
    assert frames(ONE, ONE, ONE, TWO, TWO, ONE) == [ONE, SAME, SAME, TWO, SAME, ONE]


def test_a_part_that_left_the_page_comes_back_whole():
    assert frames(ONE, None, ONE) == [ONE, "", ONE]


@pytest.mark.parametrize("part", ["<div>1</div>", '<div class="x"><i id="inner"></i></div>'])
def test_a_part_must_begin_with_its_own_id(part):
    with pytest.raises(AssertionError, match="id"):
        frames(part)
