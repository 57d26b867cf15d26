"""Every regular expression of ours, the texts that are worst for it, and the steps that it takes on them.

The steps are those of a plain backtracking matcher, which tries things in the order that `re` does.
"""

import ast
import re
from importlib import import_module
from itertools import islice
from pathlib import Path
from re import _compiler, _parser
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
ANCHORED = {"match", "fullmatch"}
SEARCHING = {"search", "sub", "subn", "split", "findall", "finditer"}
REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)
LOOKS = (_parser.ASSERT, _parser.ASSERT_NOT)


class Usage(NamedTuple):
    place: str
    pattern: re.Pattern
    searches: bool = True
    """Whether it is tried at every place in a text, and not only at the start."""


def in_python():
    trees = {
        path: ast.parse(text)
        for path in sorted((ROOT / "py").rglob("*.py"))
        if "re." in (text := path.read_text("utf-8"))
    }
    for path, tree in trees.items():
        nodes = list(ast.walk(tree))
        names = {node.value: ast.unparse(node.targets[0]) for node in nodes if isinstance(node, ast.Assign)}
        uses = {
            ast.unparse(node)
            for node in nodes
            if isinstance(node, ast.Attribute) and node.attr in ANCHORED | SEARCHING
        }
        for call in nodes:
            match call:
                case ast.Call(ast.Attribute(ast.Name("re"), how)) if how in {
                    "compile",
                    *ANCHORED,
                    *SEARCHING,
                }:
                    module = ".".join(path.relative_to(ROOT / "py").with_suffix("").parts)
                    flags = [
                        each
                        for each in (*call.args, *(word.value for word in call.keywords))
                        if re.match(r"re\.[A-Z]", ast.unparse(each))
                    ]
                    given = (
                        eval(ast.unparse(each), vars(import_module(module)))
                        for each in (call.args[0], *flags)
                    )
                    ways = {way for way in ANCHORED | SEARCHING if f"{names.get(call)}.{way}" in uses} or {
                        how
                    }
                    yield Usage(
                        f"{path.relative_to(ROOT)}:{call.lineno}", re.compile(*given), not ways <= ANCHORED
                    )


def in_scripts():
    """Ours use only what Python reads in the same way."""
    body = r"(?:\\.|\[(?:\\.|[^]\\\n])*\]|[^/[\\\n])+"
    literal = rf"(?:[=(,:?!&|]|return)\s*/(?!\*)({body})/([a-z]*)(?=[.,;)])"
    for path in sorted((ROOT / "static").glob("*.js")):
        text = path.read_text("utf-8")
        for found in re.finditer(literal, text):
            flags = sum(re.RegexFlag[letter.upper()] for letter in found[2] if letter in "ims")
            line = text.count("\n", 0, found.start(1)) + 1
            yield Usage(f"{path.relative_to(ROOT)}:{line}", re.compile(found[1], flags))


