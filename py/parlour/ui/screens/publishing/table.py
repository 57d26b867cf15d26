"""A picture or an embed of the match being played, as the table's menu opens them."""

from parlour.ui.api.share.embed import Embed
from parlour.ui.api.share.picture import PictureDialog
from parlour.ui.screens.play import PlayScreen
from parlour.ui.screens.publishing.exhibits import MatchExhibit
from parlour.ui.screens.shell import Shell
from parlour.ui.storage.comments import Comments


def picture(app: Shell) -> PictureDialog:
    return PictureDialog(app, _on_the_table(app))


def embed(app: Shell) -> Embed:
    return Embed(app, _on_the_table(app))


def _on_the_table(app: Shell) -> MatchExhibit:
    assert isinstance(app.screen, PlayScreen) and app.screen.session, "only a table offers these"
    session, save = app.screen.session, app.screen.autosave.save
    return MatchExhibit(session, Comments(app.store, save.id, session.match.record()), session.assisted)
