"""The screen at `#/matches`."""

from functools import partial
from itertools import islice

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.core.errors import excerpt
from parlour.ui.api.catalogue import title_of, ui_of
from parlour.ui.kit.actions import Confirm
from parlour.ui.kit.dates import moment_name
from parlour.ui.kit.finder import find_address
from parlour.ui.kit.i18n import _, language
from parlour.ui.kit.icons import icon
from parlour.ui.kit.names import score_line
from parlour.ui.kit.parts import steady
from parlour.ui.kit.widgets import button, icon_button, link_button, page
from parlour.ui.screens.matches.deleting import DeleteOld
from parlour.ui.screens.matches.statistics import tallies
from parlour.ui.screens.shell import Screen
from parlour.ui.screens.turns import turn_of
from parlour.ui.storage.archive import export_all, without_secrets
from parlour.ui.storage.save import Save

PAGE = 20


class Matches(Screen):
    dated = True

    _shown = PAGE
    _pasted = ""
    _drawn: tuple[object, Markup] | None = None

    # Actions

    def on_more(self) -> None:
        self._shown += PAGE

    def on_export_all(self) -> None:
        self.app.host.download(f"parlour-{self.app.host.now().date()}.json", export_all(self.app.store))

    def on_export_unreadable(self, number: str) -> None:
        for key in self.app.saves.unreadable()[int(number) :][:1]:
            text = without_secrets(self.app.store.read(key) or "")
            self.app.host.download(f"parlour-unreadable-{int(number) + 1}.json", text)

    def on_delete(self, place: str) -> None:
        if save := self.app.saves.get(place):
            gone = _("It will be gone from this device. Your statistics and streaks stay.")
            delete = partial(self.app.saves.delete, [save])
            self.app.open(Confirm(_("Delete this match?"), gone, _("Keep it"), _("Delete"), delete))

    def on_delete_old(self) -> None:
        self.app.open(DeleteOld(self.app))

    def on_paste(self, text: str) -> None:
        self._pasted = text

    def on_follow(self) -> None:
        found = find_address(self._pasted)
        if found is None:
            self.app.refuse(_("It is not a link to a Parlour match."))
            return
        address, doubtful = found
        self.app.go(address)
        if doubtful:
            words = _("“{text}” came after a space, so it was not taken as part of the link.")
            self.app.say(words.format(text=excerpt(doubtful)))

    # Drawing

    def title(self) -> str:
        return _("Matches")

    def remedy(self) -> tuple[str, str]:
        return "delete-old", _("Make room")

    def render(self) -> Node:
        return page(self.title(), self._progress(), self._lists(), self._transfer())

    def _progress(self) -> Node:
        if not (running := self.app.importing):
            return None
        label = _("Importing: {done} of {total}").format(done=running.done, total=running.total)
        return h.label("#importing.stack")[label, h.progress(value=running.done, max=running.total or 1)]

    def _lists(self) -> Markup:
        """Drawn again only when what is stored has changed, and not at each step of an import."""
        app = self.app
        key = app.store.revision, language(), self._shown, app.host.now().date()
        if self._drawn is None or (self._drawn[0] != key and not app.importing):
            saves = list(islice(app.mine.listed(), self._shown + 1))
            lists = h.div("#lists.lists")[
                _statistics(app.mine.results()),
                h.ul(".matches")[map(self._row, saves[: self._shown])]
                if saves
                else h.p(".note")[_("Every match you play on this device will be listed here.")],
                len(saves) > self._shown and button(_("Show more"), "more"),
                bool(saves) and button(_("Delete old matches"), "delete-old", kind="quiet", picture="trash"),
                self._unreadable(),
            ]
            self._drawn = (app.store.revision, *key[1:]), steady(str(lists))
        return self._drawn[1]

    def _row(self, save: Save) -> Node:
        record, over = save.record, save.standing.over
        saves, deal = self.app.saves, (record.game, record.setup)
        earlier = (
            each for each in saves.with_seed(record.setup.seed) if each.updated < save.updated.timestamp()
        )
        finished = saves.opened(each for each in earlier if each.over)
        tries = 1 + sum((each.record.game, each.record.setup) == deal for each in finished)
        marks = [
            moment_name(save.updated, self.app.host.now()),
            *([ui_of(record.game).occasion(record.setup, save.notes)] if save.notes else []),
            *([_("try {number}").format(number=tries)] if tries > 1 else []),
            *([] if over else [turn_of(save)[0] if save.apart else _("unfinished")]),
            *([_("assisted")] if save.assisted else []),
        ]
        about = {"aria_describedby": f"about-{save.place}"}
        return h.li(id=f"match-{save.place}")[
            h.div(id=f"about-{save.place}")[
                h.strong[title_of(record.game, record.setup.options)],
                h.p[score_line(record.seats, save.standing.scores)],
                h.p(".note")[" · ".join(filter(None, marks))],
            ],
            h.div(".match-tools")[
                link_button(
                    _("Review") if over else _("Continue"),
                    save.address("review" if over else record.game),
                    **about,
                ),
                icon_button("download", _("Export"), f"export-match {save.place}", enabled=True, **about),
                icon_button("trash", _("Delete"), f"delete {save.place}", enabled=True, **about),
            ],
        ]

    def _unreadable(self) -> Node:
        count = len(self.app.saves.unreadable())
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
