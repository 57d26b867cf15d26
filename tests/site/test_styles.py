import re
from pathlib import Path

from parlour.site.build import late_sheets, style_sheets

ROOT = Path(__file__).parents[2]
SHEETS = sorted((ROOT / "css").glob("*.css"))


def test_no_rule_styles_the_descendants_of_a_has():
    """One such rule makes the browser restyle a whole board whenever any text changes. Use a class."""
    costly = re.compile(r":has\([^()]*\)+[^\s,{]*\s+[^\s,{]")
    assert costly.search(".hand:not(:has(.advised)) .card {")
    assert SHEETS
    lines = (line for sheet in SHEETS for line in sheet.read_text(encoding="utf-8").splitlines())
    assert [line for line in lines if costly.search(line)] == []


def test_no_rule_searches_the_whole_page():
    """It would do so again at every tap. Name each step with `>`, or the screen that the rule is for."""
    costly = re.compile(r"(html|body|:root|#app)\)?:has\((?!>)")
    assert costly.search(":is(html, #app):has(.onward) {")
    for_print = re.compile(r"^@media print \{$.*?^\}", re.DOTALL | re.MULTILINE)
    on_screen = (for_print.sub("", sheet.read_text(encoding="utf-8")) for sheet in SHEETS)
    assert [line for text in on_screen for line in text.splitlines() if costly.search(line)] == []


def test_colours_work_in_the_oldest_browsers_and_both_dark_themes_agree():
    texts = {sheet.name: sheet.read_text(encoding="utf-8") for sheet in SHEETS}
    assert [name for name, text in texts.items() if "light-dark(" in text] == []
    chosen, by_the_system = re.findall(r"\n  :root[^{]* \{\n([^}]*)", texts["tokens.css"])
    assert chosen == by_the_system


def test_every_sheet_is_declared_and_so_has_its_place_in_the_order():
    assert sorted([*style_sheets(), *late_sheets(), "boot.css"]) == [sheet.name for sheet in SHEETS]


def test_a_property_has_its_prefix_where_the_oldest_safari_or_chrome_needs_one():
    """The list is from MDN's compatibility data, for Safari 16.4 and Chrome 112."""
    names = (
        r"backdrop-filter|box-decoration-break|hyphens|hyphenate-character|initial-letter|line-clamp|mask"
        r"|mask-(?:clip|image|origin|position|repeat|size)|print-color-adjust|ruby-position|text-size-adjust"
        r"|user-select"
    )
    files = [*SHEETS, *ROOT.glob("*.html"), *ROOT.glob("static/*.html")]
    found = [
        (file.name, declaration, f"-webkit-{declaration}" in block)
        for file in files
        for block in re.findall(r"\{[^{}]*\}", file.read_text(encoding="utf-8"))
        for declaration in re.findall(rf"(?<![\w-])(?:{names}):[^;}}]*", block)
    ]
    assert found
    assert [(name, declaration) for name, declaration, prefixed in found if not prefixed] == []
