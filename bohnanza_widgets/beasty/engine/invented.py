"""An animal that a user makes up. Its story is told from what its function did to the queue."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import getdoc
from os import PathLike
from typing import Any

from ...core import guarded
from ...core.inventions import read_card_name
from ...drawing import new_art
from ...text.errors import FaultyCode, InvalidInput
from ...text.language import N_, Text, Verbatim, sentences
from ...text.spelling import fold, integer, quoted, truth, whole
from ..animals import ANIMALS
from ..animals.animal import Animal, AnimalRule, recur
from .cards import Card
from .functions import in_words, new_queue
from .notation import KEYWORDS
from .turn import Turn

MOST_CHOICES, _LONGEST_CHOICE, _LONGEST_RULE = 20, 30, 400
#: Parts of the board, and entries of a rule set's table.
_TAKEN = {
    *map(fold, KEYWORDS),
    *("bar", "exit", "gate", "hand", "out", "phases", "queue", "scores", "recurring"),
    *("after-action", "recurring-order", "gate-opens"),
    *(rule.id for animal in ANIMALS for rule in animal.rules),
}


class InventedAnimal(Animal):
    """An animal of your own. Put it in a game with `beasty.rule_set(animals=[...])`.

        def spit(queue, me):
            "Sends the animal at the gate to the back."
            queue.append(queue.pop(0))
            return queue

        llama = beasty.Animal("llama", strength=8, action=spit)
        bw.Table(beasty.new_game(2, rules=beasty.rule_set(animals=[llama])))

    action: takes the queue (gate first) and the card that acts, and returns the new queue. A card that is left out
        is out. A card has `.colour`, `.species` and `.strength`. The docstring is the rule that players read.
    recurs: it also acts in the recurring phase of every turn, as a hippo does.
    points: what it scores in the advanced game.
    choices: `choices(queue, me)` lists words or numbers. The action then takes the chosen one as a third argument.
    art: a picture's file, the text of an SVG, or an emoji. Without it, the card gets a creature of its own.
    """

    #: The arguments, from which a pickle makes it again.
    given: dict[str, Any]

    def __init__(
        self,
        name: str,
        strength: int,
        action: Callable[..., Sequence[Any]],
        recurs: bool = False,
        points: int = 3,
        choices: Callable[..., Sequence[int | str]] | None = None,
        art: str | bytes | PathLike[str] | None = None,
    ) -> None:
        name = read_card_name(name, _TAKEN)
        text = Verbatim(name.replace("-", " "))
        guarded.check_takes(action, "queue", "me", *["choice"] * (choices is not None))
        if choices is not None:
            guarded.check_takes(choices, "queue", "me")
        if truth("recurs", recurs) and choices is not None:
            raise InvalidInput(Text("An animal cannot both recur and have choices: nobody chooses on later turns."))
        shapes = new_art.creature(name) if art is None else new_art.given(art)
        super().__init__(
            name=name,
            strength=whole("strength", strength, 0, 99),
            points=whole("points", points, 0, 99),
            text=text,
            other_names=(str(text), name.replace("-", "_")),
            says=(says := _rule(action, recurs)),
            art=shapes,
            action=self._act,
            rules=tuple(_rules(name, text, says, recurs)),
            recurs=recurs,
            menu=None if choices is None else lambda queue, card: list(self._options([*queue, card], card)),
        )
        numbers = {"strength": self.strength, "points": self.points, "recurs": recurs}
        given = {"name": name, "action": action, "choices": choices, "art": new_art.portable(art), **numbers}
        vars(self).update(given=given, _hash=hash((name, id(action))))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InventedAnimal) and self.given == other.given

    def __hash__(self) -> int:
        hashed: int = vars(self)["_hash"]
        return hashed

    @contextmanager
    def _blamed(self, queue: Sequence[Card]) -> Iterator[None]:
        try:
            yield
        except FaultyCode as fault:
            blame = Text("The code of the {animal} has a fault.", animal=self.text)
            raise FaultyCode(sentences([blame, fault.text, in_words(queue)])) from fault.__cause__

    def _options(self, queue: Sequence[Card], card: Card) -> dict[str, object]:
        """By their spellings."""
        me = card.with_strength(self.strength)
        with self._blamed(queue):
            found = guarded.call(self.given["choices"], [me if one == me else one for one in queue], me)
            if (
                not isinstance(found, list | tuple | range)
                or len(found) > MOST_CHOICES
                or "" in (spelt := {_spelt(it): it for it in found})
            ):
                raise FaultyCode(
                    Text(
                        "choices returned {value}, but it must return a list of up to {limit} numbers or short words.",
                        value=quoted(found),
                        limit=MOST_CHOICES,
                    )
                )
        return spelt

    def _act(self, turn: Turn, card: Card) -> None:
        before, chosen = turn.queue, []
        if self.menu:
            if turn.move.word not in (options := self._options(before, card)):
                turn.refuse(
                    f"{self.name}-acts", N_("The {actor} has nothing to choose from, so it does nothing."), card
                )
                return
            chosen = [options[turn.move.word]]
        with self._blamed(before):
            after = new_queue(self.given["action"], before, card.with_strength(self.strength), *chosen)
            if turn.told and after != new_queue(
                self.given["action"], before, card.with_strength(self.strength), *chosen
            ):
                raise FaultyCode(Text("It gave two different results for one queue. An action cannot use chance."))
        _tell(turn, f"{self.name}-acts", card, after)


def _spelt(option: object) -> str:
    """Empty for what cannot be a choice. A lesson's moves use the colon to name a seat."""
    if not isinstance(option, str):
        number = option if type(option) is int else integer(option)
        return str(number) if number is not None and abs(number) < 10**9 else ""
    words = " ".join(option.split())
    return words if len(words) <= _LONGEST_CHOICE and words.isprintable() and not {":", "："} & set(words) else ""


