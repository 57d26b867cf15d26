import parlour
from parlour.games.yellow_dwarf.cards import STAKES
from parlour.ui.games.yellow_dwarf.words import card_name
from tests.browser.harness import PHONE, SMALL_PHONE, axe, reload
from tests.ui.yellow_dwarf.playing import OPERA_SEED

INSTANT = {"pace": "instant"}
PLAYABLE = ".yd-card:not([aria-disabled])"
CORNER = {"x": 15, "y": 15}

# What is off the screen, too small to touch, or covered where a finger would land.
MISFITS = """() => [...document.querySelectorAll(".yd-card, .yd .button, .yd-seat, .yd-board > svg, .yd-run")]
  .filter(element => {
    const box = element.getBoundingClientRect();
    if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1) return true;
    if (!element.matches("button")) return box.height < (element.matches("svg") ? 110 : 30);
    const hit = (x, y) => element.contains(document.elementFromPoint(box.left + x, box.top + y));
    return box.width < 43.9 || !hit(22, 2) || !hit(22, 36);
  }).map(element => element.id || element.outerHTML.slice(0, 40))"""

# Every card that the page ever names or draws, even for a moment. The sprites hold the whole deck.
WATCH_CARDS = """() => {
  const cards = /(?<=[- ])(10|[2-9AJQK])[CDHS](?=")|\\w+ of (clubs|diamonds|hearts|spades)/g;
  const parts = () => [...document.body.children].filter(part => part.id !== "sprites");
  const look = () => seen.push(...new Set(parts().flatMap(part => part.outerHTML.match(cards) ?? [])));
  window.seen = [];
  new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true});
  look();
}"""


def address(seats, seed, more=""):
    return f"#/yellow-dwarf?seats={seats}&seed={seed}{more}"


def next_control(page, *selectors):
    control = page.locator(", ".join(selectors)).first
    control.wait_for()
    return control


def axe_both_ways(page):
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function("document.getAnimations().length === 0")
        found += axe(page)
    return found


def test_a_whole_match_by_touch(open_page):
    seats = "person,easy,medium,easy,medium"
    page = open_page(address(seats, 2, "&chips=100&target=250"), viewport=PHONE, touch=True, settings=INSTANT)
    deals = 0
    while True:
        control = next_control(page, PLAYABLE, "#yd-deal", "#rematch")
        name = control.get_attribute("id")
        if name == "rematch":
            break
        if name == "yd-deal":
            deals += 1
            assert page.locator("#yd-account .yd-receipt").count() == 5
            if deals == 1:
                account = page.inner_text("#yd-account")
                reload(page)
                assert page.inner_text("#yd-account") == account
                assert axe_both_ways(page) == []
        control.tap(position=CORNER)

    assert deals >= 1
    scores = [int(score) for score in page.locator(".ranking strong").all_inner_texts()]
    boxes = [
        int(chips)
        for chips in page.locator(".yd-board g[id^=yd-box] > g:first-of-type text").all_text_contents()
    ]
    assert sum(scores) + sum(boxes) == 5 * 100
    assert page.locator("#ending .yd-receipt").count() == 5
    assert axe(page) == []


def test_a_pass_and_play_round_by_keyboard_never_has_another_hand_in_the_page(open_page):
    match = parlour.new_match("yellow-dwarf", players=6, seed=5)
    page = open_page(address(",".join(["person"] * 6), 5), settings=INSTANT)
    page.evaluate(WATCH_CARDS)

    def assert_only_shown(hand):
        public = {*hand, *STAKES, *(play.card for play in match.view(None).plays)}
        seen, on_show = page.evaluate(
            "[seen.splice(0), [...document.querySelectorAll('.yd-card')].map(e => e.id)]"
        )
        assert set(seen) <= {*public, *map(card_name, public)}
        assert set(on_show) <= {f"yd-card-{card}" for card in hand}
        return seen

    names = "Fox", "Monkey", "Mouse", "Bear", "Elephant", "Dog", "Cat", "Rabbit"
    holder, hand_overs = None, 0
    while not (view := match.view(match.to_move)).settled:
        if view.seat != holder:
            page.wait_for_selector("#reveal")
            assert page.inner_text("#awaited") == f"Pass the device to {names[view.seat]}"
            assert page.locator(".yd-card").count() == 0
            assert_only_shown(() if holder is None else match.view(holder).hand)
            page.press("#reveal", "Enter")
            holder, hand_overs = view.seat, hand_overs + 1
        page.wait_for_selector(f"#yd-card-{view.playable[0]}:focus")
        assert set(assert_only_shown(view.hand)) >= set(view.hand)
        page.keyboard.press("Enter")
        match.play(view.playable[0])

    assert hand_overs > 6
    page.wait_for_selector("#yd-account:focus")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("#reveal")
    assert page.locator(".yd-card, .yd-slip").count() == 0


def test_every_table_fits_a_phone_and_a_claim_can_be_dragged(open_page):
    page = open_page(address("person" + ",easy" * 7, OPERA_SEED, "&claims=strict"), settings=INSTANT)
    page.drag_and_drop("#yd-card-7D", "#yd-box-7D", steps=4)
    page.wait_for_selector('#yd-box-7D[aria-label="7 of diamonds: 0 chips"]')
    assert axe_both_ways(page) == []

    for players in (3, 4, 5, 8):
        page.evaluate(f"location.hash = '{address('person' + ',easy' * (players - 1), 1, '&claims=strict')}'")
        page.wait_for_function(f"document.querySelectorAll('.yd-seat').length === {players}")
        page.wait_for_selector(PLAYABLE)
        for width, height in (SMALL_PHONE, PHONE, SMALL_PHONE[::-1], (720, 540)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function("document.getAnimations().length === 0")
            assert page.evaluate(MISFITS) == [], (players, width, height)

    for action in ("sheet", "open rules yellow-dwarf 0"):
        page.click("#menu")
        page.click(f'#dialog [data-action="{action}"]')
        assert axe_both_ways(page) == []
        page.keyboard.press("Escape")
