"""Making a puzzle from the current position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from htpy import Node

from .....core.games import teaching_of
from .....core.kept_file import KeptFile
from .....core.state import State
from .....drawing.markup import intent, press, text_entry, wrap
from .....text.language import Plural, Text
from .....text.spelling import encodable
from ....slices import one_slice
from .tool import Tool

if TYPE_CHECKING:
    from .....learn.puzzles.authoring import Author, Proposal

_LONGEST_WORDS = 400
_UNTITLED = Text("A new puzzle")


def _read_wording(data: dict[str, Any]) -> dict[int, str]:
    return {int(place): encodable(words[:_LONGEST_WORDS]) for place, words in data["words"].items()}


class PuzzleTool(Tool):
    tab, title = "puzzle", Text("Make a puzzle")
    #: The position that `_author` is about.
    _authored: State | None = None
    _author: Author
    _picked: Proposal | None = None
    #: The title and the hints that the teacher has changed, by their places: 0 is the title.
    _reworded: dict[int, str]
    #: Each goal of each position has its own.
    _wording: KeptFile

    def _obstacle(self) -> Text | None:
        if any(map(any, self.tree.current.unknown.values())):
            return Text("A puzzle cannot have unknown cards. Name them under Change something, Edit the position.")
        return (
            None if self.explorer.open else Text("A puzzle shows every hand. First choose Show all hands in the menu.")
        )

    def _current_author(self) -> Author | None:
        if not self.is_open or self._obstacle():
            return None
        if self._authored != self.here.state:
            from .....learn.puzzles.authoring import Author

            self._authored, self._author, self._picked = self.here.state, Author(self.here.state), None
        return self._author

    def thinking(self) -> bool:
        return bool((author := self._current_author()) and author.thinking)

    def think(self) -> bool:
        author, found = self._author, len(self._author.proposals)
        for _ in one_slice():
            author.think()
            if not author.thinking:
                break
        return not author.thinking or len(author.proposals) > found

    def on_goal(self, index: str) -> None:
        if (proposal := self._author.proposals[int(index)]) is not self._picked:
            self._wording = KeptFile(f"games/wording-{proposal.id}.json", 1)
            self._picked, self._reworded = proposal, self._wording.news(_read_wording) or {}

    def on_reword(self, place: str, words: str) -> None:
        self._reworded |= self._wording.news(_read_wording) or {}
        self._reworded[int(place)] = encodable(words[:_LONGEST_WORDS])
        self._wording.keep({"words": self._reworded})

    def _words(self, proposal: Proposal, lang: str) -> list[str]:
        return [self._reworded.get(place, text.say(lang)) for place, text in enumerate((_UNTITLED, *proposal.hints))]

    def file(self) -> str:
        """The file of the puzzle that is on the screen, if there is one."""
        if not (self._current_author() and self._picked):
            return ""
        title, *hints = self._words(self._picked, self.explorer.lang)
        return self._picked.as_toml(title.strip() or _UNTITLED.say(self.explorer.lang), hints)

    def on_puzzle(self) -> None:
        self.download(f"{self.here.state.game}-puzzle.toml", self.file())

    def sheet(self, lang: str) -> Node:
        if not (author := self._current_author()):
            return wrap("p", "", obstacle.say(lang) if (obstacle := self._obstacle()) else None, role="status")
        state = self.here.state
        status = Text("Pick a goal for {seat}.", seat=self.game.seat_name(state.to_move or state.seats[0]))
        if author.thinking or not author.proposals:
            status = Text("Looking for goals…") if author.thinking else author.why_none
        options = [self._option(index, proposal, lang) for index, proposal in enumerate(author.proposals)]
        return [
            wrap("p", "", status.say(lang), role="status"),
            wrap("div", "bw-fan", options),
            self._picked and self._form(self._picked, lang),
        ]

    def _option(self, index: int, proposal: Proposal, lang: str) -> Node:
        challenge = proposal.challenge
        facts = Plural(
            "In {n} move. First moves that work: {good} of {all}.",
            "In {n} moves, counting any replies. First moves that work: {good} of {all}.",
            challenge.moves,
            good=len(proposal.answers),
            all=len(challenge.candidates(challenge.start)),
        )
        rule = Text("A rule that matters here: {rule}", rule=teaching_of(challenge.start).reminders[proposal.rule])
        return wrap(
            "button",
            "bw-option bw-goal-option",
            wrap("b", "", challenge.wanted.say(lang)),
            [wrap("small", "", text.say(lang)) for text in (facts, rule)],
            type="button",
            aria_pressed=str(proposal is self._picked).lower(),
            **intent("goal", index),
        )

    def _form(self, proposal: Proposal, lang: str) -> Node:
        names = [Text("Title"), *(Text("Hint {number}", number=place + 1) for place in range(len(proposal.hints)))]
        entry = {"maxlength": _LONGEST_WORDS, "data_id": f"{proposal.id} {lang}", "data_eager": True}
        fields = [
            wrap(
                "label",
                "bw-entry-line bw-wording",
                wrap("span", "", name.say(lang)),
                text_entry("reword", place, value=words, **entry),
            )
            for place, (name, words) in enumerate(zip(names, self._words(proposal, lang), strict=True))
        ]
        download = press(Text("Download the puzzle").say(lang), "puzzle", kind="bw-primary")
        return wrap("div", "bw-tab", fields, wrap("div", "bw-foot", download))
