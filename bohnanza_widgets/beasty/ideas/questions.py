"""The questions that lead to a puzzle's move: what stands in the queue, which card changes that, and what follows."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...core.ideas import GuidingQuestion, Pointable, ProvedTurn
from ...text.language import N_, Sentence, Text, sentences
from ..animals.animal import Animal
from ..engine.cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, Card
from ..engine.moves import Move, choices_told
from ..engine.rules import effects_of
from ..engine.state import State
from ..engine.turn import Turn
from .plays import FRONT, Deed, Play
from .words import gate, listed, named, retold, told

#: The questions that come before the choice of a card. It gives none where they do not fit the position.
Opening = Callable[[ProvedTurn], list[GuidingQuestion]]

#: More goes than this are not all told in one reply.
_MOST_GOES = 2
_LAST = N_("{card} is last by then, so it is out.")
_WHO = {
    "held": Text("Who wants to act again, but is held back? Press that animal."),
    "free": Text("Who is ready to act again, with nothing to hold it back? Press that animal."),
    "front": Text("Who acts again on every turn, but has nobody ahead of it now? Press that animal."),
}
_WANTS = {
    "crocodile": N_("{card} wants to eat on every turn, but it is stuck."),
    "giraffe": N_("{card} wants to step forward on every turn, but it is stuck."),
    "hippo": N_("{card} wants to push forward on every turn, but it is stuck."),
}
_CAN = {
    "crocodile": N_("As the queue stands, {card} can eat {other}."),
    "giraffe": N_("As the queue stands, {card} can step over {other}."),
    "hippo": N_("As the queue stands, {card} can push past {other}."),
}
_WHOM = {
    "crocodile": N_("Then {card} has its go. Press an animal that it eats."),
    "giraffe": N_("Then {card} has its go. Press the animal that it steps over."),
    "hippo": N_("Then {card} has its go. Press an animal that it pushes past."),
}


class _Go(Turn):
    """One animal's recurring effect on the queue as it stands."""

    told = True

    def __init__(self, state: State, card: Card) -> None:
        super().__init__(effects_of(state.rules), state.queue)
        #: "held", "free" or "front"; or nothing, for an animal that has no go.
        self.status, self.ahead = "", self.ahead_of(card)
        #: The engine's words for what holds it back.
        self.why = Text("")
        if card.species in _WANTS and card.animal.recurring_rule in self.effects:
            self.phase, self.played, self.status = "recurring", None, "free" if self.ahead else "front"  # type: ignore[assignment]
            self.apply(card.animal.recurring_rule, card)
            if self.ahead and self.queue == list(state.queue):
                self.status = "held"

    def refuse(self, rule: str, message: str, actor: Card, *others: Card) -> None:
        self.why = Text(message, actor=actor, other=others[0])


def _say(message: str, seat: str, **fields: object) -> Text:
    said = {name: named(it, seat) if isinstance(it, Card) else it for name, it in fields.items()}
    return Sentence(Text(message, **said))


def _ask(
    solution: ProvedTurn, ask: Text, replies: dict[Card, Text], right: Sequence[Card], rest: Text
) -> GuidingQuestion:
    """Every card of the queue and the hand can be pressed. Those with no reply of their own get `rest`."""
    cards = dict.fromkeys([*solution.state.queue, *solution.state.hand(solution.seat), *replies])
    picks = {str(card): Pointable(card.text, replies.get(card, rest), card in right) for card in cards}
    return GuidingQuestion(ask, picks, key=str(right[0]))


def _in_the_queue(solution: ProvedTurn, ask: Text, replies: dict[Card, Text], right: Sequence[Card]) -> GuidingQuestion:
    return _ask(solution, ask, replies, right, Text("That card is in your hand. Look at the queue for this one."))


# What stands in the queue


def _standing(card: Card, go: _Go, solution: ProvedTurn) -> Text:
    seat = solution.seat
    if go.status == "held":
        return _say(_WANTS[card.species], seat, card=card)
    if go.status == "free":
        return _say(_CAN[card.species], seat, card=card, other=go.ahead)
    if go.status == "front":
        return _say(N_("{card} has a go on every turn, but nobody is ahead of it now."), seat, card=card)
    if card.animal.shield in effects_of(solution.state.rules):
        return _say(N_("{card} has no go of its own. It only stops hippos and crocodiles."), seat, card=card)
    return _say(N_("{card} does not act again once it has been played."), seat, card=card)


