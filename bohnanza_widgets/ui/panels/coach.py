"""The coach at a table: a hint, or a review, worked out in slices so that the controls stay alive."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from functools import partial

from htpy import Node, img

from ...analysis.coach import CostlyMove, Debrief, GoodMove, Hint, debrief, hint, is_judged, review
from ...analysis.knowledge import is_certain, knowledge_of
from ...analysis.reasons import Reason, move_name
from ...analysis.turns import turn_number
from ...analysis.values import Value
from ...core.games import game_of
from ...core.ideas import Cause, Idea
from ...core.state import State
from ...core.trees.tree import Node as TreeNode
from ...drawing.markup import icon, labelled, press, rich, wrap
from ...text.errors import InvalidInput
from ...text.language import Plural, Text, sentences
from ..forethought import Forethought, Thought
from .imagining import Imagining, Revisiting


def worth(value: Value) -> Text:
    """An exact value as a fact, and an estimate as an estimate."""
    if not value.exact:
        return Text("Wins about {percent}% of the time", percent=round(value.chance * 100))
    if value.chance == 0.5:
        return Text("Sure to share the win")
    if not value.exact_margin:
        return Text("Sure to win") if value.chance else Text("Cannot win")
    if not value.margin:
        return Text("Sure to win the tie-break") if value.chance else Text("Loses the tie-break to best play")
    margin = round(abs(value.margin))
    return (
        Text("Sure to win by {margin}", margin=margin)
        if value.chance
        else Text("Loses by {margin} to best play", margin=margin)
    )


def idea_button(idea: Idea, lang: str, label: Text | None = None) -> Node:
    """Its picture and its name. It opens the idea's lesson."""
    picture = img(src=idea.picture.address, alt="")
    words = [label is not None and wrap("small", "", label.say(lang)), wrap("b", "", idea.name.say(lang))]
    return press([picture, wrap("span", "", words)], "learn_idea", idea.id, "bw-idea", title=idea.sentence.say(lang))


def mechanism(reason: Reason, lang: str) -> Node:
    return rich(sentences([*reason.because, *reason.aside]), lang)


def moments(found: Debrief) -> list[CostlyMove | GoodMove]:
    """What a review speaks of, as its buttons number it."""
    return [*found.slips, *filter(None, [found.well_played])]


def headline(moment: CostlyMove | GoodMove) -> Text:
    node = moment.node
    state = moment.before if isinstance(moment, CostlyMove) else node.before
    facts = {
        "number": turn_number(node),
        "seat": game_of(state).seat_name(node.seat or ""),
        "played": move_name(state, node.seat, node.move),
    }
    by_turn = game_of(state).whose_turn
    if isinstance(moment, GoodMove):
        if by_turn:
            return Text("Turn {number}, {seat}: {played}. Well played!", **facts)
        return Text("Move {number}, {seat}: {played}. Well played!", **facts)
    better = move_name(state, node.seat, moment.better)
    if by_turn:
        return Text("Turn {number}, {seat}: {played}. Better: {better}.", **facts, better=better)
    return Text("Move {number}, {seat}: {played}. Better: {better}.", **facts, better=better)


def _figures(state: State, seat: str | None, values: Iterable[Value], lang: str) -> Node:
    said = (Text("{move}: {worth}", move=move_name(state, seat, value.move), worth=worth(value)) for value in values)
    return wrap("div", "bw-mini", [wrap("small", "", words.say(lang)) for words in said])


def _show_me(verb: str, which: object, lang: str) -> Node:
    return press(labelled("play", Text("Show me"), lang), verb, which)


def _foot(idea: Idea | None, buttons: Node, lang: str) -> Node:
    """The buttons stay together, beside the idea or under it."""
    return wrap("div", "bw-foot", idea is not None and idea_button(idea, lang), wrap("span", "bw-together", buttons))


def _listed(number: int, moment: CostlyMove | GoodMove, lang: str) -> Node:
    """A row of a review."""
    good, idea = isinstance(moment, GoodMove), moment.reason.idea
    sign = wrap("i", "bw-turning" + " bw-praised" * good, icon("tick") if good else str(number + 1), aria_hidden="true")
    words = wrap("p", "", sign, wrap("b", "", headline(moment).say(lang)), " ", mechanism(moment.reason, lang))
    buttons = [
        _show_me("moment", number, lang),
        not good and press(labelled("branch", Text("What if?"), lang), "whatif", moment.node.id),
    ]
    return wrap("div", "bw-slip", words, _foot(idea, buttons, lang))


def _beside_its_board(number: int, moment: CostlyMove | GoodMove, lang: str) -> Node:
    reason, line = moment.reason, moment.line
    values = (moment.best, moment.played) if isinstance(moment, CostlyMove) else (moment.played, *reason.others)
    button = bool(line.moves) and press(labelled("play", Text("Play it out"), lang), "imagine", number)
    content = [
        wrap("p", "", wrap("b", "", headline(moment).say(lang))),
        wrap("p", "", mechanism(reason, lang)),
        _foot(reason.idea, button, lang),
        _figures(line.start, moment.node.seat, values, lang),
    ]
    return wrap("div", "bw-coach", content, role="status")


