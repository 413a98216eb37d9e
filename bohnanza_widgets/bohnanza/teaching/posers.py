"""Proposes questions: a table, the moves that are made at it, and what to ask."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from ...core.inventor import Dice, Poser, Wish
from ...text.language import Text, all_of
from ..engine.beans import BEANS, amount
from ..engine.rules import BOXES, terms_of
from ..engine.setup import new_game
from ..engine.state import State
from .farm import KINDS, LEARNER, NEIGHBOUR, TERMS, Farm, changed
from .mistakes import MISTAKES


def _two_plantings(dice: Dice, level: int) -> Poser:
    farm = Farm(dice)
    hand = [*dice.mixed(farm.kinds[:2]), *farm.beans(level + 1)]
    play = tuple(f"plant {farm.places[farm.kinds.index(bean)]}" for bean in hand[:2])
    return Poser(farm.table({"hand": hand}), Text("{seat} plants two cards from the hand.", seat=LEARNER), play, "hand")


def _drawing(dice: Dice, level: int) -> Poser:
    farm = Farm(dice)
    mine = {"hand": farm.beans(level), "waiting": farm.kinds[:1]}
    start = farm.table(mine, phase="plant-received", deck=[*dice.mixed(KINDS)[:3], *["?"] * 17])
    facts = {"seat": LEARNER, "bean": BEANS[farm.kinds[0]], "cards": all_of(start.deck[:3])}
    text = Text("{seat} plants the {bean}, and then draws {cards}, in that order.", **facts)
    return Poser(start, text, (f"plant {farm.kinds[0]} {farm.places[0]}",), "hand")


def _selling(dice: Dice, level: int) -> Poser:
    farm = Farm(dice, fields=2 if level == 1 else 3)
    singles = dice.between(1, len(farm.counts))
    farm.counts[:singles] = [1] * singles
    active = dice.pick((LEARNER, NEIGHBOUR))
    start = farm.table({"hand": farm.beans(2)}, {"hand": farm.kinds[-2:]}, active=active)
    return Poser(start, Text("It is {seat}'s turn.", seat=active), (), "sellable", LEARNER)


def _trading(dice: Dice, level: int) -> Poser:
    farm = Farm(dice)
    hand, given = farm.beans(level + 2), farm.kinds[-1]
    offer = {"seat": NEIGHBOUR, "move": f"offer 1 {given} for 1 {dice.pick(hand)}"}
    start = farm.table({"hand": hand}, {"hand": [given]}, phase="trade", offers=[offer])
    return Poser(start, Text("{seat} accepts {other}'s offer.", seat=LEARNER, other=NEIGHBOUR), ("accept 1",), "hand")


def _buying(dice: Dice, level: int) -> Poser:
    farm = Farm(dice)
    farm.counts = [dice.pick((1, count + 1)) for count in farm.counts]
    start = farm.table({"hand": [farm.kinds[2], *farm.beans(2)], "coins": dice.between(3, 5)})
    text = Text("{seat} buys a third field and plants the {bean} in it.", seat=LEARNER, bean=BEANS[farm.kinds[2]])
    return Poser(start, text, ("buy", "plant 3"), "sellable")


def _harvesting(dice: Dice, level: int) -> Poser:
    farm = Farm(dice)
    farm.counts[0] = count = dice.between(level + 1, level + 5)
    text = Text("{seat} harvests {beans}.", seat=LEARNER, beans=amount(BEANS[farm.kinds[0]], count))
    return Poser(farm.table({"hand": farm.kinds[-2:]}), text, (f"harvest {farm.places[0]}",), "coins")


def _pays_nothing(poser: Poser) -> bool:
    """Such a harvest shows no price at work."""
    return poser.ask == "coins" and not poser.start.play(poser.play[0]).scores()[LEARNER]


def _finishing(dice: Dice, level: int) -> Poser:
    """A close game, whose last deck runs out in a draw or in a reveal."""
    farm, coins = Farm(dice, least=2), dice.between(8, 11)
    bean, new, rival = (BEANS[farm.kinds[index]] for index in (0, 2, 3))
    hand, fields = farm.beans(dice.between(1, 4)), [f"{dice.between(2, 6)} {rival}"]
    theirs = {"hand": hand, "fields": fields, "coins": coins + dice.between(-3, 2)}
    last, way = {"deck_pass": TERMS.passes}, dice.pick(("draw", "reveal", "buy"))
    if way == "reveal":
        start = farm.table({"hand": [bean], "coins": coins}, theirs, planted=1, deck=farm.beans(2), **last)
        text = Text("It is the last deck. {seat} plants the {bean}, and reveals.", seat=LEARNER, bean=bean)
        return Poser(start, text, (f"plant {farm.places[0]}",), "winner")
    mine = {"hand": farm.beans(2), "waiting": [new if way == "buy" else bean], "coins": coins}
    start = farm.table(mine, theirs, phase="plant-received", deck=farm.beans(1), **last)
    if way == "buy":
        text = Text("It is the last deck. {seat} buys a third field for the {bean}, and draws.", seat=LEARNER, bean=new)
        return Poser(start, text, ("buy", f"plant {new} 3"), "winner")
    text = Text("It is the last deck. {seat} plants the {bean}, and draws.", seat=LEARNER, bean=bean)
    return Poser(start, text, (f"plant {bean} {farm.places[0]}",), "winner")


_POSERS: Sequence[tuple[str, str | None, Callable[[Dice, int], Poser]]] = (
    ("planting", "plant-second", _two_plantings),
    ("planting", None, _drawing),
    ("forced-sale", "protection", _selling),
    ("trade", "trade", _trading),
    ("buy", "buy-field", _buying),
    ("last-turn", None, _harvesting),
)


def propose(dice: Dice, wish: Wish) -> Poser | None:
    mistake = MISTAKES.get(wish.mistake or "")
    topics = {wish.topic, mistake and mistake.topic} - {None}
    fitting = [make for topic, rule, make in _POSERS if topics <= {topic} and wish.rule in (None, rule)]
    if (wish.ask == "winner" or (mistake and mistake.judge)) and len(topics) < 2:
        fitting = [_finishing]
    poser = dice.pick(fitting)(dice, wish.level) if fitting else None
    if poser is None or wish.ask not in (None, poser.ask) or (not mistake and _pays_nothing(poser)):
        return None
    if mistake and not (wish.like or mistake.applies(poser.start)):
        return _like(poser, next(filter(mistake.applies, (new_game(4, 0, box) for box in BOXES))))
    return _like(poser, wish.like) if wish.like else poser


def _like(poser: Poser, other: State) -> Poser | None:
    """The same question with the box and the number of players of `other`, if its words still hold there."""
    terms, start = terms_of(other.rules, len(other.seats)), poser.start
    assert isinstance(start, State)
    draws = start.phase == "plant-received"
    if draws and (terms.duel or (poser.ask == "hand" and (terms.everyone_draws or terms.draw != TERMS.draw))):
        return None
    players = start.arguments()["players"]
    seats = {seat: players.get(seat, {}) for seat in ascii_uppercase[: len(other.seats)]}
    deck_pass = terms.passes if start.deck_pass > 1 else 1
    deck = [bean if bean in terms.kinds else "?" for bean in start.deck]
    return poser._replace(start=changed(start, players=seats, rules=other.rules, deck_pass=deck_pass, deck=deck))
