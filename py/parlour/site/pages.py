"""index.html and embed.html, filled in.

A source page marks each place as `<!-- build:NAME -->...<!-- /build -->`. What stands between the marks
is what a visitor to an unbuilt checkout sees.
"""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

import htpy as h

from parlour.catalogue import CATALOGUE, load
from parlour.site import sources, wheels, words
from parlour.site.imprint import description
from parlour.site.sources import Files
from parlour.ui.api.catalogue import BOXES, title_of
from parlour.ui.kit.i18n import LANGUAGES, speaking
from parlour.ui.kit.widgets import top_bar
from parlour.ui.screens.lobby import lobby

_PLACE = re.compile(r"<!-- build:(\w+) -->(?:(?!<!-- build:).)*?<!-- /build -->", re.DOTALL)
# What a first start does not ask for along with the rest.
_LATER = re.compile(r"/packs/|/static/(python|worker)\.js|\.css$")
_ICONS = """<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/icon-180.png">"""


def index(
    release: str, runtime: str, app: str, files: Files, needs: dict[str, list[str]], meta: dict[str, str]
) -> str:
    """The page of a release whose `files` lie in the folders `runtime` and `app`. `needs` names packs."""
    first = {path: file for path, file in files.items() if not _LATER.search(path)}
    scripts = [path for path in first if path.endswith((".js", ".mjs"))]
    site = {
        "release": release,
        "runtime": runtime,
        "app": app,
        "wheel": wheels.NAME,
        "packs": [PurePosixPath(path).stem for path in files if "/packs/" in path],
        "needs": needs,
        "pyscript": f"./{runtime}/pyscript/core.js",
        "scripts": scripts,
        "sizes": {path: len(file) for path, file in first.items() if path not in scripts},
        "titles": _each_language(titles),
        "words": _each_language(words.guard),
    }
    # PyScript asks for every plug-in for MicroPython too, unless told not to, and the site ships none.
    no_plugins = json.dumps({"plugins": tomllib.loads(sources.text("pyscript.toml"))["plugins"]})
    boot = sources.text("css/boot.css")
    lobbies = _each_language(lambda: str(lobby({})))
    tags = "".join(f"{h.meta(name=name, content=text)}\n" for name, text in meta.items() if text)
    return fill(
        "index.html",
        head=f'{tags}{_head(site, boot)}\n<link rel="stylesheet" href="{app}/parlour.css">',
        lobby=lobbies.pop("en"),
        start="\n".join(
            [
                *(f'<template id="lobby-{code}">{text}</template>' for code, text in lobbies.items()),
                f'<script type="py" src="{app}/py/main.py" config="{app}/pyscript.toml"></script>',
                f"<mpy-config hidden>{no_plugins}</mpy-config>",
                *(f'<template id="empty-{game}">{_empty_table(game)}</template>' for game in CATALOGUE),
                _script("code.js"),
                _script("tour.js"),
                _script("still.js"),
                _script("boot.js"),
                _script("offline.js"),
            ]
        ),
    )


def embed() -> str:
    site = {
        "pictures": list(BOXES),
        "words": _each_language(lambda: {**words.poster(), "titles": titles()}),
    }
    page = fill("embed.html", head=_head(site, ""), start=_script("poster.js"))
    # A post may fetch this page once for each embed, so it goes without its comments and indents.
    return re.sub(r"^ *(//.*\n)?", "", page, flags=re.MULTILINE)


def titles() -> dict[str, str]:
    return {game: title_of(game, {}) for game in CATALOGUE}


def manifests() -> Files:
    """The web app manifest in each language. They share a start address, so they are one app."""
    manifest = json.loads(sources.text("static/manifest.webmanifest"))
    return {
        f"manifest-{code}.webmanifest": json.dumps(manifest | {"lang": code, "description": text}).encode()
        for code, text in _each_language(description).items()
    }


def _each_language(make: Callable[[], Any]) -> dict[str, Any]:
    made = {}
    for language in LANGUAGES:
        with speaking(language):
            made[language] = make()
    return made


def _head(site: dict[str, Any], style: str) -> str:
    """The guard is written into the page, so that it can speak even when nothing else arrives."""
    data = json.dumps(site, ensure_ascii=False).replace("<", "\\u003c")
    return f"<script>const SITE = {data};</script>\n{_script('look.js')}\n<style>\n{style}</style>\n{_ICONS}"


def _script(name: str) -> str:
    return f"<script>\n{sources.text(f'static/{name}')}</script>"


def fill(page: str, **places: str) -> str:
    return _PLACE.sub(lambda found: places[found[1]], sources.text(page))


def _empty_table(game: str) -> str:
    """A game that declares none has a bare cloth."""
    drawing = CATALOGUE[game].empty_table
    steps = bool(CATALOGUE[game].first_steps)
    cloth = h.div(".table", aria_hidden="true", data_first_steps=steps)[drawing and load(drawing)()]
    return str(h.div(".play")[top_bar(""), h.main(".stage")[cloth]])