class Coach:
    def __init__(self) -> None:
        self._ahead = Forethought()
        self.forget()

    def forget(self) -> None:
        #: Only one that was asked for.
        self._thought: Thought | None = None
        self._asked: tuple[TreeNode, str] | None = None
        self._hint: Hint | None = None
        self.debrief: Debrief | None = None
        self._unjudged = 0
        #: The line that is playing out on the board, in place of the game.
        self.imagining: Imagining | None = None

    @property
    def thinking(self) -> bool:
        return self._thought is not None and self._thought.under_way

    @property
    def values(self) -> list[Value]:
        return self._hint.values if self._hint else []

    @property
    def verdicts(self) -> dict[TreeNode, bool]:
        """For each move that the open review speaks of, whether that is in praise."""
        return {one.node: isinstance(one, GoodMove) for one in moments(self.debrief)} if self.debrief else {}

    @property
    def cause(self) -> Cause | None:
        """What the hint has to show on the board."""
        return self._hint.reason.cause if self._hint else None

    def hint_for(self, node: TreeNode, seat: str, open: bool) -> Thought:
        """Weighs the moves of `seat`, over the deals that fit what the user knows."""
        state, unknown = node.state, node.unknown
        if any(unknown.get(f"hand:{seat}", ())) and not is_certain(state):
            raise InvalidInput(Text("The coach needs to know this whole hand. Press the ? in it, and name each card."))
        question = node, state, unknown, seat, open
        return self._ahead.about(question, lambda: hint(knowledge_of(state, seat, open, unknown)))

    def review_of(self, judged: list[TreeNode], open: bool) -> Thought:
        question = [(node, node.state, node.unknown) for node in judged], open
        return self._ahead.about(question, lambda: debrief(judged, {node.seat for node in judged if node.seat}, open))

    def advise(self, node: TreeNode, seat: str, open: bool) -> None:
        thought = self.hint_for(node, seat, open)
        self.forget()
        self._asked = node, seat
        self._follow(thought)

    def look_back(self, judged: list[TreeNode], open: bool) -> None:
        self.forget()
        self._unjudged = sum(not is_judged(node) for node in judged if node.move)
        self._follow(self.review_of(judged, open))

    def look_at(self, node: TreeNode, seats: list[str]) -> None:
        """Review the one move that led to `node`, with no praise."""

        def checking() -> Generator[float, None, Debrief]:
            return Debrief((yield from review([node], seats)))

        self.forget()
        self._follow(Thought(checking()))

    def think(self) -> bool:
        """Gives whether there is anything new to draw."""
        if not (self._thought and self.thinking):
            return False
        shown = self._thought.go_on()
        self._follow(self._thought)
        return shown

    def _follow(self, thought: Thought) -> None:
        self._thought = thought
        if thought.done and self._asked:
            self._hint = thought.answer
        elif thought.done:
            self.debrief = thought.answer

    def imagine(self, which: str) -> None:
        """Play out the line of the hint, or of the review's moment with this number. With none, go back to the game."""
        self.imagining = None
        if which == "hint" and self._hint and self._asked:
            self.imagining = Imagining(self._hint.line, self._asked[1])
        elif which.isdecimal() and self.debrief:
            moment = moments(self.debrief)[int(which)]
            self.imagining = Imagining(moment.line, moment.node.seat or "")

    def revisit(self, number: int) -> None:
        """Show the position of one of the review's moments."""
        assert self.debrief
        moment = moments(self.debrief)[number]
        assert moment.reason.cause
        words = partial(_beside_its_board, number, moment)
        self.imagining = Revisiting(moment.line.start, moment.node.seat or "", moment.reason.cause, words)

    def progress(self, lang: str) -> Node:
        bar = wrap("progress", "", max=100, value=round(self._thought.progress * 100) if self._thought else 0)
        return wrap("label", "bw-thinking", Text("The coach is thinking…").say(lang), bar)

    def draw(self, lang: str, graph: Node = None, awaited: bool = False) -> Node:
        """If the player is `awaited` by a bot, even waiting takes a press."""
        if self.thinking:
            content: Node = self.progress(lang)
        elif self._hint and self._asked:
            content = self._advice(self._hint, *self._asked, lang, awaited)
        elif self.debrief:
            rows, idea = [_listed(*one, lang) for one in enumerate(moments(self.debrief))], self.debrief.to_practise
            slips = len(self.debrief.slips)
            practise = idea is not None and wrap("div", "bw-foot", idea_button(idea, lang, Text("Practise next")))
            content = [graph, practise, rows[slips:], rows[:slips], self._caveat(self.debrief, lang)]
        else:
            return None
        close = press(icon("close"), "hush", kind="bw-round", aria_label=Text("Close").say(lang))
        return wrap("div", "bw-coach", close, content, role="status")

    def _caveat(self, found: Debrief, lang: str) -> Node:
        if self._unjudged:
            said = Plural(
                "{n} move was not judged, because it came from a hand with unknown cards.",
                "{n} moves were not judged, because they came from hands with unknown cards.",
                self._unjudged,
            )
            remedy = Text(
                "To have a player's moves judged, write their whole hand, front card first, before each of their "
                'turns, as in "[hand Ann: soy, red, blue, blue, chili]". Then paste the game again.'
            )
            return [wrap("p", "", words.say(lang)) for words in (said, remedy)]
        return not found.slips and wrap("p", "", Text("The coach has no mistake to show you.").say(lang))

    def _advice(self, found: Hint, node: TreeNode, seat: str, lang: str, awaited: bool) -> Node:
        best = found.values[0]
        title = (
            Text("Try: {move}", move=move_name(node.state, seat, best.move))
            if best.move
            else Text("Try: {move}", move=Text("No more trades from me"))
            if awaited
            else Text("Wait, and let the turn go on.")
        )
        buttons = [
            bool(found.line.moves) and _show_me("imagine", "hint", lang),
            best.move is not None and press(Text("Play it").say(lang), "play", best.move),
            best.move is None and awaited and press(Text("Play it").say(lang), "pass"),
        ]
        return [
            wrap("p", "", wrap("b", "", title.say(lang))),
            wrap("p", "", mechanism(found.reason, lang)),
            _foot(found.reason.idea, buttons, lang),
            _figures(node.state, seat, (best, *found.reason.others), lang),
        ]
