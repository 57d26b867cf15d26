"""The screen at `#/matches`."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.errors import ParlourError
from parlour.ui.address import Address
from parlour.ui.catalogue import title_of
from parlour.ui.history.archive import Report, export_all, import_file
from parlour.ui.history.statistics import tallies
from parlour.ui.i18n import _, ngettext
from parlour.ui.icons import icon
from parlour.ui.names import score_line
from parlour.ui.screen import Dialog, Screen
from parlour.ui.storage.save import Save
from parlour.ui.widgets import button, icon_button, link_button, page
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.app import App

PAGE = 20


class Matches(Screen):
    _shown = PAGE
    _pasted = ""

    # Actions

    def on_more(self) -> None:
        self._shown += PAGE

    def on_export(self, match_id: str) -> None:
        if save := self.app.store.get(match_id):
            self.app.host.download(save.file_name, save.dumps())

    def on_export_all(self) -> None:
        self.app.host.download(f"parlour-{self.app.host.now().date()}.json", export_all(self.app.store))

    def on_export_unreadable(self, number: str) -> None:
        for key in self.app.store.unreadable()[int(number) :][:1]:
            self.app.host.download(
                f"parlour-unreadable-{int(number) + 1}.json", self.app.store.read(key) or ""
            )

    def on_delete(self, match_id: str) -> None:
        if save := self.app.store.get(match_id):
            self.app.open(Deleting(self.app, save))

    def on_import(self, data: bytes) -> None:
        self.app.say(_("Checking the file…"), "hint")
        self.jobs.run(import_file(self.app.store, data, self.app.host.now()), self._imported, self._refused)

    def on_paste(self, text: str) -> None:
        self._pasted = text

    def on_follow(self) -> None:
        if "#" in self._pasted:
            self.app.go(Address.parse(self._pasted.partition("#")[2]))
        else:
            self.app.refuse(_("It is not a link to a Parlour match."))

    def _imported(self, report: Report) -> None:
        self.app.settings.reload()
        self.app.apply_language()
        added, known, faults = report.added, report.known, len(report.faults)
        lines = [ngettext("{count} match imported.", "{count} matches imported.", added).format(count=added)]
        if known:
            lines += [
                ngettext("{count} was here already.", "{count} were here already.", known).format(count=known)
            ]
        if faults:
            aside = ngettext(
                "{count} is damaged and set aside.", "{count} are damaged and set aside.", faults
            )
            lines += [aside.format(count=faults), explain(report.faults[0].note)]
        self.app.say(" ".join(lines))

    def _refused(self, error: ParlourError) -> None:
        self.app.refuse(_("This file cannot be imported. {reason}").format(reason=explain(error.note)))

    # Drawing

    def title(self) -> str:
        return _("Matches")

    def render(self) -> Node:
        saves = self.app.store.matches()
        return page(
            self.title(),
            self.app.store.failing
            and h.p(".house-rule")[_("Parlour cannot save here: storage is blocked or full.")],
            _statistics(saves),
            h.ul(".matches")[(self._row(save) for save in saves[: self._shown])]
            if saves
            else h.p(".note")[_("Every match you play on this device will be listed here.")],
            len(saves) > self._shown and button(_("Show more"), "more"),
            self._unreadable(),
            self._transfer(),
        )

    def _row(self, save: Save) -> Node:
        record, over = save.record, save.standing.over
        marks = [
            save.updated.strftime("%Y-%m-%d %H:%M"),
            *([] if over else [_("unfinished")]),
            *([_("assisted")] if save.assisted else []),
        ]
        about = {"aria_describedby": f"about-{save.id}"}
        return h.li(id=f"match-{save.id}")[
            h.div(id=f"about-{save.id}")[
                h.strong[title_of(record.game, record.setup.options)],
                h.p[score_line(record.seats, save.standing.scores)],
                h.p(".note")[" · ".join(marks)],
            ],
            h.div(".match-tools")[
                link_button(
                    _("Review") if over else _("Continue"),
                    Address("review" if over else record.game, {"match": save.id}),
                    **about,
                ),
                icon_button("download", _("Export"), f"export {save.id}", enabled=True, **about),
                icon_button("trash", _("Delete"), f"delete {save.id}", enabled=True, **about),
            ],
        ]

    def _unreadable(self) -> Node:
        count = len(self.app.store.unreadable())
        return (
            count > 0
            and h.section(".stack")[
                h.h2[_("Set aside")],
                h.p(".note")[
                    _("These are damaged, or come from a newer Parlour. They are kept just as they were.")
                ],
                h.div(".buttons")[
                    (
                        button(
                            _("Export no. {number}").format(number=n + 1),
                            f"export-unreadable {n}",
                            picture="download",
                        )
                        for n in range(count)
                    )
                ],
            ]
        )

    def _transfer(self) -> Node:
        return h.section(".stack")[
            h.h2[_("Move and keep")],
            h.div(".buttons")[
                button(_("Export everything"), "export-all", picture="download"),
                h.label(".button.file-button")[
                    icon("share"), _("Import a file"), h.input("#import", type="file", data_file="import")
                ],
            ],
            h.form(".paste", data_submit="follow")[
                h.input(
                    "#paste",
                    value=self._pasted,
                    autocomplete="off",
                    aria_label=_("Paste a link"),
                    placeholder=_("Paste a link"),
                    data_input="paste",
                ),
                button(_("Open"), "follow"),
            ],
        ]


def _statistics(saves: list[Save]) -> Node:
    rows = [
        h.tr[
            h.th(scope="row")[title],
            h.td[tally.finished],
            h.td[_("{won} of {played}").format(won=tally.won, played=tally.alone) if tally.alone else "–"],
            h.td["–" if tally.best is None else tally.best],
        ]
        for title, tally in tallies(saves).items()
    ]
    headings = _("Game"), _("Finished"), _("Won"), _("Best score")
    return (
        bool(rows)
        and h.section(".stack")[
            h.table(".grid-table.tallies")[
                h.thead[h.tr[(h.th(scope="col")[text] for text in headings)]], h.tbody[rows]
            ],
            h.p(".note")[
                _("Wins count matches with one person at the table. Assisted matches set no records.")
            ],
        ]
    )


class Deleting(Dialog):
    def __init__(self, app: "App", save: Save) -> None:
        super().__init__(app)
        self.save = save

    def on_confirm(self) -> None:
        self.app.store.delete(self.save)
        self.app.close()

    def title(self) -> str:
        return _("Delete this match?")

    def render(self) -> Node:
        return h.p[_("It will be gone from this device and from your statistics.")]

    def footer(self) -> Node:
        return [button(_("Keep it"), "close"), button(_("Delete"), "confirm", kind="primary")]
