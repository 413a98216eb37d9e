"""Bohnanza in a record, and from hands and a deck that are not known."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.recording import Recording, Rows, hold
from ...core.sketching import Sketch
from ...text.errors import InvalidInput
from ...text.language import LANGUAGES, Text
from ...text.spelling import UNKNOWN, bare
from .moves import NEXT, Move, Pick, Picks
from .naming import move_named
from .notation import read_bean, read_move
from .phases import DUEL, TURN
from .state import State

#: A seat's letter before a name, as in "A Ann", or any seat before "=".
_ENTRY = re.compile(r"([A-G])\s*[\s:：]\s*(.+)|((?:\\.|[^\\=])+?)\s*=\s*(.+)")
#: Enough to find any two cards at the top of a shuffled deck.
_MOST_SHUFFLES = 100_000
#: A seat, and cards that it has to be able to give.
Claim = tuple[str, Picks]


def _seated(players: Sequence[str]) -> list[tuple[str, str]]:
    entries = [(player, _ENTRY.fullmatch(player)) for player in players]
    return [
        (found[1] or found[3], found[2] or found[4]) if found else (player or letter, "")
        for (player, found), letter in zip(entries, "ABCDEFG", strict=False)
    ]


def _guess_players(moves: Sequence[tuple[str, str]]) -> list[str]:
    """The order in which players go on from their planting, if it comes round to the first again."""
    order: list[str] = []
    labels = [phase.next_label for phase in (*TURN, *DUEL) if phase.next_label]
    going_on = {NEXT, *(bare(label.say(lang)) for label in labels for lang in LANGUAGES)}
    for label, move in moves:
        if bare(move) in going_on and label and order[-1:] != [label]:
            if label in order:
                return order
            order.append(label)
    return []


def _recognises(move: str) -> bool:
    with suppress(InvalidInput):
        return bool(read_move(move.partition(" to ")[0], ()))
    return False


def _named(state: State, seat: str | None, name: str) -> str | None:
    with suppress(InvalidInput):
        return None if _recognises(name) else move_named(name, state.view(seat or state.to_move))
    return None


def _spell(state: State, move: Move) -> str:
    if move.verb == "plant" and state._table.phase.from_hand:
        return f"plant {state.hand(state.active)[0]} {move.number}"
    return str(move)


def _claims(state: State, move: Move, seat: str) -> list[Claim]:
    """What the move itself takes from hands."""
    if state._table.phase.from_hand and seat == state.active:
        if move.verb == "plant" and move.bean:
            return [(seat, (Pick(move.bean, 1),))]
        if move.verb == "discard":
            return [(seat, (Pick(move.bean),) if move.bean else move.picks)]
    if state._table.phase.shows_cards and move.verb == "offer":
        return [(seat, move.picks)]
    if move.verb == "accept":
        meant = [offer for offer in state.offers if move.number in (0, offer.id) and offer.seat != seat]
        for offer in meant[:1]:
            unpinned = Counter(offer.wants) - Counter(pick.bean for pick in move.picks)
            return [(offer.seat, offer.picks), (seat, (*move.picks, *map(Pick, unpinned.elements())))]
    return []


def _backed(state: State, sketch: Sketch, claims: Sequence[Claim], apart: bool) -> Rows:
    """Hands that meet the claims while they have room. With `apart`, no two claims share a card, so none lapses."""
    rows = {seat: list(sketch.cards[f"hand:{seat}"]) for seat in state.seats}
    for seat, picks in claims:
        for bean, place in picks:
            if place and rows[seat][place - 1 : place] == [UNKNOWN]:
                rows[seat][place - 1] = bean
    pooled = [(seat, tuple(pick for other, picks in claims if other == seat for pick in picks)) for seat in rows]
    for seat, picks in (*claims, *pooled * apart):
        pinned = [pick.bean for pick in picks if pick.place]
        for bean, count in Counter(pick.bean for pick in picks).items():
            lying = min(state.revealed.count(bean) * (seat == state.active), count - pinned.count(bean))
            for _ in range(count - lying - rows[seat].count(bean)):
                hold(rows[seat], state.hand(seat), bean)
    return {f"hand:{seat}": row for seat, row in rows.items()}


def _claimed(state: State, move: str, seat: str | None) -> tuple[Move | None, list[Claim]]:
    mover = state.to_move if seat is None else state.seat_named(seat)
    spelt = read_move(move, state.seats, state.rules.new_beans) if move else None
    return spelt, _claims(state, spelt, mover) if spelt and mover else []


def _unsettled(state: State, sketch: Sketch, move: str, seat: str | None) -> Iterator[tuple[str, int]]:
    """The copy that goes lies somewhere from a hand's first unknown card to the first copy that is known."""
    spelt, claims = _claimed(state, move, seat)
    for giver, picks in claims if spelt and spelt.verb != "offer" else ():
        row, pinned = sketch.cards[f"hand:{giver}"], {pick.place - 1 for pick in picks}
        unknown = [place for place, card in enumerate(row) if card == UNKNOWN and place not in pinned]
        lying = Counter(state.revealed if giver == state.active else ())
        for bean, count in (Counter(pick.bean for pick in picks if not pick.place) - lying).items() if unknown else ():
            known = [place for place, card in enumerate(row) if card == bean and place not in pinned][:count]
            last = max(known + unknown * (len(known) < count))
            yield from ((f"hand:{giver}", place) for place in range(unknown[0], last + 1))


def _needs(state: State, sketch: Sketch, move: str, seat: str | None) -> Iterator[Rows]:
    """An offer does not say where in the hand its cards are. So stand-ins back it, and they stay unknown."""
    spelt, own = _claimed(state, move, seat)
    taken = spelt.number if spelt and spelt.verb == "accept" else 0
    if standing := [(offer.seat, offer.picks) for offer in reversed(state.offers) if offer.id != taken]:
        if spelt and spelt.verb == "accept":
            yield _backed(state, sketch, own + standing, apart=True)
        yield _backed(state, sketch, own + standing, apart=False)
    yield _backed(state, sketch, own, apart=False)


def _reshuffled(state: State, move: str, seat: str | None, cards: Sequence[str]) -> State:
    legal, table = state.read_move(move, seat), state._table.copy()
    fresh = Counter(cards) - Counter(state.deck)
    if fresh <= Counter((*state.discard, *(pick.bean for pick in legal.picks), *filter(None, [legal.bean]))):
        for _ in range(_MOST_SHUFFLES):
            if State(table).play(legal, seat).revealed[: len(cards)] == tuple(cards):
                return State(table)
            table.seed += 1
    raise InvalidInput(Text("Those cards are not in the deck."))


RECORDING = Recording(
    names=("ボーナンザ", "種豆"),
    recognises=_recognises,
    named=_named,
    seated=_seated,
    guess_players=_guess_players,
    card=lambda typed, zone, state: read_bean(typed, state.rules.new_beans),
    example="players: Ann, Ben, Cy\nAnn: plant soy; next [turns up red, blue]",
    turning=NEXT,
    spell=_spell,
    needs=_needs,
    unsettled=_unsettled,
    reshuffled=_reshuffled,
)
