"""The part of a review that shows and takes comments, and shares the replay."""

import htpy as h
from htpy import Node

from parlour.ui.api.share.box import ShareBox
from parlour.ui.api.share.exhibit import Offer
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.address import Address
from parlour.ui.kit.effects import Focus
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, icon_button
from parlour.ui.screens.publishing.exhibits import MatchExhibit
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.session.replay import Replay
from parlour.ui.storage.comments import LONGEST, Comments


class Commentary(Actor):
    def __init__(self, app: Shell, replay: Replay, comments: Comments, address: Address) -> None:
        """It puts the replay at the move that the address names."""
        self.app, self.replay, self.comments = app, replay, comments
        move = address.query.get("move", "0")
        if not (move.isdecimal() and len(move) < 9 and int(move) <= replay.last):
            app.say(_("The address names a move that this match does not have, so here is its start."))
        elif int(move):
            replay.jump(int(move))

    def exhibit(self) -> MatchExhibit:
        return MatchExhibit(self.replay, self.comments)

    def on_comment(self) -> None:
        self.app.open(CommentDialog(self.app, self.comments, self.replay))
        self.app.emit(Focus("#comment-text"))

    def on_publish(self) -> None:
        exhibit, step = self.exhibit(), self.replay.step
        links = {"start": Offer(_("The start"), exhibit.replay_address(0))}
        if step:
            links = {
                "move": Offer(_("Move {number}").format(number=step), exhibit.replay_address(step)),
                **links,
            }
        self.app.open(ShareBox(self.app, links, exhibit=exhibit))

    def tools(self) -> Node:
        return [
            icon_button("comment", _("Comment on this move"), "comment", id="comment"),
            icon_button("share", _("Share"), "publish", id="publish"),
        ]

    def render(self) -> Node:
        """A replay with comments keeps room for them at every move, so that the table does not jump."""
        comments = self.comments.all()
        style = "white-space:pre-line;font-size:.9375rem;padding-left:8px;border-left:4px solid var(--gold)"
        return (
            bool(comments)
            and h.p("#move-comment.review-caption", tabindex="0", dir="auto", style=style)[
                comments.get(self.replay.step, "").strip()
            ]
        )


class CommentDialog(AppDialog):
    """Each letter is stored as it is typed."""

    def __init__(self, app: Shell, comments: Comments, replay: Replay) -> None:
        super().__init__(app)
        self.comments, self.step, self.caption = comments, replay.step, replay.caption()
        self.text = self._before = comments.at(self.step)

    def on_comment_text(self, text: str) -> None:
        self.text = text
        self.comments.write(self.step, text, self._before)

    def title(self) -> str:
        return _("Comment on this move")

    def render(self) -> Node:
        return [
            h.p[h.strong[f"{self.step}."], " ", self.caption],
            h.textarea(
                "#comment-text",
                rows="5",
                maxlength=str(LONGEST),
                aria_label=self.title(),
                data_input="comment-text",
            )["\n" + self.text],  # a parser drops the first line break
            h.p(".note")[_("Comments are kept on this device, and go with the replay’s link or embed.")],
        ]

    def footer(self) -> Node:
        return button(_("Done"), "close", kind="primary")
