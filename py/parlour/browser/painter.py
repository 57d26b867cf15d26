"""Puts a frame on the page: patches what has changed, then carries out the effects."""

from js import CODE, document

from parlour.browser.dom import add, find, motion_is_welcome, plain, rect_of
from parlour.browser.flights import Sky
from parlour.browser.focus import FocusKeeper
from parlour.browser.live import LiveRegion
from parlour.browser.sound import Speaker
from parlour.browser.viewport import Viewport
from parlour.chosen import TITLE
from parlour.ui.api.host import Frame
from parlour.ui.kit.effects import Announce, Fly, Focus, Sound
from parlour.ui.kit.parts import Abridger

BLANK = Frame("", "", "", "", "?", -1, "", "", "", "", ())


class Painter:
    def __init__(self, viewport: Viewport, sky: Sky) -> None:
        self._viewport, self._sky = viewport, sky
        self._speaker = Speaker()
        self._focus = FocusKeeper()
        self._shown = BLANK
        self._parts = Abridger()
        self._screen = document.getElementById("app")
        self._sprites = add(document.body, '<svg id="sprites" aria-hidden="true"></svg>')
        self.dialog = add(
            document.body, '<dialog id="dialog" aria-labelledby="dialog-title"><div></div></dialog>'
        )
        self._voice = add(
            document.body,
            '<div id="voice"><div id="notice" aria-hidden="true"></div>'
            '<div id="live" role="log" aria-live="polite"></div></div>',
        )
        self._live = LiveRegion(self._voice.lastElementChild)

    @property
    def screen(self) -> str:
        """The markup of the screen on show."""
        return self._shown.screen

    def paint(self, frame: Frame) -> None:
        if self._shown is BLANK and "aria-busy" in frame.screen and find("#app > .play"):
            return  # the picture of the table stays until there is a table
        moving = [effect for effect in frame.effects if isinstance(effect, Fly)]
        flying = moving and frame.pace > 0 and motion_is_welcome()
        flights = [(fly, self._sky.origin(fly)) for fly in moving if flying]
        self._focus.remember()
        self._patch(frame)
        routes = [(fly, start, target) for fly, start in flights if start and (target := find(fly.target))]
        arrivals = (find(fly.target) for fly in moving)
        before = self._viewport.follow(filter(None, arrivals))
        # To measure or to focus lays the page out if it has changed, so the ghosts are added last.
        ends = [rect_of(target) for _fly, _start, target in routes]
        self._viewport.glide(before)
        self._focus.restore([effect.target for effect in frame.effects if isinstance(effect, Focus)])
        for (fly, start, target), end in zip(routes, ends, strict=True):
            self._sky.launch(fly, start, target, end, frame.pace)
        for effect in frame.effects:
            if isinstance(effect, Sound):
                self._speaker.play(effect.tone, effect.delay * frame.pace)
        self._live.say(" ".join(effect.text for effect in frame.effects if isinstance(effect, Announce)))

    def _patch(self, frame: Frame) -> None:
        shown, self._shown = self._shown, frame
        if (frame.name, frame.title) != (shown.name, shown.title):
            document.title = frame.title if frame.name == "lobby" else f"{frame.title} · {TITLE}"
            document.documentElement.setAttribute("data-screen", frame.name)
            self._sky.clear()
            if shown is not BLANK or not find("#app > .touring"):  # a drawn tutorial stays as it is
                self._screen.scrollTo(plain({"top": 0}))
        if frame.game != shown.game:
            document.documentElement.setAttribute("data-table", frame.game)
        if (frame.language, frame.theme, frame.pace) != (shown.language, shown.theme, shown.pace):
            self._dress(frame)
        if frame.text_size != shown.text_size or shown is BLANK:
            document.documentElement.style.setProperty("--text-size", f"{frame.text_size}%")
        if frame.has_voice != shown.has_voice:
            document.documentElement.toggleAttribute("data-voice", frame.has_voice)
        if frame.sprites != shown.sprites:
            self._sprites.innerHTML = frame.sprites
        if frame.screen != shown.screen:
            CODE.patch(self._screen, self._parts.abridge(frame.screen))
        if frame.notice != shown.notice:
            self._voice.firstElementChild.innerHTML = frame.notice
            hint = find(".notice.hint")
            self._screen.style.setProperty("--hint-height", f"{hint.offsetHeight + 4}px" if hint else "")
        if frame.dialog != shown.dialog:
            CODE.patch(self.dialog.firstElementChild, frame.dialog)
        # All outside an open dialog is inert, so notices and the live region go inside with the player.
        if frame.dialog and not self.dialog.open:
            self._live.moved()
            self.dialog.append(self._voice)
            self.dialog.showModal()
        elif shown.dialog and not frame.dialog:
            self.dialog.close()
            self._live.moved()
            document.body.append(self._voice)

    @staticmethod
    def _dress(frame: Frame) -> None:
        root = document.documentElement
        root.lang = frame.language
        root.style.setProperty("--pace", str(frame.pace))
        if frame.theme:
            root.setAttribute("data-theme", frame.theme)
        else:
            root.removeAttribute("data-theme")