class Backtracker:
    BUDGET = 200_000

    def __init__(self, usage):
        self.usage, self._tests = usage, {}
        source = usage.pattern.pattern
        source = source if isinstance(source, str) else source.decode("latin-1")
        self._tree = _parser.parse(source, usage.pattern.flags)
        self._letters = sorted({*source, *"a0 \n!é"})

    def worst_texts(self):
        """Each is a start, a part to repeat, and an end that makes the pattern fail or not."""
        pumps = {pump for full in (False, True) for pump in self._pumps(self._tree, "", full)}
        return [(start, part, end) for start, part in sorted(pumps) if part for end in ("", "\0")]

    def is_linear_on(self, start, part, end):
        """Twelve more repeats must cost no more than the twelve before them."""
        few, more, most = (self.steps(start + part * count + end) for count in (12, 24, 36))
        return most <= self.BUDGET and most - more <= 1.1 * (more - few)

    def steps(self, text):
        self._text, self._steps, at = text, 0, 0
        while at <= len(text):
            ends = self._ends(list(self._tree), at, self.usage.pattern.flags)
            if not self.usage.searches:
                list(ends)
                break
            at = max(at + 1, next(ends, 0))
        return self._steps

    def _ends(self, nodes, at, flags):
        """Where a match of the nodes may end, in the order tried."""
        if not nodes:
            yield at
            return
        for middle in self._node_ends(nodes[0], at, flags):
            yield from self._ends(nodes[1:], middle, flags)

    def _node_ends(self, node, at, flags):
        self._steps += 1
        kind, value = node
        if self._steps > self.BUDGET:
            return
        if kind is _parser.SUBPATTERN:
            yield from self._ends(list(value[3]), at, (flags | value[1]) & ~value[2])
        elif kind is _parser.BRANCH:
            for branch in value[1]:
                yield from self._ends(list(branch), at, flags)
        elif kind in REPEATS:
            least, most, body = value
            # A bound costs a constant factor. It is made small, so that short texts get past it.
            most = most if most == _parser.MAXREPEAT else min(most, least + 3)
            ends = self._repeats(list(body), least, most, kind is _parser.MIN_REPEAT, at, flags)
            yield from islice(ends, 1 if kind is _parser.POSSESSIVE_REPEAT else None)
        elif kind is _parser.ATOMIC_GROUP:
            yield from islice(self._ends(list(value), at, flags), 1)
        elif kind in LOOKS and value[0] > 0:
            if (next(self._ends(list(value[1]), at, flags), None) is None) == (kind is _parser.ASSERT_NOT):
                yield at
        elif found := self._test(node, flags).match(self._text, at):
            yield found.end()

    def _repeats(self, body, least, most, lazy, at, flags):
        if lazy and least <= 0:
            yield at
        for middle in self._ends(body, at, flags) if most else ():
            if middle > at or least > 0:
                yield from self._repeats(body, least - 1, most - 1, lazy, middle, flags)
        if not lazy and least <= 0:
            yield at

    def _test(self, node, flags):
        """One letter, one anchor or one look behind, which `re` itself can judge."""
        if (key := (id(node), flags)) not in self._tests:
            state = _parser.State()
            state.flags = flags
            self._tests[key] = _compiler.compile(_parser.SubPattern(state, [node]))
        return self._tests[key]

    def _pumps(self, nodes, start, full):
        """For each repeat without a bound, the ways to stay in it, and to enter it again and again."""
        for node in nodes:
            for body in _bodies(node):
                if node[0] in REPEATS and node[1][1] == _parser.MAXREPEAT:
                    for part in self._samples(body, full):
                        yield from [(start, part), ("", start + part), ("", start)]
                yield from self._pumps(body, start, full)
            start += self._samples([node], full)[0]

    def _samples(self, nodes, full):
        """Short texts that match, with or without the optional parts. They vary one node at a time."""
        choices = [self._node_samples(node, full) or [""] for node in nodes]
        usual = [each[0] for each in choices]
        varied = ([*usual[:at], one, *usual[at + 1 :]] for at, each in enumerate(choices) for one in each)
        return list(dict.fromkeys(map("".join, [usual, *varied])))

    def _node_samples(self, node, full):
        kind, value = node
        if kind in (*LOOKS, _parser.AT):
            return []
        if kind is _parser.LITERAL:
            return [chr(value)]
        if bodies := _bodies(node):
            times = max(value[0], full) if kind in REPEATS else 1
            return [text * times for body in bodies for text in self._samples(body, full)]
        test = self._test(node, self.usage.pattern.flags)
        fitting = (letter for letter in self._letters if test.match(letter))
        # One letter stands for all, and so does one digit.
        return list({letter.isdigit() if letter.isalnum() else letter: letter for letter in fitting}.values())


def _bodies(node):
    kind, value = node
    if kind is _parser.BRANCH:
        return value[1]
    if kind is _parser.ATOMIC_GROUP:
        return [value]
    return [value[-1]] if kind in (_parser.SUBPATTERN, *REPEATS, *LOOKS) else []
