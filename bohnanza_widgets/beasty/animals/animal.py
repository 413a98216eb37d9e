"""What an animal is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.inventions import Invention
from ...drawing.art import Art
from ...text.language import Text

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn

#: Takes the turn, and then whatever the caller of `Turn.apply` passes.
Effect = Callable[..., Any]


@dataclass(frozen=True)
class AnimalRule:
    """A part of what an animal does, which can be switched off and practised alone."""

    #: What its events carry as their `rule`.
    id: str
    #: What a teacher calls it.
    name: Text
    #: The rule in a sentence, as a hint.
    reminder: Text
    #: What it means to switch it off.
    without: Text
    #: `None` if the rule is the animal's whole action.
    effect: Effect | None = None


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A number that the player chooses, as in "kangaroo 2". Each queue here is the one before the card joins it."""

    options: Callable[[Sequence[Card]], Sequence[int]]
    #: The place, from 0, of the queuing card that the player presses for an option.
    place: Callable[[Sequence[Card], int], int]
    #: What the board asks, and what it prints on each card that can be pressed.
    prompt: Text
    badge: Callable[[int], Text]
    #: The move in a few words, from the name of the animal.
    name: Callable[[Text, int], Text]
    #: The choice in a sentence, for a question.
    told: Callable[[Sequence[Card], int], Text]
    #: Why a number that was typed is no option.
    refusal: Callable[[Sequence[Card], int], Text]
    #: Whether the move can name the card in place of the number, as in "parrot red lion".
    picks_card: bool = False


@dataclass(frozen=True, kw_only=True)
class Copying:
    """The player chooses a queuing species to act as, and then makes that one's choice. The texts are a `Choice`'s."""

    prompt: Text
    badge: Text
    name: Callable[[Text], Text]
    told: Callable[[Animal], Text]
    refusal: Callable[[Animal], Text]


@dataclass(frozen=True)
class Variant:
    """How the animal plays when one option of the rule set is not "standard"."""

    option: str
    says: Text
    #: By the ids of the rules that they replace.
    effects: Mapping[str, Effect]
    #: Whether a state must remember the order in which the cards of this species joined the queue.
    by_arrival: bool = False


class Sign(NamedTuple):
    """The small picture of an effect on a card, as paths in a box of 48 by 16. The gate is on the left."""

    lines: str
    #: The other animals and this one, as dots or bars; and crosses on those that are out.
    others: str = ""
    me: str = ""
    out: str = ""

    @property
    def shapes(self) -> str:
        pens = ((self.others, "#a9a2b8", 6), (self.me, "#323", 7), (self.lines, "#323", 1.7), (self.out, "#d22", 2))
        paths = "".join(f'<path d="{d}" stroke="{ink}" stroke-width="{width}"/>' for d, ink, width in pens if d)
        return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{paths}</g>'


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Animal(Invention):
    #: Its id, and its spelling in moves and files.
    name: str
    strength: int
    points: int
    text: Text
    other_names: tuple[str, ...] = ()
    #: Its rule, as its card tells it.
    says: Text
    #: SVG shapes that fill a box of 64 by 64.
    art: str
    sign: Sign | None = None
    #: Takes the card that acts, which is a chameleon when one copies this animal.
    action: Callable[[Turn, Card], None]
    #: The one to teach first comes first.
    rules: tuple[AnimalRule, ...] = ()
    #: Whether its card has the round arrow. It then has a go in every turn, if it has a `recurring_rule`.
    recurs: bool = False
    #: Whether it goes on until something stops it, so that it never has anything left to do between turns.
    relentless: bool = False
    #: The rule by which it keeps the animals ahead of it safe from those behind, if it has one.
    shield: str | None = None
    choice: Choice | None = None
    #: Words to choose from, which stand for no place on the board. It takes the queue and the card that joins it.
    menu: Callable[[Sequence[Card], Card], Sequence[str]] | None = None
    copying: Copying | None = None
    variant: Variant | None = None

    @cached_property
    def action_rule(self) -> str | None:
        """The rule that is its whole action, if one is."""
        return next((rule.id for rule in self.rules if rule.effect is None), None)

    @cached_property
    def recurring_rule(self) -> str:
        return f"{self.name}-recurs"

    @cached_property
    def picture(self) -> Art:
        return Art.of(self.name, self.art)

    @cached_property
    def sign_picture(self) -> Art | None:
        return Art(f"{self.name}_sign", self.sign.shapes, (48, 16)) if self.sign else None

    def __repr__(self) -> str:
        return self.name


def recur(turn: Turn, card: Card) -> None:
    """The usual recurring effect: the animal performs its action again."""
    turn.act(card, card.animal)
