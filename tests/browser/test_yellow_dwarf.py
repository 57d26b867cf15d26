import parlour
from parlour.games.yellow_dwarf.cards import DECK, STAKES
from parlour.ui.yellow_dwarf.words import card_name
from tests.browser.harness import PHONE, SMALL_PHONE, axe, reload
from tests.ui.yellow_dwarf.playing import OPERA_SEED

INSTANT = {"pace": "instant"}
PLAYABLE = ".yd-card:not([aria-disabled])"
CORNER = {"x": 15, "y": 15}

# What is off the screen, too small to touch, or covered where a finger would land.
MISFITS = """() => [...document.querySelectorAll(".yd-card, .yd .button, .yd-seat, .yd-board > svg, .yd-run")]
  .filter(element => {
    const box = element.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) return true;
    if (!element.matches("button")) return box.height < (element.matches("svg") ? 110 : 30);
    const hit = (x, y) => element.contains(document.elementFromPoint(box.left + x, box.top + y));
    return box.width < 43.9 || !hit(22, 2) || !hit(22, 36);
  }).map(element => element.id || element.outerHTML.slice(0, 40))"""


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
    page = open_page(address(seats, 3, "&target=380"), viewport=PHONE, touch=True, settings=INSTANT)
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

    assert deals >= 2
    scores = [int(score) for score in page.locator(".ranking strong").all_inner_texts()]
    boxes = [
        int(chips)
        for chips in page.locator(".yd-board g[id^=yd-box] > g:first-of-type text").all_text_contents()
    ]
    assert scores[0] >= 380 and sum(scores) + sum(boxes) == 5 * 250
    assert page.locator("#ending .yd-receipt").count() == 5
    assert axe(page) == []


def test_a_pass_and_play_round_by_keyboard_never_has_another_hand_in_the_page(open_page):
    match = parlour.new_match("yellow-dwarf", players=6, seed=5)
    page = open_page(address(",".join(["person"] * 6), 5), settings=INSTANT)
    # Every state of the page is kept, not only those that the test stops at. The sprites hold the whole deck.
    page.evaluate("""() => {
      window.seen = [];
      const look = () => seen.push([...document.body.children].filter(e => e.id !== "sprites").map(e => e.outerHTML).join(""));
      new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true});
      look();
    }""")

    def assert_only_shown(hand):
        public = {*hand, *STAKES, *(play.card for play in match.view(None).plays)}
        html = "".join(page.evaluate("seen.splice(0)"))
        assert [
            card for card in DECK if card not in public and (f'-{card}"' in html or card_name(card) in html)
        ] == []
        on_show = {card.get_attribute("id") for card in page.locator(".yd-card").all()}
        assert on_show <= {f"yd-card-{card}" for card in hand}

    holder, hand_overs = None, 0
    while not (view := match.view(match.to_move)).settled:
        if view.seat != holder:
            page.wait_for_selector("#reveal")
            assert page.inner_text("#awaited") == f"Pass the device to Player {view.seat + 1}"
            assert page.locator(".yd-card").count() == 0
            assert_only_shown(() if holder is None else match.view(holder).hand)
            page.press("#reveal", "Enter")
            holder, hand_overs = view.seat, hand_overs + 1
        page.wait_for_selector(f"#yd-card-{view.playable[0]}:focus")
        assert_only_shown(view.hand)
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

    for players in range(3, 9):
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
