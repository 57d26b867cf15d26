"""Cards, events and refusals in the player's language."""

from collections.abc import Callable, Sequence

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.cards import FULL_STAKE, Card
from parlour.ui.kit.i18n import _, listing, ngettext, pgettext
from parlour.ui.kit.names import about, together

Namer = Callable[[int | None], str]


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


def shortfall(event: Event, who: str) -> str:
    """What to add about a payment that was not made in full."""
    if event["paid"] == event["owed"]:
        return ""
    return about(
        who, _("That is all they have: the debt was {owed}."), _("That is all you have: the debt was {owed}.")
    ).format(owed=event["owed"])


def _doubling(event: Event) -> tuple[str, str]:
    if event["why"] == "held" and not event["owed"]:
        return (
            _("{name} still holds a board card ({card}), but its box is empty: nothing to double."),
            _("You still hold a board card ({card}), but its box is empty: nothing to double."),
        )
    if event["why"] == "held":
        return (
            _("{name} still holds a board card ({card}), and doubles its box: {amount}."),
            _("You still hold a board card ({card}), and double its box: {amount}."),
        )
    if not event["owed"]:
        return (
            _("{name} did not announce a board card ({card}), but its box is empty: nothing to double."),
            _("You did not announce a board card ({card}), but its box is empty: nothing to double."),
        )
    return (
        _(
            "{name} played a board card ({card}) without announcing it, "
            "so doubles its box instead of taking it: {amount}."
        ),
        _(
            "You played a board card ({card}) without announcing it, "
            "so you double its box instead of taking it: {amount}."
        ),
    )


def _ending(event: Event, name: Namer) -> str:
    if event["why"] == "rounds":
        return _("That was the last round, so the richest player wins.")
    names, count = together([name(seat) for seat in event["seats"]]), len(event["seats"])
    if event["why"] == "target":
        theirs = ngettext("{names} has reached the target.", "{names} have reached the target.", count)
        yours = _("You have reached the target.")
        shared = pgettext("others and you", "{names} have reached the target.")
    else:
        theirs = ngettext(
            "{names} cannot stake {stake} again, so the richest player wins.",
            "{names} cannot stake {stake} again, so the richest player wins.",
            count,
        )
        yours = _("You cannot stake again, so the richest player wins.")
        shared = pgettext("others and you", "{names} cannot stake {stake} again, so the richest player wins.")
    return about(names, theirs, yours if count == 1 else shared).format(names=names, stake=FULL_STAKE)


def _sentences(event: Event, winner: str) -> tuple[str, str] | None:
    """About anyone else, and about "You"."""
    match event.kind:
        case "round":
            return (_("Round {round} begins. Everyone stakes {stake}."),) * 2
        case "deal":
            return _("The cards are dealt, {cards} each. {name} leads."), _(
                "The cards are dealt, {cards} each. You lead."
            )
        case "play" if event["lead"]:
            return _("{name} leads: {card}."), _("You lead: {card}.")
        case "play":
            return _("{name} plays: {card}."), _("You play: {card}.")
        case "win-box":
            return _("{name} takes the box ({card}): {amount}."), _("You take the box ({card}): {amount}.")
        case "without":
            return (_("{name}: “{words}”."),) * 2
        case "lead-again" if event["why"] == "king":
            return _("A king ends the run, so {name} leads again."), _(
                "A king ends the run, so you lead again."
            )
        case "lead-again":
            return _("Nobody can follow, so {name} leads again."), _("Nobody can follow, so you lead again.")
        case "out":
            return _("{name} is out of cards, and wins round {round}."), _(
                "You are out of cards, and win round {round}."
            )
        case "grand-opera":
            return _(
                "Grand Opera! {name} played a whole hand in one turn, and sweeps the board: {amount}."
            ), _("Grand Opera! You played a whole hand in one turn, and sweep the board: {amount}.")
        case "pay":
            theirs = about(
                winner,
                _("{name} pays {winner} for the cards in hand: {amount}."),
                _("{name} pays you for the cards in hand: {amount}."),
            )
            return theirs, _("You pay {winner} for the cards in hand: {amount}.")
        case "double":
            return _doubling(event)
    return None  # every "stake" is told with its "round", and "round-over" only sums up


def describe(event: Event, name: Namer) -> str | None:
    if event.kind == "match-over":
        return _ending(event, name)
    values = dict(event.values)
    who, winner = name(event.seat), name(values.get("to"))
    if (sentences := _sentences(event, winner)) is None:
        return None
    if "card" in values:
        values["card"] = card_name(values["card"])
    if "rank" in values:
        values["words"] = without(values["rank"])
    told = about(who, *sentences).format(
        **values,
        name=who,
        winner=winner,
        amount=chip_count(values.get("paid", values.get("chips", 0))),
        stake=FULL_STAKE,
    )
    return f"{told} {shortfall(event, who)}".rstrip() if "owed" in values else told
