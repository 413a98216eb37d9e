"""A Bohnanza position as rows of cards."""

from __future__ import annotations

from typing import Any

from htpy import Node

from ...core.sketching import Setting, Sketch, Sketcher, Zone
from ...drawing.markup import wrap
from ...text.errors import InvalidInput
from ...text.language import Text, Verbatim, all_of
from ..beans import bean_named
from ..engine.amounts import Field, money
from ..engine.moves import Move, Offer, Pick, accept_move, discard_move, offer_move
from ..engine.rules import BOXES, MOST_FIELDS, Terms, terms_of
from ..engine.state import State
from ..engine.tabletop import OVER
from ..engine.view import View
from ..strategy.explainer import explain_offer
from .faces import art, chip, tally
from .upshot import upshot

_PART_WAY = Text("Plant, after one card"), Text("Plant, after two cards")


def _steps(terms: Terms) -> dict[str, Text]:
    """Each phase, and after its name the number of cards planted so far, if any."""
    steps: dict[str, Text] = {}
    for phase in (*terms.phases, OVER):
        part_way = _PART_WAY[: phase.most_planted]
        steps |= {phase.name: phase.title} | {f"{phase.name} {n}": title for n, title in enumerate(part_way, 1)}
    return steps


def _seats(sketch: Sketch) -> list[str]:
    names = dict.fromkeys(
        (*sketch.base.seats, *(letter for letter in "ABCDEFG" if letter.lower() not in sketch.base.seats))
    )
    return list(names)[: int(sketch.settings["players"])]


def _terms(sketch: Sketch) -> Terms:
    return terms_of(sketch.base.rules, len(_seats(sketch)))


def _numbers(numbers: Any) -> dict[str, Text]:
    return {str(number): Verbatim(str(number)) for number in numbers}


def _field_zones(sketch: Sketch, seat: str) -> list[str]:
    count = int(sketch.settings.get(f"fields:{seat}", _terms(sketch).fields))
    return [f"field{number}:{seat}" for number in range(1, count + 1)]


def _field(seat: str, cards: list[str]) -> str:
    if len(set(cards)) > 1:
        kinds = all_of(bean_named(card) for card in dict.fromkeys(cards))
        raise InvalidInput(
            Text("A field holds one kind of bean, but {seat} has {kinds} in one.", seat=seat, kinds=kinds)
        )
    return f"{len(cards)} {cards[0]}" if cards else ""


def sketch(state: State) -> Sketch:
    cards: dict[str, Any] = {"revealed": state.revealed, "deck": state.deck, "discard": state.discard}
    step = f"{state.phase} {state._table.planted}" if state._table.planted else state.phase
    settings = {"players": len(state.seats), "active": state.active, "phase": step, "deck_pass": state.deck_pass}
    for seat in state.seats:
        cards |= {f"hand:{seat}": state.hand(seat), f"waiting:{seat}": state.waiting(seat)}
        cards |= {f"field{n}:{seat}": [field.bean] * field.count for n, field in enumerate(state.fields(seat), 1)}
        settings |= {f"coins:{seat}": state.coins(seat), f"fields:{seat}": len(state.fields(seat))}
    return Sketch(
        state,
        {zone: list(held) for zone, held in cards.items()},
        {key: str(value) for key, value in settings.items()},
    )


def zones(sketch: Sketch) -> dict[str, Zone]:
    beans, zones = tuple(_terms(sketch).kinds), {}
    for seat in _seats(sketch):
        zones[f"hand:{seat}"] = Zone(Text("{seat}'s hand", seat=seat), beans, secret=True)
        for number, zone in enumerate(_field_zones(sketch, seat), 1):
            zones[zone] = Zone(Text("{seat}'s field {number}", seat=seat, number=number), beans)
        zones[f"waiting:{seat}"] = Zone(Text("Received by {seat}", seat=seat), beans, ordered=False)
    return zones | {
        "revealed": Zone(Text("Turned up"), beans, ordered=False),
        "discard": Zone(Text("Discards, from the top"), beans),
        "deck": Zone(Text("Deck, from the top"), beans, secret=True, stock=True),
    }


def settings(sketch: Sketch) -> dict[str, Setting]:
    terms, seats = _terms(sketch), _seats(sketch)
    settings = {
        "players": Setting(Text("Players"), _numbers(BOXES[sketch.base.rules.box])),
        "active": Setting(Text("Active player"), {seat: Verbatim(seat) for seat in seats}),
        "phase": Setting(Text("Phase"), _steps(terms)),
        "deck_pass": Setting(Text("Which deck"), _numbers(range(1, terms.passes + 1))),
    }
    for seat in seats:
        most = max(30, int(sketch.settings.get(f"coins:{seat}", 0)) + 5)
        fields = range(terms.fields, (MOST_FIELDS if terms.field_price else terms.fields) + 1)
        settings[f"coins:{seat}"] = Setting(Text("{seat}'s coins", seat=seat), _numbers(range(most + 1)))
        settings[f"fields:{seat}"] = Setting(Text("{seat}'s fields", seat=seat), _numbers(fields))
    return settings