def _rule(action: Callable[..., Any], recurs: bool) -> Text:
    written = " ".join((getdoc(action) or "" if hasattr(action, "__name__") else "").split())[:_LONGEST_RULE]
    said = Verbatim(written) if written else Text("Its inventor has not written its rule down.")
    return sentences([said, Text("It acts again on every turn.")]) if recurs else said


def _rules(name: str, text: Text, says: Text, recurs: bool) -> Iterator[AnimalRule]:
    yield AnimalRule(
        f"{name}-acts",
        name=Text("The {animal} acts", animal=text),
        reminder=Text("The rule of the {animal}: {rule}", animal=text, rule=says),
        without=Text("The {animal} does nothing", animal=text),
    )
    if recurs:
        yield AnimalRule(
            f"{name}-recurs",
            name=Text("The {animal} acts again", animal=text),
            reminder=Text("The {animal} acts again on every turn, before the gate opens.", animal=text),
            without=Text("The {animal} acts only when played", animal=text),
            effect=recur,
        )


def _tell(turn: Turn, rule: str, card: Card, after: list[Card]) -> None:
    """Bring the turn's queue to `after`: first those who leave, and then the order of the rest."""
    if after == turn.queue:
        if len(after) > 1:
            turn.refuse(rule, N_("The {actor} changes nothing."), card)
        return
    if gone := [other for other in turn.queue if other not in after and other is not card]:
        turn.throw_out(*gone)
        turn.tell(rule, "out", N_("The {actor} sends {others} out."), card, *gone)
    if card not in after:
        turn.throw_out(card)
        turn.tell(rule, "out", N_("The {actor} leaves the queue, and is out."), card)
    before, turn.queue = turn.queue, after
    if before != after and turn.told:
        _tell_order(turn, rule, card, before)


def _tell_order(turn: Turn, rule: str, card: Card, before: list[Card]) -> None:
    after = turn.queue
    movers = [one for one in before if [it for it in before if it is not one] == [it for it in after if it is not one]]
    if card in movers:
        was, now = before.index(card), after.index(card)
        if now < was:
            turn.tell(rule, "hop", N_("The {actor} moves ahead of {others}."), card, *before[now:was][::-1])
        else:
            turn.tell(rule, "slide", N_("The {actor} drops back behind {others}."), card, *after[was:now])
    elif movers and movers[0] is after[-1]:
        turn.tell(rule, "slide", N_("The {actor} sends the {other} to the back."), card, movers[0])
    elif movers:
        message = N_("The {actor} moves the {other} to place {place}.")
        turn.tell(rule, "slide", message, card, movers[0], place=after.index(movers[0]) + 1)
    elif after == before[::-1]:
        turn.tell(rule, "slide", N_("The {actor} turns the queue round."), card)
    else:
        turn.tell(
            rule, "slide", N_("The {actor} rearranges the queue. From the gate it is now {others}."), card, *after
        )
