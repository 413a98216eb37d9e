"""Making a state: a fresh deal, or a position typed in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...core.shuffle import derived, read_seed, shuffled
from ...text.errors import InvalidInput, located
from ...text.language import Text
from ...text.spelling import face_up, is_unknown, listed, mapped, pick, plain, quoted, read_name, whole
from ..beans import BEANS
from ..beans.bean import HIDDEN, Bean, Beans
from . import turn
from .amounts import EMPTY, Field
from .notation import read_bean, read_field, read_move
from .referee import allow
from .rules import MOST_FIELDS, MOST_NEW_BEANS, Rules, Terms, terms_of
from .state import State
from .tabletop import OVER, Tabletop, changed
from .verbs.offer import OFFER

LONGEST_NAME = 30
_LETTERS = "ABCDEFG"
_MOST_CARDS = 330 + 30 * MOST_NEW_BEANS


def new_game(
    players: int | Sequence[str] = 4, seed: int | None = None, rules: Rules | str | Mapping[str, Any] = "classic"
) -> State:
    """Shuffle and deal. `players` is a count, or names in turn order."""
    named = isinstance(players, list | tuple)
    seats = _names(listed("players", players)) if named else tuple(_LETTERS[: whole("players", players, 2, 7)])
    seed, rules = read_seed(seed), Rules.read(rules)
    terms = terms_of(rules, len(seats))
    deck, hands = tuple(shuffled(terms.deck(), seed, "deal")), []
    for seat in range(len(seats)):
        size = terms.hands[min(seat, len(terms.hands) - 1)]
        hands.append(deck[:size])
        deck = deck[size:]
    if not deck:
        raise InvalidInput(Text("These rules have too few cards to deal the hands and leave a deck."))
    nothing, fields = ((),) * len(seats), ((EMPTY,) * terms.fields,) * len(seats)
    table = Tabletop(
        seats, rules, terms, tuple(hands), fields, nothing, nothing, deck, seed=derived(seed, "passes"), dealt=True
    )
    turn.begin(table, terms.phases[0])
    return State(table)


def position(
    players: Mapping[str, Mapping[str, Any]] | None = None,
    deck: Sequence[str] | None = None,
    discard: Sequence[str] = (),
    deck_pass: int = 1,
    active: str | None = None,
    phase: str = "plant",
    revealed: Sequence[str] = (),
    seed: int | None = 0,
    rules: Rules | str | Mapping[str, Any] = "classic",
    *,
    planted: int = 0,
    offers: Sequence[Mapping[str, Any]] = (),
    offered: int = 0,
    gone: Sequence[str] = (),
) -> State:
    """A position typed in. The deck and the discard pile are top first; "?" is a card dealt by `seed`."""
    given = mapped("players", {seat: {} for seat in _LETTERS[:3]} if players is None else players)
    seats, rules = _names(list(given)), Rules.read(rules)
    terms, new = terms_of(rules, len(seats)), rules.new_beans
    hands, fields, coins, waiting = zip(*(_player(*entry, terms, new) for entry in given.items()), strict=True)
    table = Tabletop(seats, rules, terms, hands, fields, coins, waiting, _cards("deck", deck, new, unknown=True))
    table.discard, table.revealed = _cards("discard", discard, new), _cards("revealed", revealed, new)
    table.gone, table.seed = tuple(sorted(_cards("gone", gone, new))), read_seed(seed)
    table.deck_pass = whole("deck_pass", deck_pass, 1, terms.passes)
    table.active = 0 if active is None else seats.index(pick(Text("a seat in this game"), active, seats))
    table.phase = terms.phase_named(phase)
    table.planted = whole("planted", planted, 0, table.phase.most_planted)
    _deal_unknown(table, whole_deck=deck is None and table.phase is not OVER)
    _check_phase(table)
    _post(table, offers, whole("offered", offered, 0, 10**6 if table.phase.shows_cards else 0))
    turn.settle(table)
    return State(table)


def _names(names: Sequence[object]) -> tuple[str, ...]:
    seats: dict[str, str] = {}
    for name in names:
        key = plain(read_name(name, LONGEST_NAME))
        if key in seats:
            raise InvalidInput(Text("Two players are called {value}. Give each a different name.", value=quoted(name)))
        seats[key] = str(name)
    return tuple(seats.values())


def _cards(name: str, cards: object, new: Beans, unknown: bool = False) -> Beans:
    given = listed(name, cards, _MOST_CARDS)
    with suppress(KeyError, TypeError):  # Nearly always, each is a bean's own name.
        return tuple(map(BEANS.__getitem__, given))
    return tuple(
        HIDDEN if is_unknown(card) else read_bean(card, new) for card in (given if unknown else face_up(name, given))
    )


def _player(seat: str, given: object, terms: Terms, new: Beans) -> tuple[Beans, tuple[Field, ...], Beans, Beans]:
    parts = ("hand", "fields", "coins", "waiting")
    player = {pick(Text("a part of a player"), key, parts): value for key, value in mapped(seat, given).items()}
    fields = [read_field(field, new) for field in listed("fields", player.get("fields"))]
    most = MOST_FIELDS if terms.field_price else terms.fields
    if len(fields) > most:
        raise InvalidInput(
            Text("{seat} has {count} fields, but these rules allow {most}.", seat=seat, count=len(fields), most=most)
        )
    purse = player.get("coins", 0)
    coins = (
        _cards("coins", purse, new, unknown=True)
        if isinstance(purse, list | tuple)
        else (HIDDEN,) * whole("coins", purse, 0, _MOST_CARDS)
    )
    padded = (*fields, *[EMPTY] * (terms.fields - len(fields)))
    return (
        _cards("hand", player.get("hand"), new, unknown=True),
        padded,
        coins,
        _cards("waiting", player.get("waiting"), new),
    )


def _deal_unknown(table: Tabletop, whole_deck: bool) -> None:
    """Coins of no stated bean stay unknown, but each keeps a card out of the deck."""
    placed = table.placed()
    unknown = placed.pop(HIDDEN, 0)
    for bean, count in placed.items():
        if count > (cards := table.terms.cards(bean)):
            raise InvalidInput(
                Text(
                    "There are {count} {bean} here, but this game is played with {cards}.",
                    count=count,
                    bean=bean,
                    cards=cards,
                )
            )
    if not (unknown or whole_deck):
        return
    spare = shuffled(table.unplaced().elements(), table.seed, "unplaced")
    if unknown > len(spare):
        raise InvalidInput(
            Text(
                "The unknown cards and the coins take {count} cards, but only {spare} are left.",
                count=unknown,
                spare=len(spare),
            )
        )

    def dealt(cards: Beans) -> tuple[Bean, ...]:
        return tuple(spare.pop() if card is HIDDEN else card for card in cards)

    table.hands, table.deck = tuple(map(dealt, table.hands)), dealt(table.deck)
    if whole_deck:
        table.deck = tuple(spare[sum(coins.count(HIDDEN) for coins in table.coins) :])


def _check_phase(table: Tabletop) -> None:
    phase, terms = table.phase, table.terms
    if phase.turned_up and not phase.shows_cards:
        table.waiting = changed(table.waiting, table.active, table.waiting[table.active] + table.revealed)
        table.revealed = ()
    if table.revealed and not phase.shows_cards:
        raise InvalidInput(Text('Cards lie revealed only in the "trade" phase.'))
    if len(table.revealed) > terms.reveal and turn.add_matching_discards not in phase.begins:
        raise InvalidInput(Text("Only two cards are revealed in a turn, not {count}.", count=len(table.revealed)))
    for seat, waiting in enumerate(table.waiting):
        received = phase.turned_up and terms.allows("offer")
        if waiting and not (received or (phase.plants_from == "waiting" and seat == table.active)):
            who = table.seats[seat]
            raise InvalidInput(
                Text('{seat} cannot have beans waiting in the "{phase}" phase.', seat=who, phase=phase.name)
            )
    if phase is OVER:
        turn.finish(table)
    elif not table.deck and (table.deck_pass < terms.passes or not phase.turned_up):
        raise InvalidInput(
            Text(
                "An empty deck is refilled at once, or ends the game. It can be empty only on deck {passes}, "
                "after the last turn's reveal. Give the deck a card, or leave it out.",
                passes=table.terms.passes,
            )
        )


def _post(table: Tabletop, offers: object, offered: int) -> None:
    """Put typed offers on the board, each checked as if it were made now."""
    for given in listed("offers", offers):
        entry = {
            pick(Text("a part of an offer"), key, ("id", "seat", "move")): value
            for key, value in mapped("offer", given).items()
        }
        seat = table.seats.index(pick(Text("a seat in this game"), entry.get("seat"), table.seats))
        table.offered = whole("id", entry.get("id", table.offered + 1), table.offered + 1, 10**6) - 1
        move = read_move(entry.get("move"), table.seats, table.rules.new_beans)
        if move.verb != "offer":
            raise InvalidInput(Text('{value} is not an offer. Write "offer 1 soy for 1 red".', value=quoted(move)))
        with located(f"{table.seats[seat]}, {move}"):
            OFFER.effect(table, seat, allow(table, seat, move))
    table.offered = max(table.offered, offered)


def renamed(deal: Mapping[str, Any], moves: Sequence[str], old: str, new: str) -> tuple[dict[str, Any], list[str]]:
    def seat(name: str) -> str:
        return new if name == old else name

    players = {seat(name): player for name, player in deal["players"].items()}
    respelt = [start + to + seat(name) for start, to, name in (move.partition(" to ") for move in moves)]
    return {**deal, "players": players, "active": seat(deal["active"])}, respelt
