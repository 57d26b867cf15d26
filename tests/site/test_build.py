import gzip
import json
import re
from functools import cache

import pytest

from parlour.catalogue import CATALOGUE
from parlour.site import archives, bytecode, downloads, linking, sources, wasm_gc, wheels
from parlour.site.errors import SiteError
from parlour.ui.kit.i18n import LANGUAGES
from starter.packs import opened


def named(site, name):
    [content] = (content for path, content in site.items() if path.endswith(name))
    return content


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_first_table_waits_for_six_megabytes_at_most(site, game):
    page = json.loads(re.search(r"const SITE = (.*?);</script>", site["index.html"].decode())[1])
    needed = {*page["needs"][game], *page["needs"].get(f"{game}-steps", ()), *page["needs"]["uk"]}
    packs = [f"{page['app']}/packs/{name}.bin" for name in needed]
    paths = ["index.html", f"{page['app']}/parlour.css", *page["scripts"], *page["sizes"], *packs]
    assert sum(gzipped(site[path]) for path in paths) <= 6_000_000


@cache
def gzipped(content):
    return len(gzip.compress(content, 6))


def test_no_name_is_one_that_jekyll_drops(site):
    assert [path for path in site if re.search(r"(^|/)[_.]", path)] == [".nojekyll"]


def test_the_wheel_holds_compiled_code_and_needs_no_index(site):
    wheel = archives.unzipped(named(site, wheels.NAME))
    shared = opened(wheel["parlour_packs/modules.bin"])
    assert {"parlour.browser.page", "htpy", "markupsafe._native"} < set(shared)
    assert [name for name in shared if re.search(r"\.(tokyo\.|review\.|locale\.uk|site\.)", name)] == []
    assert len([path for path in wheel if ".dist-info/" not in path]) == 2
    assert b"Requires-Dist" not in named(wheel, "METADATA")


def test_the_service_worker_lists_every_file_with_its_hash(site):
    listed = json.loads(re.search(rb"const FILES = (.*?);", site["sw.js"], re.DOTALL)[1])
    assert set(listed) == set(site) - {"sw.js", ".nojekyll"}
    assert all(listed[path] == downloads.integrity(site[path]) for path in listed if ".html" not in path)


def test_the_style_sheets_load_in_their_stated_order(site):
    joined, sheets = named(site, "parlour.css"), sources.files(sources.ROOT / "css", "*.css")
    order = ["tokens.css", "shell.css", "tour.css", "qwirkle.css", "qwirkle-cards.css", "tokyo-table.css"]
    places = [joined.index(sheets[name]) for name in order]
    assert places == sorted(places)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manifest_has_what_installing_needs(site, language):
    manifest = json.loads(site[f"manifest-{language}.webmanifest"])
    assert (manifest["lang"], manifest["display"], manifest["start_url"]) == (language, "standalone", "./")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        png = site[icon["src"]]
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_all_that_is_shipped_has_its_licence(site):
    titles = re.findall(r"^={78}\n(\S+)", site["licences.txt"].decode("utf-8-sig"), re.MULTILINE)
    shipped = {
        "Parlour",
        "pyodide",
        "Python",
        "@pyscript/core",
        "idiomorph",
        "micropip",
        "htpy",
        "markupsafe",
    }
    assert shipped <= set(titles)


def test_a_syntax_error_is_named_by_file_and_line(site):
    with pytest.raises(SiteError, match=r"cannot compile parlour/oops\.py, line 2"):
        bytecode.compiled({"parlour/oops.py": b"\ndef"}, library=named(site, "python_stdlib.zip"))


@pytest.mark.parametrize(
    ("script", "old", "new"),
    [
        ("pyodide.mjs", b"try{let e=await WebAssembly", b"try{let t=await WebAssembly"),
        ("pyodide.asm.mjs", b"function getPyEMTrampolinePtr", b"function getTrampoline"),
        ("pyodide.asm.mjs", b"var INT53_MAX", b"new WebAssembly.Module(another);var INT53_MAX"),
    ],
)
def test_the_build_stops_at_a_pyodide_that_may_use_wasm_gc_elsewhere(script, old, new):
    pyodide = downloads.package("pyodide")
    with pytest.raises(SiteError, match=f"{script} of pyodide .* iPhones"):
        wasm_gc.with_switch(pyodide | {script: pyodide[script].replace(old, new)})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"updateGOT(origExports);", b"updateGOT(exports);"),
        (b"if(entry.value==-1){var value", b"if(-1==entry.value){var value"),
        (b"function assignWasmExports(", b"function nameExports("),
        (b'"]=wasmExports["', b'"]=exports["'),
    ],
)
def test_the_build_stops_at_a_pyodide_that_links_in_another_way(old, new):
    pyodide = downloads.package("pyodide")
    assert old in pyodide[linking.SCRIPT]
    with pytest.raises(SiteError, match=r"not as site/linking\.py expects"):
        linking.without_extensions(pyodide | {linking.SCRIPT: pyodide[linking.SCRIPT].replace(old, new)})


def test_pyodide_keeps_the_name_of_each_c_function_that_a_script_mentions(site):
    def given(script):
        return set(re.findall(rb'Module\["(_\w+)"\]=wasmExports', script))

    dropped = given(downloads.package("pyodide")[linking.SCRIPT]) - given(named(site, linking.SCRIPT))
    scripts = (file for path, file in site.items() if re.search(r"/(pyodide|static)/.*\.m?js$", path))
    assert len(dropped) > 4000
    # The C name of one function can be the JavaScript name of another, as with _environ.
    in_javascript = re.sub(rb'wasmExports\["\w+"\]', b"", b" ".join(scripts))
    assert dropped & set(re.findall(rb"\w+", in_javascript)) == set()
    assert b"updateGOT(origExports)" not in named(site, linking.SCRIPT)


def test_the_library_is_one_pack_and_has_nothing_that_python_can_start_without(site):
    library = archives.unzipped(named(site, "python_stdlib.zip"))
    loose = {"encodings", "sitecustomize.pyc", "starter", "types.pyc"}
    assert {path.partition("/")[0] for path in library} == loose
    modules = opened(library["starter/modules.bin"]).keys()
    assert {"asyncio", "micropip.transaction", "micropip._vendored"} < modules
    assert modules.isdisjoint(["ssl", "lzma", "os", "pickle"])
