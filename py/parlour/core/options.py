"""A game's options, described as data so that one check, one form and one link format serve every game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from parlour.core.errors import OptionError, excerpt

Value: TypeAlias = bool | int | str
Options: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One setting. A default of None means that it is unset, or that `Rules.settle` works it out."""

    name: str
    default: Value | None
    choices: tuple[Value, ...] | range
    added: bool = False
    """Whether records older than this option exist. A set-up leaves out its default, as those records do."""

    def check(self, value: object) -> None:
        if isinstance(self.choices, range):
            check_number(self.name, value, self.choices)
        # To Python, True equals 1; as settings they are different things.
        elif not any(type(value) is type(choice) and value == choice for choice in self.choices):
            raise OptionError(
                "option-choice",
                "{name} must be one of {choices}, not {value}",
                name=self.name,
                choices=", ".join(map(str, self.choices)),
                value=_shown(value),
            )


def check_number(name: str, value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise OptionError(
            "option-range",
            "{name} must be a whole number from {least} to {most}, not {value}",
            name=name,
            least=allowed[0],
            most=allowed[-1],
            value=_shown(value),
        )
    return value


def _shown(value: object) -> str:
    """Text that only looks like a number or a switch is quoted, or the message would refuse a good value."""
    deceives = isinstance(value, str) and (value.isdigit() or value in ("True", "False"))
    return excerpt(repr(value) if deceives else value)


def with_defaults(known: Sequence[Option], given: Options) -> dict[str, Any]:
    """Every option's value, checked."""
    by_name = {option.name: option for option in known}
    for name, value in given.items():
        if name not in by_name:
            raise OptionError(
                "option-unknown",
                "there is no option {name}; this game has: {known}",
                name=excerpt(name),
                known=", ".join(by_name) or "none",
            )
        if value is not None or by_name[name].default is not None:
            by_name[name].check(value)
    return {option.name: given.get(option.name, option.default) for option in known}


def as_stored(known: Sequence[Option], options: Options) -> dict[str, Any]:
    """The options without those added ones that are at their defaults."""
    implied = {(option.name, option.default) for option in known if option.added}
    return {name: value for name, value in options.items() if (name, value) not in implied}
