"""Reading aloud, with a stand-in for the browser's voices."""

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, SMALL_PHONE, axe
from tests.browser.layout import Easel, misfits
from tests.ui.tour import endings, frames, sit_at, tables

VOICES = """{
  window.said = [];
  window.voices = [{voiceURI: "far", lang: "en-GB", localService: false, default: true}];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices,
    speak: words => said.push([words.text, words.voice.voiceURI, words.lang]),
    cancel() { said.length = 0 },
  }});
}"""
ARRIVAL = """() => {
  voices.push({voiceURI: "near", lang: "en_US", localService: true, default: false});
  speechSynthesis.onvoiceschanged(new Event("voiceschanged"));
}"""
BOXES = """() => [...document.querySelectorAll("#app :is(p, span, button)")]
  .map(part => part.getBoundingClientRect().toJSON())"""
TOGGLE_VOICE = "document.documentElement.toggleAttribute('data-voice')"
TOKYO_LEAD = """() => document.querySelector("#tk-readout p").getBoundingClientRect().left
  - document.querySelector("#read-table .icon").getBoundingClientRect().right"""


def test_only_a_voice_on_the_device_reads_even_if_it_comes_late(visitor):
    page = visitor.open(
        "#/qwirkle?seed=3", viewport=SMALL_PHONE, before=lambda page: page.add_init_script(VOICES)
    )
    page.wait_for_selector("#q-seat-0[aria-current]")
    page.wait_for_function("() => 'onvoiceschanged' in speechSynthesis")
    button = page.locator("#read-table")
    expect(button).to_be_hidden()
    page.evaluate(ARRIVAL)
    button.click()
    button.click()
    assert page.evaluate("said") == [[page.inner_text("#q-status").strip(), "near", "en-US"]]
    assert axe(page) == []
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector(".lobby")
    assert page.evaluate("said") == []


def test_no_table_moves_when_a_voice_is_found(visitor):
    easel = Easel(visitor)
    for name, frame in frames(tables):
        for viewport in SMALL_PHONE, DESKTOP:
            page = easel.show(frame, 100, viewport)
            boxes = page.evaluate(BOXES)
            page.evaluate(TOGGLE_VOICE)
            assert page.is_visible("#read-table")
            assert page.evaluate(BOXES) == boxes, (name, viewport)
            assert not name.startswith("tokyo") or page.evaluate(TOKYO_LEAD) >= 0
            page.evaluate(TOGGLE_VOICE)


def test_long_sentences_are_whole_beside_the_button(visitor):
    def long_sentences(visit):
        sit_at(visit, "qwirkle-2")
        yield "at rest"
        visit.tap("slot 5")
        yield "fits nowhere"
        sit_at(visit, "tokyo-proving")
        yield "proving"

    easel, stops = Easel(visitor), dict(frames(long_sentences, "uk"))
    rack = easel.show(stops["at rest"], 100, SMALL_PHONE).locator("#q-rack").bounding_box()
    assert misfits(easel.show(stops["fits nowhere"], 100, SMALL_PHONE)) == []
    assert easel.page.locator("#q-rack").bounding_box() == rack
    assert misfits(easel.show(stops["proving"], 100, SMALL_PHONE[::-1])) == []

    pride = easel.show(dict(frames(endings, "uk"))["qwirkle > ending"], 200, PHONE).locator(".pride > span")
    width = pride.bounding_box()["width"]
    pride.evaluate("words => (words.style = 'overflow-wrap: normal; hyphens: none')")
    assert pride.bounding_box()["width"] == width
