"""Beasty Bar at the real table: enter the queue and the card, and have the turn explained."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from htpy import Node

from ...core.companion import Companion, Leaf, RuleEntry
from ...drawing.keypad import key
from ...drawing.markup import choices, press, seat_tag, wrap
from ...text.language import Text, Word
from ..animals.lion import LION
from ..drawing.faces import colour_number
from ..engine.cards import COLOURS, SEAT_NAMES, STANDARD
from ..engine.moves import Move
from ..engine.rules import Rules
from .notes import LONGEST_QUEUE, Guest, StreetNotes, read_notes
from .rulebook import rulebook
from .ruling import Ruling, name_of
from .street import QueuePlace, played_out, sentence, street, tint
from .tally import tally

_PAGES = {"turn": Word("at the table", "Turn"), "bar": Word("at the table", "Bar")}


class BeastyCompanion(Companion[StreetNotes]):
    pages = _PAGES

    def __init__(self, box: str) -> None:
        super().__init__(StreetNotes(box))
        #: The colour whose tally is being corrected.
        self._owner = next(iter(COLOURS))
        self._settle()

    def _settle(self) -> None:
        #: The turn that waits for a choice or, once it has events, is being explained.
        self._ruling: Ruling | None = None
        #: The colour of the next animal, and the place of the queuing one that is being corrected.
        self._colour = ""
        self._picked: int | None = None

    def keep(self, notes: StreetNotes) -> None:
        super().keep(notes.checked())
        self._settle()

    def stored(self) -> dict[str, Any]:
        return self.notes.stored()

    def restore(self, stored: Mapping[str, Any]) -> None:
        self.notes = read_notes(stored)
        self._settle()

    @property
    def _choosing(self) -> bool:
        return self._ruling is not None and not self._ruling.events

    @property
    def _playing(self) -> bool:
        return self.notes.playing or len(self.notes.queue) == LONGEST_QUEUE

    @property
    def can_undo(self) -> bool:
        return self._choosing or super().can_undo

    def on_undo(self, argument: str, value: str) -> None:
        if not self._choosing:
            super().on_undo(argument, value)
        self._settle()

    def on_animal(self, name: str, _: str) -> None:
        guest = self.notes.newcomer(STANDARD.named[name], self._colour)
        if self._playing:
            ruling = Ruling(self.notes, guest)
            self._narrow(ruling, ruling.moves)
        else:
            self.keep(self.notes._replace(queue=(*self.notes.queue, guest)))

    def on_choose(self, option: str, _: str) -> None:
        assert self._ruling
        self._narrow(self._ruling, [move for move in self._ruling.moves if option in (move, move.head)])

    def _narrow(self, ruling: Ruling, moves: Sequence[Move]) -> None:
        self._settle()
        if len(moves) == 1:
            self.keep(ruling.play_out(moves[0]))
            self.turns_told += 1
        ruling.moves, self._ruling = moves, ruling

    def on_next_card(self, *_: str) -> None:
        self._settle()

    def on_entering(self, what: str, _: str) -> None:
        self.notes, self._picked = self.notes._replace(playing=what == "played"), None

    def on_colour(self, colour: str, _: str) -> None:
        if self._picked is None:
            self._colour = "" if colour == self._colour else colour
            return
        queue = list(self.notes.queue)
        guest = queue[self._picked]
        queue[self._picked] = guest._replace(colour="" if colour == guest.colour else colour)
        self.keep(self.notes._replace(queue=tuple(queue)))

    def on_pick(self, place: str, _: str) -> None:
        self._picked = None if self._picked == int(place) else int(place)

    def on_take_away(self, *_: str) -> None:
        queue = tuple(guest for place, guest in enumerate(self.notes.queue) if place != self._picked)
        self.keep(self.notes._replace(queue=queue, playing=False))

    def on_new_queue(self, *_: str) -> None:
        self.keep(self.notes._replace(queue=(), playing=False))

    @property
    def new_game_warning(self) -> Text | None:
        return Text("A new game erases the queue and the tally.") if self.notes.queue or self.notes.bar else None

    def on_new_game(self, *_: str) -> None:
        self.keep(StreetNotes(self.notes.rules))

    def on_rule_set(self, _: str, name: str) -> None:
        self.keep(self.notes._replace(rules=name))

    def on_owner(self, colour: str, _: str) -> None:
        self._owner = colour

    def on_tally(self, name: str, _: str) -> None:
        """An animal that is added takes the place of one of its kind that has no colour."""
        animal, bar = STANDARD.named[name], list(self.notes.bar)
        alike = {guest.colour: guest for guest in bar if guest.animal is animal}
        if gone := alike.get(self._owner) or alike.get(""):
            bar.remove(gone)
        if self._owner not in alike:
            bar.append(Guest(animal, self._owner))
        self.keep(self.notes._replace(bar=tuple(bar)))

    def on_drop_unowned(self, *_: str) -> None:
        self.keep(self.notes._replace(bar=tuple(guest for guest in self.notes.bar if guest.colour)))

    def draw(self, page: str, lang: str) -> Leaf:
        if page == "bar":
            unowned = not all(guest.colour for guest in self.notes.bar)
            drop = unowned and press(Text("Remove uncoloured").say(lang), "drop_unowned")
            return Leaf(tally(self.notes, self._owner, lang), [drop, press(Text("New game").say(lang), "new_game")])
        if self._ruling is None:
            return self._entering(lang)
        return self._asking(self._ruling, lang) if self._choosing else self._telling(self._ruling, lang)

    def _entering(self, lang: str) -> Leaf:
        queue, picked = self.notes.queue, self._picked
        spots = {place: QueuePlace("bw-raised" * (place == picked), "pick", place) for place in range(len(queue))}
        prompt = Text("Tap the animal that is played.") if self._playing else Text("Tap the queue, from the gate back.")
        tool = press(Text("New queue").say(lang), "new_queue", enabled=bool(queue) or self._playing)
        if sum(guest.animal is LION for guest in queue) > 1:
            prompt = Text("A second lion is always out, so two cannot be queuing. Check the queue.")
        if picked is not None:
            prompt = Text("Give it a colour, or take it away.")
            tool = press(Text("Take away").say(lang), "take_away")
        chosen = self._colour if picked is None else queue[picked].colour
        colours = [
            press(
                seat_tag(colour_number(colour), name.say(lang)),
                "colour",
                colour,
                aria_pressed=str(colour == chosen).lower(),
            )
            for colour, name in SEAT_NAMES.items()
        ]
        look = f"bw-c{colour_number(self._colour)}" if self._colour else ""
        keys = [
            key(one.name, one.text.say(lang), "animal", one.name, str(one.strength), look) for one in STANDARD.animals
        ]
        label = Text("For a tally, tap a colour before each animal.").say(lang)
        body = [
            self._modes(lang),
            wrap("div", "bw-pad bw-night", keys),
            wrap("small", "bw-cue", label),
            wrap("div", "bw-even", colours, role="group", aria_label=label),
        ]
        return Leaf(body, tool, [street(queue, queue, spots, prompt, lang)])

    def _modes(self, lang: str) -> Node:
        room, playing = len(self.notes.queue) < LONGEST_QUEUE, self._playing
        queuing = Text("Already queuing").say(lang)
        return wrap(
            "div",
            "bw-even",
            press(queuing, "entering", "queuing", enabled=room, aria_pressed=str(not playing).lower()),
            press(Text("Played now").say(lang), "entering", "played", aria_pressed=str(playing).lower()),
        )

    def _asking(self, ruling: Ruling, lang: str) -> Leaf:
        options, company = sorted(ruling.options().items()), ruling.company
        spots = {place: QueuePlace("bw-lit", "choose", option, badge) for place, (option, badge) in options}
        keys = [
            key(guest.animal.name, name_of(guest, company).say(lang), "choose", option, badge.say(lang), tint(guest))
            for place, (option, badge) in options
            for guest in [company[place]]
        ]
        frame = street(company, company, spots, ruling.question, lang)
        return Leaf(wrap("div", "bw-pad bw-night bw-few", keys), None, [frame])

    def _telling(self, ruling: Ruling, lang: str) -> Leaf:
        tools = [
            press(Text("New queue").say(lang), "new_queue"),
            press(Text("Next card").say(lang), "next_card", kind="bw-primary", data_focus=True),
        ]
        return Leaf(None, tools, played_out(ruling, lang), [sentence(ruling, event, lang) for event in ruling.events])

    def settings(self, lang: str) -> Node:
        return choices(Text("Rules"), Rules.TITLES, self.notes.rules, lang, "rule_set")

    def rulebook(self) -> Sequence[RuleEntry]:
        return rulebook(Rules.read(self.notes.rules))

    def style(self) -> str:
        return Path(__file__).with_name("street.css").read_text("utf-8")