def _beside(card: Card, actor: Card, queue: Sequence[Card], seat: str) -> Text:
    """Why a card is not the one directly ahead of `actor`."""
    if card is actor:
        return _say(N_("That is {card} itself. Look ahead of it, towards the gate."), seat, card=card)
    if queue.index(card) > queue.index(actor):
        return _say(N_("{card} is behind {actor}, which only looks towards the gate."), seat, card=card, actor=actor)
    return _say(N_("{card} is further on. Who is directly ahead of {actor}?"), seat, card=card, actor=actor)


def _star(solution: ProvedTurn, goes: dict[Card, _Go]) -> Card | None:
    """The queuing animal whose go differs between the solution and a move that fails."""
    state = solution.state

    def deeds(move: Move) -> dict[Card, tuple[Card, ...]]:
        return {deed.actor: deed.targets for deed in Play.of(state, move).done("recurring")}

    this = deeds(solution.line[0][0])
    others = [deeds(move) for move in state.legal_moves() if move not in solution.good]
    about, opens = set(solution.about), Play.of(state, solution.line[0][0]).bar

    def weight(card: Card) -> tuple[bool, bool, int]:
        touched = {card, *this.get(card, ()), *(one for other in others for one in other.get(card, ()))}
        differs = sum(other.get(card) != this.get(card) for other in others)
        return card in this, bool(touched & about), differs

    def plays_a_part(card: Card) -> bool:
        acts, touches_the_goal, differs = weight(card)
        if acts:
            return touches_the_goal or bool(differs)
        # One that acts only after a move that fails has to spoil the goal, if only by keeping the gate shut.
        harmed = {one for other in others for one in other.get(card, ())}
        return bool(harmed & about or (differs and goes[card].ahead and (card in about or not about or opens)))

    return max((card for card, go in goes.items() if go.status and plays_a_part(card)), key=weight, default=None)


def who_acts(solution: ProvedTurn) -> list[GuidingQuestion]:
    """Who wants to act? What holds it back?"""
    state, seat = solution.state, solution.seat
    goes = {card: _Go(state, card) for card in state.queue}
    if (star := _star(solution, goes)) is None:
        return []
    go = goes[star]
    alike = [star, *(card for card in goes if goes[card].status == go.status)]
    who = _in_the_queue(
        solution, _WHO[go.status], {card: _standing(card, goes[card], solution) for card in goes}, alike
    )
    if go.ahead is None:
        return [who]
    arrows = ((str(star), str(go.ahead)),)
    if go.status == "free":
        return [who._replace(arrows=arrows * (len(set(alike)) == 1))]
    replies = {card: _beside(card, star, state.queue, seat) for card in state.queue} | {go.ahead: go.why}
    what = _in_the_queue(solution, _say(N_("What holds {card} back?"), seat, card=star), replies, [go.ahead])
    return [who, what._replace(arrows=arrows)]


def the_gate(solution: ProvedTurn) -> list[GuidingQuestion]:
    state, seat = solution.state, solution.seat
    if len(state.queue) != FULL_QUEUE - 1 or "gate-opens" in state.rules.off:
        return []
    front = state.queue[:FRONT]
    late = N_("{card} is in place {place}, and the gate lets in only the first two.")
    replies = {card: _say(late, seat, card=card, place=place) for place, card in enumerate(state.queue, 1)}
    replies |= dict.fromkeys(front, Text("If nobody moves, the gate opens for {cards}.", cards=listed(front, seat)))
    ask = Text("Your card will be the fifth. If nobody moves, who gets in? Press one of them.")
    question = _in_the_queue(solution, ask, replies, sorted(front, key=lambda card: card not in solution.about))
    return [question._replace(arrows=tuple((str(card), "gate") for card in front))]


def the_last(solution: ProvedTurn) -> list[GuidingQuestion]:
    if not the_gate(solution):
        return []
    state, seat = solution.state, solution.seat
    ahead, last = (
        N_("{card} is in place {place}. Who will stand behind them all?"),
        Text("Your card joins at the back. If it stays there, it is last and out."),
    )
    replies = {card: _say(ahead, seat, card=card, place=place) for place, card in enumerate(state.queue, 1)}
    ask = Text("The fifth animal opens the gate. If nobody moves, who is out? Press a card.")
    return [_ask(solution, ask, replies, state.hand(seat), last)]


