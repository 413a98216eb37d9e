"""Proposes questions: a table, the moves that are made at it, and what to ask."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from ...core.exercises import ExerciseRequest, QuestionDraft, SeededRandom
from ...text.language import Text, all_of, sentences
from ..beans import BEANS
from ..engine.amounts import amount
from ..engine.rules import BOXES, terms_of
from ..engine.setup import new_game
from ..engine.state import State
from .farm import KINDS, LEARNER, NEIGHBOUR, TERMS, LearnersFarm, changed
from .mistakes import MISTAKES


def _two_plantings(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng)
    hand = [*rng.mixed(farm.kinds[:2]), *farm.beans(level + 1)]
    play = tuple(f"plant {farm.places[farm.kinds.index(bean)]}" for bean in hand[:2])
    return QuestionDraft(
        farm.table({"hand": hand}), Text("{seat} plants two cards from the hand.", seat=LEARNER), play, "hand"
    )


def _drawing(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng)
    mine = {"hand": farm.beans(level), "waiting": farm.kinds[:1]}
    start = farm.table(mine, phase="plant-received", deck=[*rng.mixed(KINDS)[:3], *["?"] * 17])
    play = (f"plant {farm.kinds[0]} {farm.places[0]}",)
    return QuestionDraft(start, _what_is_drawn(start), play, "hand")


def _what_is_drawn(start: State) -> Text:
    terms = start._table.terms
    cards = start.deck[: 1 if terms.everyone_draws else terms.draw]
    facts = {"seat": LEARNER, "bean": start.waiting(LEARNER)[0], "cards": all_of(cards)}
    if len(cards) == 1:
        return Text("{seat} plants the {bean} from “New beans”, and then draws the {cards}.", **facts)
    return Text("{seat} plants the {bean} from “New beans”, and then draws {cards}, in that order.", **facts)


def _selling(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng, fields=2 if level == 1 else 3)
    singles = rng.between(1, len(farm.counts))
    farm.counts[:singles] = [1] * singles
    active = rng.pick((LEARNER, NEIGHBOUR))
    start = farm.table({"hand": farm.beans(2)}, {"hand": farm.kinds[-2:]}, active=active)
    return QuestionDraft(start, Text("It is {seat}'s turn.", seat=active), (), "sellable", LEARNER)


def _trading(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng)
    hand, given = farm.beans(level + 2), farm.kinds[-1]
    offer = {"seat": NEIGHBOUR, "move": f"offer 1 {given} for 1 {(wanted := rng.pick(hand))}"}
    start = farm.table({"hand": hand}, {"hand": [given]}, phase="trade", offers=[offer])
    said = [Text("{seat} accepts {other}'s offer.", seat=LEARNER, other=NEIGHBOUR)]
    # The rules let the giver pick, so the question has one answer only if it says which.
    said += [Text("Of two like cards, {seat} gives the one nearer the front.", seat=LEARNER)] * (hand.count(wanted) > 1)
    return QuestionDraft(start, sentences(said), ("accept 1",), "hand")


def _buying(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng)
    farm.counts = [rng.pick((1, count + 1)) for count in farm.counts]
    start = farm.table({"hand": [farm.kinds[2], *farm.beans(2)], "coins": rng.between(3, 5)})
    text = Text("{seat} buys a third field and plants the {bean} in it.", seat=LEARNER, bean=BEANS[farm.kinds[2]])
    return QuestionDraft(start, text, ("buy", "plant 3"), "sellable")


def _harvesting(rng: SeededRandom, level: int) -> QuestionDraft:
    farm = LearnersFarm(rng)
    farm.counts[0] = count = rng.between(level + 1, level + 5)
    text = Text("{seat} harvests {beans}.", seat=LEARNER, beans=amount(BEANS[farm.kinds[0]], count))
    return QuestionDraft(farm.table({"hand": farm.kinds[-2:]}), text, (f"harvest {farm.places[0]}",), "coins")


def _pays_nothing(draft: QuestionDraft) -> bool:
    """Such a harvest shows no price at work."""
    return draft.ask == "coins" and not draft.start.play(draft.play[0]).scores()[LEARNER]


def _finishing(rng: SeededRandom, level: int) -> QuestionDraft:
    """A close game, whose last deck runs out in a draw or in a reveal."""
    farm, coins = LearnersFarm(rng, least=2), rng.between(8, 11)
    bean, new, rival = (BEANS[farm.kinds[index]] for index in (0, 2, 3))
    hand, fields = farm.beans(rng.between(1, 4)), [f"{rng.between(2, 6)} {rival}"]
    theirs = {"hand": hand, "fields": fields, "coins": coins + rng.between(-3, 2)}
    last, way = {"deck_pass": TERMS.passes}, rng.pick(("draw", "reveal", "buy"))
    if way == "reveal":
        start = farm.table({"hand": [bean], "coins": coins}, theirs, planted=1, deck=farm.beans(2), **last)
        text = Text("It is the last deck. {seat} plants the {bean}, and turns up cards.", seat=LEARNER, bean=bean)
        return QuestionDraft(start, text, (f"plant {farm.places[0]}",), "winner")
    mine = {"hand": farm.beans(2), "waiting": [new if way == "buy" else bean], "coins": coins}
    start = farm.table(mine, theirs, phase="plant-received", deck=farm.beans(1), **last)
    if way == "buy":
        text = Text("It is the last deck. {seat} buys a third field for the {bean}, and draws.", seat=LEARNER, bean=new)
        return QuestionDraft(start, text, ("buy", f"plant {new} 3"), "winner")
    text = Text("It is the last deck. {seat} plants the {bean}, and draws.", seat=LEARNER, bean=bean)
    return QuestionDraft(start, text, (f"plant {bean} {farm.places[0]}",), "winner")


def _finishing_a_duel(rng: SeededRandom, level: int) -> QuestionDraft:
    """In a duel the draw comes straight after the revealed cards."""
    draft = _finishing(rng, level)
    start = draft.start
    assert isinstance(start, State)
    if start.phase != "plant-received":
        return draft
    players = start.arguments()["players"]
    revealed = players[LEARNER].pop("waiting")
    return draft._replace(
        start=changed(start, players=players, revealed=revealed, phase="trade"), play=(*draft.play, "next")
    )


_QUESTIONS: Sequence[tuple[str, str | None, Callable[[SeededRandom, int], QuestionDraft]]] = (
    ("planting", "plant-second", _two_plantings),
    ("planting", None, _drawing),
    ("forced-sale", "protection", _selling),
    ("trade", "trade", _trading),
    ("buy", "buy-field", _buying),
    ("last-turn", None, _harvesting),
)


def propose(rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
    mistake = MISTAKES.get(request.mistake or "")
    topics = {request.topic, mistake and mistake.topic} - {None}
    fitting = [make for topic, rule, make in _QUESTIONS if topics <= {topic} and request.rule in (None, rule)]
    if (request.ask == "winner" or (mistake and mistake.judge)) and len(topics) < 2:
        last = request.like and terms_of(request.like.rules, len(request.like.seats)).phases[-1]
        fitting = [_finishing_a_duel if last and last.shows_cards else _finishing]
    draft = rng.pick(fitting)(rng, request.level) if fitting else None
    if draft is None or request.ask not in (None, draft.ask) or (not mistake and _pays_nothing(draft)):
        return None
    if mistake and not (request.like or mistake.applies(draft.start)):
        return _like(draft, next(filter(mistake.applies, (new_game(4, 0, box) for box in BOXES))))
    return _like(draft, request.like) if request.like else draft


def _like(draft: QuestionDraft, other: State) -> QuestionDraft | None:
    """The same question with the box and the number of players of `other`, if its words still hold there."""
    terms, start = terms_of(other.rules, len(other.seats)), draft.start
    assert isinstance(start, State)
    draws = start.phase == "plant-received"
    if draws and terms.phases[-1].name != start.phase:
        return None
    players = start.arguments()["players"]
    seats = {seat: players.get(seat, {}) for seat in ascii_uppercase[: len(other.seats)]}
    deck_pass = terms.passes if start.deck_pass > 1 else 1
    deck = [bean if bean in terms.kinds else "?" for bean in start.deck]
    start = changed(start, players=seats, rules=other.rules, deck_pass=deck_pass, deck=deck)
    return draft._replace(start=start, text=_what_is_drawn(start) if draws and draft.ask == "hand" else draft.text)
