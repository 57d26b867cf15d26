"""A film: pictures and their captions, packed into an embed's address. static/poster.js shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.ui.kit.diagram import Diagram, definitions, height_of
from parlour.ui.kit.i18n import language
from parlour.ui.kit.packing import packed

FORMAT = 1


@dataclass(frozen=True)
class Slide:
    diagram: Diagram
    caption: str = ""
    comment: str = ""


@dataclass(frozen=True)
class Film:
    packed: str
    height: int
    """Of its pictures, which are as wide as any diagram."""
    slides: int
    worded: bool
    """Whether it needs room for captions."""

    @classmethod
    def of(cls, title: str, slides: Sequence[Slide], start: int = 0) -> "Film":
        """It opens at the slide numbered `start`. All have the sprites of the first."""
        rooms: dict[str, int] = {}
        for slide in slides:
            rooms |= {name: max(room, rooms.get(name, 0)) for name, room in slide.diagram.rooms.items()}
        pictures = [slide.diagram.shapes(rooms) for slide in slides]
        document = {
            "format": FORMAT,
            "title": title,
            "lang": language(),
            "height": height_of(rooms),
            "start": start,
            "alt": slides[start].diagram.alt,
            "defs": definitions(slides[0].diagram.sprites, {shape for each in pictures for shape in each}),
            "pictures": _changes(pictures),
            "captions": [slide.caption for slide in slides],
            "comments": [slide.comment for slide in slides],
        }
        worded = any(slide.caption or slide.comment for slide in slides)
        return cls(packed(document, ensure_ascii=False), height_of(rooms), len(slides), worded)


def _changes(pictures: Sequence[Sequence[str]]) -> list[list[str | list[int]]]:
    """Each picture as new shapes, and as `[first, count]` for runs of shapes in the picture before it."""
    changes: list[list[str | list[int]]] = []
    before: Sequence[str] = ()
    for picture in pictures:
        places = {shape: at for at, shape in reversed(list(enumerate(before)))}
        change: list[str | list[int]] = []
        for shape in picture:
            run = change[-1] if change else None
            if isinstance(run, list) and sum(run) < len(before) and before[sum(run)] == shape:
                run[1] += 1
            else:
                change.append([places[shape], 1] if shape in places else shape)
        changes.append(change)
        before = picture
    return changes