def the_danger(solution: ProvedTurn) -> list[GuidingQuestion]:
    """Which card that a rival holds, or could hold, punishes a move that would otherwise do?"""
    if solution.left == 1 or not (solution.hidden or solution.line[1:]):
        return []
    failing = [move for move in solution.state.legal_moves() if move not in solution.good]
    failing.sort(key=lambda move: move != solution.tempting)
    return next((found for move in failing if (found := _danger_after(solution, move))), [])


def _danger_after(solution: ProvedTurn, move: Move) -> list[GuidingQuestion]:
    state = solution.state
    after = state.play(move)
    if (rival := after.to_move) is None or rival == solution.seat:
        return []
    hidden = rival in solution.hidden
    hand = after.unplayed(rival) if hidden else after.hand(rival)
    if len(hand) > HAND_SIZE and not hidden:
        return []
    spoiling = {reply.animal: reply for reply in after.legal_moves() if not solution.survives([move, reply])}
    if not 0 < len(spoiling) < len(hand):
        return []
    replies = {}
    for card in hand:
        replies[card] = _say(N_("After {card}, you could still reach the goal."), solution.seat, card=card)
        if card.animal in spoiling:
            play = Play.of(after, spoiling[card.animal])
            does = [told(deed, solution.seat) for deed in play.deeds[:1]]
            if any(one in solution.about for one in play.bar):
                does.append(Text("the gate opens for {cards}.", cards=listed(play.bar, solution.seat)))
            elif _is_about_the_last(solution, play):
                does.append(_say(_LAST, solution.seat, card=play.last[0]))
            lost = _say(N_("After {card}, the goal would be out of reach."), solution.seat, card=card)
            replies[card] = sentences([*map(Sentence, does), lost])
    name = SEAT_NAMES[rival]
    which = Text("Which of {seat}'s cards would spoil it?", seat=name)
    if hidden:
        which = Text("Which card that {seat} has not played could spoil it?", seat=name)
    ask = sentences([*_supposing(state, move), which])
    right = [card for card in hand if card.animal in spoiling]
    return [_ask(solution, ask, replies, right, Text("That card is not in {seat}'s hand.", seat=name))]


def the_kept_card(solution: ProvedTurn) -> list[GuidingQuestion]:
    """Which card does the learner's next turn need, however this one is won?"""
    state, seat = solution.state, solution.seat
    if solution.left < 3:
        return []
    needed = [_needed_after(solution, move) for move in solution.good]
    if not (right := [card for card in state.hand(seat) if all(card.animal in animals for animals in needed)]):
        return []
    keep, spare = N_("Keep {card}. Your next turn may need it."), N_("{card} is not needed for your next turn.")
    replies = {card: _say(keep if card in right else spare, seat, card=card) for card in state.hand(seat)}
    ask = Text("Plan backwards. Which card must you keep for your next turn?")
    return [_ask(solution, ask, replies, right, Text("That animal is queuing already. Press a card in your hand."))]


def _needed_after(solution: ProvedTurn, move: Move) -> set[Animal]:
    """The animals that are the only way on, after one reply or another."""
    after, needed = solution.state.play(move), set()
    for reply in after.legal_moves() if after.to_move != solution.seat else ():
        then = after.play(reply)
        moves = then.legal_moves() if then.to_move == solution.seat else ()
        ways = {one.animal for one in moves if solution.survives([move, reply, one])}
        if len(ways) == 1 < len({one.animal for one in moves}):
            needed |= ways
    return needed


def the_goal(solution: ProvedTurn) -> list[GuidingQuestion]:
    state, seat = solution.state, solution.seat
    if not (about := [card for card in state.queue if card in solution.about]) or len(about) == len(state.queue):
        return []
    found, other = N_("The goal is about {card}, in place {place}."), N_("The goal does not name {card}.")
    replies = {
        card: _say(found if card in about else other, seat, card=card, place=place)
        for place, card in enumerate(state.queue, 1)
    }
    return [_in_the_queue(solution, Text("Who in the queue is the goal about? Press that animal."), replies, about)]


def the_shield(solution: ProvedTurn) -> list[GuidingQuestion]:
    """For a rival who is seen to hold a hippo or a crocodile."""
    state, seat = solution.state, solution.seat
    held = {card.species for rival in {*state.seats} - {seat, *solution.hidden} for card in state.hand(rival)}
    shields = [card for card in state.queue if card.species in ("lion", "hippo", "zebra")]
    if state.rules.off or solution.left == 1 or not (shields and held & {"hippo", "crocodile"}):
        return []
    stops, gives_way = N_("No hippo or crocodile from behind gets past {card}."), N_("A hippo can push past {card}.")
    replies = {card: _say(stops if card in shields else gives_way, seat, card=card) for card in state.queue}
    ask = Text("Who in the queue stops both a hippo and a crocodile? Press that animal.")
    return [_in_the_queue(solution, ask, replies, shields)]


