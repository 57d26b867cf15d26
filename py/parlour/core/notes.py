"""Things the engine has to say, as data. The screens put them into the player's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from parlour.core.frozen import frozen


@dataclass(frozen=True)
class Note:
    """A kind of remark and its values: an event, a refusal, or the reason for a hint."""

    kind: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", frozen(self.values))

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


@dataclass(frozen=True)
class Event(Note):
    """Something that happened at the table, usually to or by `seat`.

    `secret` holds the values that only that seat may know, such as the tiles it drew.
    """

    seat: int | None = None
    secret: Mapping[str, Any] = field(default_factory=dict)
    private: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """In a seat's own log, which of the values were secret."""

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "secret", frozen(self.secret))

    def seen_by(self, seat: int | None) -> "Event":
        """The event as one seat knows it: the secrets are among its values, or gone."""
        if not self.secret and not self.private:
            return self
        if seat is not None and seat == self.seat:
            return Event(
                self.kind, {**self.values, **self.secret}, self.seat, {}, (*self.private, *self.secret)
            )
        told = {name: value for name, value in self.values.items() if name not in self.private}
        return Event(self.kind, told, self.seat)
