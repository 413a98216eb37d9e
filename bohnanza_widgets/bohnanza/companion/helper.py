"""Bohnanza at the real table: fields, the deck and the score pad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from htpy import Node

from ...core.companion import Companion, Leaf, RuleEntry
from ...drawing.markup import choices, press, wrap
from ...text.errors import InvalidInput
from ...text.language import Text, Verbatim, Word
from ...text.spelling import fold, quoted, read_name
from ..beans import BEANS
from ..drawing.faces import art
from ..engine.amounts import EMPTY, Field, amount, field_of
from ..engine.setup import LONGEST_NAME
from ..engine.tabletop import changed
from ..teaching.boxes import THE_BOXES
from .farm import farm
from .notes import HIGHEST_COUNT, FarmNotes, ScoreLine, read_notes
from .rulebook import elsewhere, rulebook, running_out
from .score_pad import score_pad

_PAGES = {
    "fields": Word("at the table", "Fields"),
    "deck": Text("Deck"),
    "score": Word("at the table", "Score"),
}


class BohnanzaCompanion(Companion[FarmNotes]):
    pages = _PAGES

    def __init__(self, box: str, players: int) -> None:
        super().__init__(FarmNotes(box, players))
        self._field = self._edition = 0
        #: The box of the score pad that is being typed in. All its keystrokes are undone together.
        self._typing: tuple[str, ...] = ()
        #: What the chosen field held before another bean was tapped.
        self._replaced = EMPTY

    def keep(self, notes: FarmNotes) -> None:
        super().keep(notes)
        self._typing, self._replaced = (), EMPTY

    def stored(self) -> dict[str, Any]:
        return self.notes.stored()

    def restore(self, stored: Mapping[str, Any]) -> None:
        self.notes = read_notes(stored)
        self._typing, self._replaced = (), EMPTY

    @property
    def _chosen(self) -> int:
        return min(self._field, len(self.notes.farm) - 1)

    def on_undo(self, argument: str, value: str) -> None:
        super().on_undo(argument, value)
        self._edition += 1
        self._typing = ()
        if self.notes.farm[self._chosen].bean is self._replaced.bean:
            self._replaced = EMPTY

    def on_box(self, _: str, box: str) -> None:
        players = min(THE_BOXES.named[box][1], key=lambda count: abs(count - self.notes.players))
        self.keep(self.notes._replace(box=box, players=players))

    def on_players(self, _: str, count: str) -> None:
        self.keep(self.notes._replace(players=int(count)))

    def on_field(self, index: str, _: str) -> None:
        self._field, self._replaced = int(index), EMPTY

    def _sow(self, field: Field) -> None:
        """Fields that the box does not show are emptied, so that they cannot come back with too many of a bean."""
        shown = self.notes.farm + (EMPTY,) * (len(self.notes.fields) - len(self.notes.farm))
        self.keep(self.notes._replace(fields=changed(shown, self._chosen, field)).checked())

    def on_bean(self, name: str, _: str) -> None:
        bean, field = BEANS[name], self.notes.farm[self._chosen]
        count, replaced = (field.count + 1, self._replaced) if field.bean is bean else (1, field)
        self._sow(field_of(bean, count))
        self._replaced = replaced

    def on_fewer(self, *_: str) -> None:
        field = self.notes.farm[self._chosen]
        self._sow(field_of(field.bean, field.count - 1) if field.count > 1 else EMPTY)

    def on_clear_fields(self, *_: str) -> None:
        self.keep(self.notes._replace(fields=(EMPTY,) * len(self.notes.fields)))
        self._field = 0

    def on_deck(self, number: str, _: str) -> None:
        self.keep(self.notes._replace(deck=int(number)))

    def _write(self, seat: str, **parts: Any) -> None:
        line = self.notes.scores[int(seat)]._replace(**parts)
        notes, box = self.notes._replace(scores=changed(self.notes.scores, int(seat), line)), (seat, *parts)
        if box == self._typing:
            self.notes = notes
        elif notes != self.notes:
            self.keep(notes)
            self._typing = box

    def on_player(self, seat: str, name: str) -> None:
        self._write(seat, name=read_name(name, LONGEST_NAME, may_be_blank=True))

    def _count(self, typed: str) -> int | None:
        digits = fold(typed)
        if digits and not (digits.isdecimal() and int(digits) <= HIGHEST_COUNT):
            self._edition += 1
            raise InvalidInput(
                Text("{value} is not a whole number from 0 to {limit}.", value=quoted(typed), limit=HIGHEST_COUNT)
            )
        return int(digits) if digits else None

    def on_coins(self, seat: str, typed: str) -> None:
        self._write(seat, coins=self._count(typed))

    def on_hand(self, seat: str, typed: str) -> None:
        self._write(seat, hand=self._count(typed))

    @property
    def new_game_warning(self) -> Text | None:
        scored = any(line != ScoreLine(line.name) for line in self.notes.scores)
        sown = any(field.count for field in self.notes.fields)
        return Text("A new game erases the scores and the fields.") if scored or sown else None

    def on_new_game(self, *_: str) -> None:
        scores = tuple(ScoreLine(line.name) for line in self.notes.scores)
        self.keep(FarmNotes(self.notes.box, self.notes.players, scores=scores))
        self._edition += 1

    def draw(self, page: str, lang: str) -> Leaf:
        notes, again = self.notes, press(Text("New game").say(lang), "new_game")
        if page == "score":
            return Leaf(score_pad(notes, self._edition, lang), again)
        if page == "deck":
            return Leaf(self._decks(lang), again)
        tools = [
            press(Text("One fewer").say(lang), "fewer", enabled=bool(notes.farm[self._chosen].count), data_repeat=True),
            press(Text("Clear fields").say(lang), "clear_fields", enabled=any(field.count for field in notes.farm)),
        ]
        return Leaf([farm(notes, self._chosen, lang), self._replacement(lang)], tools)

    def _replacement(self, lang: str) -> Node:
        """It stands under the beans, so that they do not move between two taps."""
        if not (bean := self._replaced.bean):
            return None
        beans = amount(bean, self._replaced.count)
        said = Text("You replaced {beans} in field {number}. Undo goes back.", beans=beans, number=self._chosen + 1)
        return wrap("small", "bw-query", said.say(lang), role="status")

    def _decks(self, lang: str) -> Node:
        terms, now = self.notes.terms, self.notes.deck_pass
        decks = [
            press(
                [art("deck"), Text("Deck {number}", number=number).say(lang)],
                "deck",
                number,
                "bw-spent" * (number < now),
                aria_pressed=str(number == now).lower(),
            )
            for number in range(1, terms.passes + 1)
        ]
        title = wrap("b", "", Text("Deck {number} of {count}", number=now, count=terms.passes).say(lang))
        said = [wrap("p", "", line.say(lang)) for line in running_out(terms, now)]
        return [
            wrap("div", "bw-even bw-real-farm bw-real-decks", wrap("i", "bw-backdrop bw-a-hills"), decks),
            wrap("div", "bw-ruling", wrap("div", "", title, said), role="status"),
        ]

    def settings(self, lang: str) -> Node:
        boxes, notes = THE_BOXES.named, self.notes
        counts: dict[str, Text] = {str(count): Verbatim(str(count)) for count in boxes[notes.box][1]}
        return [
            choices(Text("Box"), {box: name for box, (name, _) in boxes.items()}, notes.box, lang, "box"),
            choices(Text("Players"), counts, str(notes.players), lang, "players", key=notes.box),
        ]

    def rulebook(self) -> Sequence[RuleEntry]:
        return rulebook(self.notes)

    def rules_elsewhere(self) -> Sequence[RuleEntry]:
        return elsewhere(self.notes.terms)

    def style(self) -> str:
        return Path(__file__).with_name("farm.css").read_text("utf-8")
