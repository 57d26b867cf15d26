"""Divides the page's code, so that a first table waits only for what it needs.

Code goes in packs, which `starter.packs` imports from. What every visit imports is a pack inside the
wheel, as micropip is slow to unpack many files. Beside the wheel are one for each set of games that shares
some code, one for each language, one for the tutorials, one for a newcomer's first puzzles, one for the
worker, and one for everything else.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from parlour.catalogue import CATALOGUE
from parlour.site.library import imports, module_of, packed
from parlour.site.sources import Files

EVERY_VISIT = ("parlour.browser.page", "parlour.ui.screens.lobby", "parlour.ui.screens.play")
REST, LEARN, STEPS, WORKER = "rest", "learn", "steps", "worker"
INDEX = "parlour_packs/__init__.py"


@dataclass(frozen=True)
class Division:
    homes: dict[str, str]
    """The pack of each source file that is not in the wheel."""
    needs: dict[str, list[str]]
    """The packs of each game, of its first steps, of each language, and of the tutorials."""

    def index(self) -> Files:
        homes = {module_of(path): pack for path, pack in sorted(self.homes.items())}
        return {INDEX: f"HOMES = {homes!r}\n".encode()}

    def wheel(self, compiled: Files) -> Files:
        shared = {path.removesuffix("c") for path in compiled} - {INDEX, *self.homes}
        return {f"{INDEX}c": compiled[f"{INDEX}c"], "parlour_packs/modules.bin": packed(shared, compiled)}

    def packs(self, compiled: Files) -> Files:
        packs: dict[str, list[str]] = {}
        for path, pack in sorted(self.homes.items()):
            packs.setdefault(pack, []).append(path)
        return {f"packs/{name}.bin": packed(paths, compiled) for name, paths in packs.items()}


def divide(modules: Files) -> Division:
    paths = {module_of(path): path for path in modules if path.endswith(".py")}
    shared = _reached(EVERY_VISIT, paths, modules)
    users: dict[str, list[str]] = {name: [] for name in paths.keys() - shared}
    for name, game in CATALOGUE.items():
        roots = (f"parlour.{place.partition(':')[0]}" for place in (game.rules, game.ui))
        for module in _reached(roots, paths, modules) - shared:
            users[module].append(name)
    tutorials = (name for name in paths if name.endswith(".tutorial"))
    for module in _reached(tutorials, paths, modules) - shared:
        users[module] = users[module] or [LEARN]
    steps = {name: _reached(roots, paths, modules) - shared for name, roots in _first_steps().items()}
    for module in set().union(*steps.values()):
        users[module] = users[module] or [STEPS]
    for module in _reached(["parlour.browser.worker"], paths, modules) - shared:
        users[module] = users[module] or [WORKER]
    for module, own in users.items():
        if module.startswith("parlour.locale."):
            own.append(module.rpartition(".")[2])
    homes = {paths[module]: ".".join(own) or REST for module, own in users.items()}
    packs = sorted(set(homes.values()))
    names = sorted({user for own in users.values() for user in own})
    needs = {user: [pack for pack in packs if user in pack.split(".")] for user in names}
    for name, reached in steps.items():
        needs[f"{name}-{STEPS}"] = sorted({homes[paths[module]] for module in reached})
    return Division(homes, needs)


def _first_steps() -> dict[str, list[str]]:
    """For each game whose Play leads a newcomer to puzzles, the modules that find and show one."""
    roots = {}
    for name, game in CATALOGUE.items():
        if game.first_steps:
            kind = game.puzzles[game.first_steps.kind]
            places = "ui.screens.first_steps", "ui.screens.puzzles.screen", kind.rules, kind.ui
            roots[name] = [f"parlour.{place.partition(':')[0]}" for place in places]
    return roots


def _reached(roots: Iterable[str], paths: dict[str, str], modules: Files) -> set[str]:
    """What importing these imports. The engine's late imports count too: a table soon needs its bots."""
    reached: set[str] = set()
    waiting = [*roots, "parlour.locale"]
    while waiting:
        name = waiting.pop()
        waiting += filter(None, [name.rpartition(".")[0]])
        if name in paths and name not in reached:
            reached.add(name)
            eager, lazy = imports(paths[name], modules[paths[name]])
            waiting += eager | (lazy if name.startswith(("parlour.games.", "markupsafe")) else set())
    return reached