def arguments(sketch: Sketch) -> dict[str, Any]:
    old, players = sketch.base.arguments(), {}
    for seat in _seats(sketch):
        coins = int(sketch.settings.get(f"coins:{seat}", 0))
        unchanged = seat in old["players"] and coins == sketch.base.coins(seat)
        player = {
            "hand": list(map(str, sketch.cards.get(f"hand:{seat}", ()))),
            "fields": [_field(seat, sketch.cards.get(zone, [])) for zone in _field_zones(sketch, seat)],
            "coins": old["players"][seat].get("coins") if unchanged else coins,
            "waiting": list(map(str, sketch.cards.get(f"waiting:{seat}", ()))),
        }
        players[seat] = {name: value for name, value in player.items() if value}
    phase, _, planted = sketch.settings["phase"].partition(" ")
    arguments = {
        "players": players,
        **{zone: list(map(str, sketch.cards[zone])) for zone in ("deck", "discard", "revealed")},
        "deck_pass": int(sketch.settings["deck_pass"]),
        "active": sketch.settings["active"],
        "phase": phase,
        "planted": int(planted or 0),
        **{name: old.get(name) for name in ("gone", "seed", "rules")},
    }
    if _terms(sketch).phase_named(phase).shows_cards and arguments["active"] == old["active"]:
        arguments |= {"offers": _standing(sketch, players), "offered": old.get("offered")}
    return {name: value for name, value in arguments.items() if value or name == "deck"}


def spare(sketch: Sketch, zone: str) -> int:
    coins = sum(int(sketch.settings.get(f"coins:{seat}", 0)) for seat in _seats(sketch))
    placed = sum(len(sketch.cards.get(name, ())) for name in zones(sketch))
    return len(_terms(sketch).deck()) - placed - coins - len(sketch.base._table.gone)


def as_seen(move: Move) -> str:
    usual = [Pick(pick.bean) for pick in move.picks]
    if move.verb == "offer":
        return offer_move(usual, move.wants, move.to)
    if move.verb == "accept":
        return accept_move(move.number)
    return discard_move(*usual) if usual else move


def as_dealt(state: State) -> State:
    table = state._table.copy()
    table.dealt = True
    return State(table)


def name(card: str) -> Text:
    return bean_named(card).text


def _chip(card: str, lang: str) -> Node:
    return chip(bean_named(card), lang)


def miniature(before: View, move: Move, after: View, lang: str) -> Node:
    seat = before.seat
    assert seat
    if move.verb == "offer":
        verdict = explain_offer(before, Offer(0, seat, move.picks, move.wants, move.to))[-1]
        return wrap("small", "", verdict.say(lang))
    purse = wrap(
        "span",
        "bw-amount",
        art("coin"),
        str(after.coins(seat)),
        role="img",
        aria_label=money(after.coins(seat)).say(lang),
    )
    rows = [wrap("span", "bw-mini-row", [_patch(field) for field in after.fields(seat)], purse)]
    if waiting := after.waiting(seat):
        rows.append(
            wrap("span", "bw-mini-row", wrap("small", "", Text("New beans").say(lang)), tally(sorted(waiting), lang))
        )
    if move.verb == "remove":
        rows.append(wrap("small", "", Text("One offer fewer").say(lang)))
    return rows


def _patch(field: Field) -> Node:
    return wrap("span", "bw-patch", (art(field.bean), str(field.count)) if field.bean else None)


def _standing(sketch: Sketch, players: dict[str, Any]) -> list[dict[str, Any]]:
    """The offers that their makers can still pay from cards that are known."""
    kept = []
    for offer in sketch.base.offers:
        hand = sketch.cards.get(f"hand:{offer.seat}", [])
        cards = hand + sketch.cards["revealed"] * (offer.seat == sketch.settings["active"])
        picked = all(hand[place - 1 : place] == [bean] for bean, place in offer.picks if place)
        paid = all(cards.count(bean) >= offer.gives.count(bean) for bean in offer.gives)
        if picked and paid and {offer.seat, offer.to or offer.seat} <= set(players):
            kept.append({"id": offer.id, "seat": offer.seat, "move": str(offer)})
    return kept


SKETCHER = Sketcher(
    sketch=sketch,
    zones=zones,
    settings=settings,
    arguments=arguments,
    spare=spare,
    as_seen=as_seen,
    as_dealt=as_dealt,
    name=name,
    chip=_chip,
    miniature=miniature,
    upshot=upshot,
)