# Which card changes that


def _supposing(state: State, move: Move) -> list[Text]:
    return [Text("Suppose that you play the {animal}.", animal=move.animal.text), *choices_told(state, move)]


def _does(solution: ProvedTurn, move: Move) -> list[Text]:
    """The played card's own action, and nothing of what follows."""
    play = Play.of(solution.state, move)
    joins = Text("{card} joins the back of the queue, and stays there for now.", card=named(play.played, play.seat))
    return [Sentence(words) for words in retold(play, play.done("action")) or [joins]]


def _fails(solution: ProvedTurn, moves: Sequence[Move]) -> Text:
    """What comes of these moves, which all fail, by one example."""
    move = solution.tempting if solution.tempting in moves else moves[0]
    several = [Text("It fails whatever you choose. For example:")] * (len(moves) > 1)
    return sentences([*several, solution.why_not(move)])


def _which_card(solution: ProvedTurn, ask: Text) -> GuidingQuestion:
    state, picks = solution.state, {}
    for card in state.queue:
        picks[str(card)] = Pointable(card.text, Text("That animal is queuing already. Press a card in your hand."))
    for card in state.hand(solution.seat):
        moves = [move for move in state.legal_moves() if move.animal is card.animal]
        if not (good := [move for move in moves if move in solution.good]):
            picks[str(card)] = Pointable(card.text, _fails(solution, moves))
        elif way := _which_way(solution, moves, good):
            reply = _say(N_("{card} can do it, if you choose well."), solution.seat, card=card)
            picks[str(card)] = Pointable(card.text, reply, True, way)
        else:
            picks[str(card)] = Pointable(
                card.text, sentences(_does(solution, good[0])), True, _what_then(solution, good[0])
            )
    return GuidingQuestion(ask, picks)


def _which_way(solution: ProvedTurn, moves: Sequence[Move], good: Sequence[Move]) -> list[GuidingQuestion]:
    """For a card whose player chooses an animal in the queue."""
    state, animal = solution.state, moves[0].animal
    copying, choice, picks = animal.copying, animal.choice, {}
    if len(good) == len(moves) or not (asking := copying or choice):
        return []
    for place, card in enumerate(state.queue):
        if copying:
            ways, refusal = [move for move in moves if move.copies is card.animal], copying.refusal(card.animal)
        else:
            ways = [move for move in moves if choice and choice.place(state.queue, move.number) == place]
            refusal = _say(N_("{card} is too far ahead for that."), solution.seat, card=card)
        if right := [move for move in ways if move in good]:
            does = [*choices_told(state, right[0])[: bool(copying)], *_does(solution, right[0])]
            picks[str(card)] = Pointable(card.text, sentences(does), True, _what_then(solution, right[0]))
        else:
            picks[str(card)] = Pointable(card.text, _fails(solution, ways) if ways else refusal)
    for card in state.hand(solution.seat):
        picks[str(card)] = Pointable(card.text, Text("That card is in your hand. Look at the queue for this one."))
    return [GuidingQuestion(asking.prompt, picks)] * any(pick.right for pick in picks.values())


# What happens then


def _what_then(solution: ProvedTurn, move: Move) -> list[GuidingQuestion]:
    """Who has a go? And the gate, if nobody has, or if the goal is about the animal that it puts out."""
    play, seat = Play.of(solution.state, move), solution.seat
    if not (goes := [deed for deed in play.done("recurring") if _is_standard(deed.actor, play)]):
        return _at_the_gate(solution, play)
    deed = max(goes, key=lambda deed: (bool({*deed.targets} & {*solution.about}), deed.actor in solution.about))
    ask, queue = _say(_WHOM[deed.actor.species], seat, card=deed.actor), _queue_before(solution.state, move, deed)
    gone = N_("{card} is out before that.")
    replies = {
        card: _spared(card, deed, queue, seat) if card in queue else _say(gone, seat, card=card)
        for card in (*play.before, play.played)
    }
    then = _at_the_gate(solution, play) if _is_about_the_last(solution, play) else []
    answer = [*retold(play, goes if len(goes) <= _MOST_GOES else [deed]), *([] if then else gate(play))]
    arrows = tuple((str(deed.actor), str(card)) for card in deed.targets)
    return [_outcome(solution, ask, replies, deed.targets, answer)._replace(arrows=arrows), *then]


