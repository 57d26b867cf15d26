from parlour.catalogue import CATALOGUE
from parlour.site.packs import EVERY_VISIT, REST, WORKER, divide


def test_code_goes_with_those_who_need_it():
    def path(module):
        return module.replace(".", "/") + ".py"

    dwarf, tokyo = (f"parlour.{CATALOGUE[game].ui.partition(':')[0]}" for game in ("yellow-dwarf", "tokyo"))
    sources = {
        EVERY_VISIT[0]: "import parlour.common\ndef later():\n    import parlour.feature",
        dwarf: "import parlour.both, parlour.common",
        tokyo: "from parlour import both",
        "parlour.browser.worker": "import parlour.both, pickle",
        "pickle": "",
        "parlour.both": "",
        "parlour.common": "",
        "parlour.feature": "",
        "parlour.locale.es": "",
    }
    division = divide({path(module): text.encode() for module, text in sources.items()})
    assert division.homes == {
        path(dwarf): "yellow-dwarf",
        path(tokyo): "tokyo",
        path("parlour.both"): "yellow-dwarf.tokyo",
        path("parlour.browser.worker"): WORKER,
        path("pickle"): WORKER,
        path("parlour.feature"): REST,
        path("parlour.locale.es"): "es",
    }
    assert division.needs["tokyo"] == ["tokyo", "yellow-dwarf.tokyo"]
