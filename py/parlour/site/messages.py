"""Keeps the catalogues in step with the source: `python -m parlour.site.messages`, or `make messages`."""

import ast
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract, extract_from_dir
from babel.messages.pofile import read_po, write_po

from parlour.ui.kit.i18n import LANGUAGES

PACKAGE = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def in_source() -> Catalog:
    """Every message in the package, with the files that use it."""
    template = Catalog()
    for file, _line, message, comments, context in extract_from_dir(PACKAGE, comment_tags=["Translators:"]):
        template.add(message, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE).as_posix(), 0
        for _line, message, _comments, context in extract("python", _in_f_strings(path)):
            template.add(message, locations=[place], context=context)
    return template


def _in_f_strings(path: Path) -> BytesIO:
    """The expressions between braces, which Babel does not see before Python 3.12."""
    nodes = ast.walk(ast.parse(path.read_bytes()))
    found = (ast.unparse(node.value) for node in nodes if isinstance(node, ast.FormattedValue))
    return BytesIO("\n".join(found).encode())


def path_of(code: str) -> Path:
    return PACKAGE / "locale" / f"{code}.po"


def stored(code: str) -> Catalog:
    return read_po(BytesIO(path_of(code).read_bytes())) if path_of(code).exists() else Catalog(code)


def store(code: str, catalogue: Catalog) -> None:
    """Write a catalogue without dates or line numbers, so that it changes only when a message does."""
    body = BytesIO()
    write_po(body, catalogue, width=110, omit_header=True, ignore_obsolete=True, include_lineno=False)
    fields = [
        f"Language: {code}",
        f"Plural-Forms: {catalogue.plural_forms}",
        "Content-Type: text/plain; charset=utf-8",
    ]
    header = [catalogue.header_comment, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields)]
    path_of(code).write_bytes("\n".join([*header, "", ""]).encode() + body.getvalue().rstrip() + b"\n")


def main() -> None:
    template = in_source()
    for code in TRANSLATED:
        catalogue = stored(code)
        catalogue.update(template, no_fuzzy_matching=True)
        store(code, catalogue)
        missing = sum(not any(message.string or "") for message in catalogue if message.id)
        print(f"{path_of(code).name}: {missing} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