def _is_standard(actor: Card, play: Play) -> bool:
    """An invented animal may have the name of one that acts again, and do something else."""
    return actor.species in _WHOM and actor.animal not in play.state.rules.inventions


def _is_about_the_last(solution: ProvedTurn, play: Play) -> bool:
    return any(card in solution.about for card in play.last)


def _outcome(
    solution: ProvedTurn, ask: Text, replies: dict[Card, Text], right: Sequence[Card], answer: Sequence[Text]
) -> GuidingQuestion:
    replies = replies | dict.fromkeys(right, sentences(map(Sentence, answer)))
    return _ask(solution, ask, replies, right, Text("That card stays in your hand."))


def _at_the_gate(solution: ProvedTurn, play: Play) -> list[GuidingQuestion]:
    seat, cards = solution.seat, [*play.before, play.played]
    if play.bar and (_is_about_the_last(solution, play) or play.bar == list(play.before[:FRONT])):
        ask, right = Text("Then the gate opens. Who is last, and out?"), play.last
        stays, enters = N_("{card} is not last by then."), N_("{card} is one of the first two by then, and gets in.")
        replies = {card: _say(enters if card in play.bar else stays, seat, card=card) for card in cards}
        answer = [*gate(play), _say(_LAST, seat, card=right[0])]
        arrows = tuple((str(card), "exit") for card in right)
    elif play.bar:
        ask, right = Text("Then the gate opens. Who gets in? Press one of them."), play.bar
        stays = N_("{card} is not one of the first two by then.")
        replies = {card: _say(_LAST if card in play.last else stays, seat, card=card) for card in cards}
        answer, arrows = gate(play), tuple((str(card), "gate") for card in right)
    else:
        return []
    return [_outcome(solution, ask, replies, right, answer)._replace(arrows=arrows)]


def _queue_before(state: State, move: Move, deed: Deed) -> Sequence[Card]:
    events = state.explain(move).events
    at = next(at for at, event in enumerate(events) if event.phase == "recurring" and event.actor is deed.actor)
    before = events[at - 1].after
    assert isinstance(before, State)
    return before.queue


def _spared(card: Card, deed: Deed, queue: Sequence[Card], seat: str) -> Text:
    if card is deed.actor:
        return _say(N_("That is {card} itself. Who will be ahead of it by then?"), seat, card=card)
    if queue.index(card) > queue.index(deed.actor):
        return _say(N_("By then, {card} is behind {actor}."), seat, card=card, actor=deed.actor)
    return _say(N_("{actor} does not get past {card}."), seat, card=card, actor=deed.actor)


def asking(*preferred: Opening) -> Callable[[ProvedTurn], list[GuidingQuestion]]:
    """Questions that begin with the first opening that fits: one of these, or else one of the usual ones."""

    def questions(solution: ProvedTurn) -> list[GuidingQuestion]:
        state = solution.state
        if solution.line[0][0].aside:
            return []
        # An invented animal may do anything, so nothing is said of the queue that holds one.
        openings: Sequence[Opening] = (the_goal,)
        if not state.rules.inventions:
            play = Play.of(state, solution.line[0][0])
            someone_acts = play.done("recurring")
            # Over several turns, an animal that does nothing now may have no part in the solution.
            one_turn = len(solution.line) == 1 and not solution.hidden
            usual = (who_acts, the_danger) if someone_acts or one_turn else (the_danger,)
            at_the_gate = the_last if _is_about_the_last(solution, play) else the_gate
            about = set(solution.about)
            gate_matters = play.bar or not (one_turn and about) or about & {*state.queue[:FRONT]}
            openings = (*preferred, *usual, *[at_the_gate] * bool(gate_matters), the_kept_card, the_goal, the_shield)
        opening = next((found for one in openings if (found := one(solution))), [])
        ask = Text("Which of your cards gets you to the goal?")
        if len(opening) > 1 and _frees(solution, opening[0].key):
            ask = Text("Which of your cards changes that, and gets you to the goal?")
        return [*opening, _which_card(solution, ask)]

    return questions


def _frees(solution: ProvedTurn, card: str | None) -> bool:
    plays = (Play.of(solution.state, move) for move in solution.good)
    return all(
        any(deed.actor == card and {*deed.targets} & {*play.before} for deed in play.done("recurring"))
        for play in plays
    )
