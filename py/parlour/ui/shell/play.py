"""The screen at `#/GAME`: it finds or deals the match, and frames the game's table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.errors import OptionError, ParlourError, RecordError
from parlour.core.match import Match
from parlour.games import restore
from parlour.ui.address import Address
from parlour.ui.catalogue import title_of
from parlour.ui.effects import Focus
from parlour.ui.i18n import _
from parlour.ui.invitation import Invitation, misspelt
from parlour.ui.live import LiveSitting
from parlour.ui.screen import Screen
from parlour.ui.shell.dialogs import Menu, Reopening, Sheet
from parlour.ui.shell.panels import bare_table, ending, hand_over
from parlour.ui.shell.warning import storage_warning
from parlour.ui.storage.save import Save
from parlour.ui.widgets import icon_button, top_bar
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.app import App


class Play(Screen):
    name = "play"

    def __init__(self, app: "App", address: Address) -> None:
        super().__init__(app, address)
        self.game = address.path
        self.sitting: LiveSitting | None = None
        self._trouble: tuple[str, str] | None = None
        self._result_hidden = False
        self._named = ""

    # Finding the match

    def enter(self) -> None:
        query = self.address.query
        try:
            save = self.app.saves.get(query["match"]) if "match" in query else None
            if save:
                self._open(save)
            elif "match" in query and "seed" not in query:
                advice = _(
                    "On the device where it was played, choose Share in the menu for a link that travels."
                )
                self._trouble = _("That match is not on this device."), advice
            else:
                self._meet(Invitation.from_query(self.game, query))
        except RecordError as error:
            self._cannot_open(error)
        except OptionError as error:
            self._trouble = _("This address makes no game"), explain(error.note, self.game)

    def _meet(self, invitation: Invitation) -> None:
        """Continue the match that the address describes, or else deal it."""
        query, saves = self.address.query, self.app.saves
        save = latest = saves.unfinished([self.game])
        if any(name in query for name in Invitation.parameters(self.game)):
            seed = invitation.seed if isinstance(invitation.seed, int) else None
            save = saves.unfinished([self.game], invitation.is_met_by, seed)
        if save:
            self._open(save)
        else:
            self.deal(invitation)
        if slip := misspelt(self.game, query):
            words = _("“{name}” in the address was ignored. Did you mean “{meant}”?")
            self.app.say(words.format(name=slip[0], meant=slip[1]))
        elif "match" in query and not save:
            self.app.say(_("This is the same deal from the start. For a link with the moves, use Share."))
        elif latest and latest.record.moves and not save:
            self.app.say(_("Your unfinished match is kept under Matches."))

    def deal(self, invitation: Invitation) -> None:
        dealing = invitation.deal()
        self.leave()
        self.sitting = None
        self.jobs.run(dealing, lambda match: self._sit(match, Save.of(match, self.app.host.now())))

    def _open(self, save: Save) -> None:
        def failed(error: ParlourError) -> None:
            self.app.store.set_aside(save.key)
            self._cannot_open(error)

        self.jobs.run(restore(save.record), lambda match: self._sit(match, save), failed)

    def _cannot_open(self, error: ParlourError) -> None:
        self.sitting = None
        kept = _("Nothing is deleted: you can export it under Matches.")
        self._trouble = _("This saved match cannot be opened"), f"{explain(error.note, self.game)} {kept}"

    def _sit(self, match: Match, save: Save) -> None:
        self.game = save.record.game
        self.sitting = LiveSitting(self.app, match, save)
        self._result_hidden = False
        self.stored_elsewhere(self.sitting.keeper.key)  # another tab may have moved during the replay

    def settle(self) -> None:
        if self.sitting:
            self.sitting.keep()
            save = self.sitting.keeper.save
            if self._named != save.id:
                # People copy the address bar. Where the match is not stored, the rest gives the same deal.
                deal = Invitation.same_as(save.record).address()
                self._named = save.id
                self.app.rename(Address(self.game, {**deal.query, "match": save.id}))

    def stored_elsewhere(self, key: str | None) -> None:
        if self.sitting and key in (None, self.sitting.keeper.key) and (save := self.sitting.keeper.news()):
            if self.app.dialog and not self.app.dialog.standalone:
                self.app.close()
            if not self.sitting.follow(save):
                self.sitting.stop()
                self.sitting = None
                self._open(save)

    def look_away(self) -> None:
        if self.sitting:
            self.sitting.conceal()

    def leave(self) -> None:
        super().leave()
        if self.sitting:
            self.sitting.stop()

    # Actions

    def handler(self, action: str) -> Callable[..., object] | None:
        if self.sitting is None:
            return None
        return self.sitting.table.handler(action) or super().handler(action)

    @property
    def _live(self) -> LiveSitting:
        assert self.sitting, "actions arrive only while there is a sitting"
        return self.sitting

    def on_undo(self) -> None:
        if self._live.view.to_move is None and self._live.can_undo:
            self.app.open(Reopening(self.app, self._live))
        else:
            self._live.undo()

    def on_hint(self) -> None:
        self._live.hint()

    def on_reveal(self) -> None:
        self._live.reveal()
        self.app.emit(Focus(".stage [data-first-focus]"))

    def on_menu(self) -> None:
        self.app.open(Menu(self.app, self._live))

    def on_sheet(self) -> None:
        self.app.open(Sheet(self.app, self._live))

    def on_result(self) -> None:
        self._result_hidden = not self._result_hidden

    def on_rematch(self) -> None:
        self.deal(Invitation.like(self._live.match.record()))

    def on_mute(self) -> None:
        self.app.settings.set("sound", not self.app.settings.get("sound", True))

    def on_export(self) -> None:
        save = self._live.keeper.save
        self.app.host.download(save.file_name, save.dumps())

    def on_full_page(self) -> None:
        from parlour.ui.sharing.dialogs import FullPage

        fallback = FullPage(self.app)
        if not self.app.host.open_tab(fallback.text()):
            self.app.open(fallback)

    # Drawing

    def title(self) -> str:
        return self.sitting.title if self.sitting else title_of(self.game, {})

    def sprites(self) -> str:
        return self.sitting.front.sprites(self.app.settings) if self.sitting else ""

    def render(self) -> Node:
        sitting = self.sitting
        if sitting is None:
            return bare_table(self.title(), self._trouble)
        panel = None
        if sitting.awaited is not None:
            panel = hand_over(sitting, sitting.awaited)
        elif sitting.ended and not self._result_hidden:
            panel = ending(sitting)
        return h.div(".play", data_game=self.game, data_moves=str(len(sitting.match.turns)))[
            top_bar(self.title(), self._tools(sitting)),
            h.main(".stage")[
                h.div("#table.table", translate="no", inert=panel is not None)[sitting.table.render()], panel
            ],
            # A frame that may not store anything may seldom download either.
            storage_warning(
                self.app,
                ("full-page", _("Open full page")) if self.app.host.embedded else ("export", _("Export")),
            ),
        ]

    def _tools(self, sitting: LiveSitting) -> Node:
        return [
            sitting.table.tools(),
            icon_button("cup", _("Result"), "result", id="result")
            if sitting.ended
            else icon_button("hint", _("Hint"), "hint", enabled=sitting.can_hint, id="hint", data_key="h"),
            icon_button(
                "undo",
                _("Undo"),
                "undo",
                enabled=sitting.can_undo,
                id="undo",
                data_key="u",
                data_repeats=sitting.table.drafting,
            ),
            icon_button("menu", _("Menu"), "menu", id="menu", data_key="m"),
        ]
