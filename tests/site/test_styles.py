import re
from pathlib import Path

SHEETS = sorted((Path(__file__).parents[2] / "css").glob("*.css"))


def test_no_rule_styles_the_descendants_of_a_has():
    """One such rule makes the browser restyle a whole board whenever any text changes. Use a class."""
    costly = re.compile(r":has\([^()]*\)+[^\s,{]*\s+[^\s,{]")
    assert costly.search(".hand:not(:has(.advised)) .card {")
    assert SHEETS
    lines = (line for sheet in SHEETS for line in sheet.read_text(encoding="utf-8").splitlines())
    assert [line for line in lines if costly.search(line)] == []
