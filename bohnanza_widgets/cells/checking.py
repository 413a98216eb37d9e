"""`beasty.check`: a student's function against the rule, shown as boards and noted in the journal."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from htpy import b, div, p
from markupsafe import Markup

from ..beasty.animals.animal import Animal
from ..beasty.drawing.picture import row_of_cards
from ..beasty.engine.notation import read_card
from ..beasty.engine.setup import position
from ..beasty.teaching.mistakes import MISTAKES
from ..beasty.teaching.trial import RECURRING, Failure, try_function
from ..core.scene import Scene
from ..drawing.svg import image
from ..learn.progress.journal import Entry
from ..learn.progress.learner import Progress
from ..text.errors import InvalidInput
from ..text.language import Text, Word, all_of, sentences
from ..text.spelling import fold, language


@dataclass(frozen=True, repr=False)
class CheckResult:
    passed: bool
    failure: Failure | None
    #: The id of the catalogued mistake that the function makes, if it makes exactly that one.
    mistake: str | None
    _said: list[Text]
    _lang: str

    def _rows(self) -> list[tuple[Text, list[Any]]]:
        if not (failure := self.failure):
            return []
        got = [] if failure.got is None else [(Text("Your function gave"), failure.got)]
        return [(Text("The queue, gate first"), failure.queue), *got, (Text("The rule gives"), failure.expected)]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        rows = [
            Text("{where}: {problem}", where=title, problem=all_of(cards) if cards else Word("queue", "empty"))
            for title, cards in self._rows()
        ]
        return "\n".join(line.say(self._lang) for line in (*self._said, *rows))

    def _repr_html_(self) -> str:
        marks = frozenset([self.failure.me] if self.failure else ())
        scene = Scene.of(position(), None, open=False, lang=self._lang, marks=marks)
        boards = [div[Markup(image(row_of_cards(scene, scene.say(title), cards)))] for title, cards in self._rows()]
        first, *more = (line.say(self._lang) for line in self._said)
        edge = "#23853f" if self.passed else "#d23b34"
        return str(
            div(style=f"display:grid;gap:6px;padding:4px 12px;border-left:5px solid {edge};max-width:640px")[
                p(style="margin:0")[b["✓ " if self.passed else "✗ ", first]],
                [p(style="margin:0")[line] for line in more],
                boards,
            ]
        )


def check(animal: str, function: Callable[..., Any], *, learner: str | None = None, lang: str = "en") -> CheckResult:
    """Try your function as an animal's action, on every queue of species.

        def seal(queue, me):
            return queue[::-1]

        beasty.check("seal", seal)

    `queue` is a list of cards, gate first, and `me` is the one that acts, at the back. Return the new queue: a card
    that is left out is out. A card has `.colour`, `.species` and `.strength`. The kangaroo, the parrot and the
    chameleon take a third argument, the player's choice: 1 or 2; a place, from 1; and words such as "parrot 2".
    For "recurring", the function is the whole recurring phase, and `me` is the card that was just played.

    The result has `.passed`, `.mistake`, and `.failure`: a shortest one, with `.queue`, `.got` and `.expected`.
    It goes into the learner's hand-in. What your function prints is shown only for the queue that fails.
    """
    lang, progress = language(lang), Progress(learner)
    if isinstance(animal, Animal):
        raise InvalidInput(
            Text(
                'check compares a function with a standard animal, as in check("seal", seal). '
                "Your own animal has no rule to compare with."
            )
        )
    species = None if fold(animal) in (RECURRING, "recurring phase") else read_card(animal, "red").animal
    name = species.text if species else Text("recurring phase")
    tried, failure, mistake = try_function(species, function)
    label = species.name if species else RECURRING
    progress.log(Entry(time=round(time.time(), 1), did="code", label=label, passed=not failure, teaches=mistake))
    said = (
        _faults(name, failure, mistake)
        if failure
        else [Text("Your {animal} follows the rule in all {count} cases.", animal=name, count=f"{tried:,}")]
    )
    if failure and not (species or mistake):
        said.append(
            Text(
                "In this phase an animal can act from any place, even the first. "
                "Do the functions that yours calls allow for that?"
            )
        )
    return CheckResult(not failure, failure, mistake, [*said, *filter(None, [progress.warning])], lang)


def _faults(name: Text, failure: Failure, mistake: str | None) -> list[Text]:
    said = [Text("Your {animal} does not follow the rule yet.", animal=name), *filter(None, [failure.fault])]
    if mistake:
        belief = Text("It plays exactly by this mistaken idea: “{belief}”", belief=MISTAKES[mistake].belief)
        said.append(sentences([belief, MISTAKES[mistake].truth]))
    case = [Text("Here is a shortest queue that shows it, where me is the {card}.", card=failure.me)]
    if failure.choice is not None:
        case.append(Text("The choice is {choice}.", choice=repr(failure.choice)))
    return [*said, sentences(case)]
