"""Cards, events and refusals in the player's language."""

from collections.abc import Callable, Sequence

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.cards import FULL_STAKE, Card
from parlour.ui.kit.i18n import N_, _, listing, ngettext, pgettext

Namer = Callable[[int | None], str]

YOUR_ENDINGS = {
    "target": N_("You have reached the target."),
    "broke": N_("You cannot stake again, so the richest player wins."),
}


def rank_name(rank: int) -> str:
    named = {
        1: pgettext("rank", "ace"),
        11: pgettext("rank", "jack"),
        12: pgettext("rank", "queen"),
        13: pgettext("rank", "king"),
    }
    return named.get(rank, str(rank))


def card_name(card: Card) -> str:
    names = {
        "clubs": _("{rank} of clubs"),
        "diamonds": _("{rank} of diamonds"),
        "hearts": _("{rank} of hearts"),
        "spades": _("{rank} of spades"),
    }
    return names[card.suit].format(rank=rank_name(card.rank))


def card_names(cards: Sequence[Card]) -> str:
    return listing([card_name(card) for card in cards])


def chip_count(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count).format(count=count)


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def without(rank: int) -> str:
    """What a player says who cannot follow. No run ever needs an ace."""
    courts = {11: _("Without jack"), 12: _("Without queen"), 13: _("Without king")}
    return courts.get(rank) or _("Without {number}").format(number=rank)


def shortfall(event: Event) -> str:
    """What to add about a payment that was not made in full."""
    if event["paid"] == event["owed"]:
        return ""
    return _("That is all they have: the debt was {owed}.").format(owed=event["owed"])


def _doubling(event: Event) -> str:
    if event["why"] == "held":
        if not event["owed"]:
            return _("{name} still holds a board card ({card}), but its box is empty: nothing to double.")
        return _("{name} still holds a board card ({card}), and doubles its box: {amount}.")
    if not event["owed"]:
        return _("{name} did not announce a board card ({card}), but its box is empty: nothing to double.")
    return _(
        "{name} played a board card ({card}) without announcing it, "
        "so doubles its box instead of taking it: {amount}."
    )


def _ending(event: Event, name: Namer) -> str:
    seats = event["seats"]
    if event["why"] == "rounds":
        return _("That was the last round, so the richest player wins.")
    if event["why"] == "target":
        sentence = ngettext("{names} has reached the target.", "{names} have reached the target.", len(seats))
    else:
        sentence = ngettext(
            "{names} cannot stake {stake} again, so the richest player wins.",
            "{names} cannot stake {stake} again, so the richest player wins.",
            len(seats),
        )
    return sentence.format(names=listing([name(seat) for seat in seats]), stake=FULL_STAKE)


def _sentence(event: Event) -> str | None:
    match event.kind:
        case "round":
            return _("Round {round} begins. Everyone stakes {stake}.")
        case "deal":
            return _("The cards are dealt, {cards} each. {name} leads.")
        case "play":
            return _("{name} leads: {card}.") if event["lead"] else _("{name} plays: {card}.")
        case "win-box":
            return _("{name} takes the box ({card}): {amount}.")
        case "without":
            return _("{name}: “{words}”.")
        case "lead-again" if event["why"] == "king":
            return _("A king ends the run, so {name} leads again.")
        case "lead-again":
            return _("Nobody can follow, so {name} leads again.")
        case "out":
            return _("{name} is out of cards, and wins round {round}.")
        case "grand-opera":
            return _("Grand Opera! {name} played a whole hand in one turn, and sweeps the board: {amount}.")
        case "pay":
            return _("{name} pays {winner} for the cards in hand: {amount}.")
        case "double":
            return _doubling(event)
    return None  # every "stake" is told with its "round", and "round-over" only sums up


def describe(event: Event, name: Namer) -> str | None:
    if event.kind == "match-over":
        return _ending(event, name)
    sentence, values = _sentence(event), dict(event.values)
    if sentence is None:
        return None
    if "card" in values:
        values["card"] = card_name(values["card"])
    if "rank" in values:
        values["words"] = without(values["rank"])
    told = sentence.format(
        **values,
        name=name(event.seat),
        winner=name(values.get("to")),
        amount=chip_count(values.get("paid", values.get("chips", 0))),
        stake=FULL_STAKE,
    )
    return f"{told} {shortfall(event)}".rstrip() if "owed" in values else told
