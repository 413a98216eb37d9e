"""The page that shows what a learner knows, and what is due."""

from __future__ import annotations

from collections.abc import Mapping

from htpy import Node

from ....core.games import game_named
from ....drawing.markup import fold, icon, intent, press, wrap
from ....learn.lessons import library
from ....learn.lessons.ideas import idea_of, is_idea, practised
from ....learn.progress.grasp import Grasp, TopicKnowledge, knowledge, rule_of
from ....learn.puzzles.difficulty import just_right
from ....text.language import Plural, Text
from ...screen import Screen
from ..panel import heading
from .map_page import MapPage, gauge, idea_art
from .maps import section

_GRASPS: Mapping[Grasp, Text] = {
    "untried": Text("Not tried yet"),
    "begun": Text("Just begun"),
    "shaky": Text("Needs practice"),
    "growing": Text("Getting there"),
    "known": Text("You know this!"),
}
#: How many due rules are named, and on how many puzzles a rating must rest to be shown.
_NAMED, _ENOUGH = 3, 3


class KnowledgePage(MapPage):
    def _tile(self, known: TopicKnowledge, lang: str) -> Node:
        """It opens practice, or the lesson of an idea that has none."""
        game = game_named(self.game)
        idea = idea_of(game, known.topic)
        name = (idea.name if idea else game.teaching.topics[known.topic]).say(lang)
        picture = idea.picture.name if idea else library.picture(f"{self.game}/{known.topic}")
        art = wrap("i", f"bw-art bw-a-{picture}")
        due = known.due and wrap(
            "span", "bw-due", icon("recurs"), role="img", aria_label=Text("Time to try again").say(lang)
        )
        tally = Text("Right first time: {right} of {count}", right=sum(known.answers), count=len(known.answers)).say(
            lang
        )
        marks = [wrap("i", "bw-hit" * right, icon("tick" if right else "close")) for right in known.answers]
        return wrap(
            "button",
            f"bw-tile bw-grasp-{known.grasp}",
            wrap("b", "bw-number", art, due),
            wrap("span", "", name),
            wrap("small", "", _GRASPS[known.grasp].say(lang)),
            bool(marks) and wrap("span", "bw-tries", marks, role="img", aria_label=tally, title=tally),
            **(
                intent("open", idea.lesson) if idea and idea not in practised(game) else intent("practise", known.topic)
            ),
        )

    def _due(self, lang: str) -> Node:
        teaching = game_named(self.game).teaching
        rules = dict.fromkeys(rule_of(teaching, subject) for subject in self.progress.due(self.game))
        if not rules:
            practise = press([icon("play"), Text("Endless practice").say(lang)], "practise", kind="bw-primary")
            return wrap("div", "bw-call", wrap("p", "", Text("Choose a picture to practise it.").say(lang)), practise)
        known = {**teaching.rule_names, **{idea.id: idea.name for idea in game_named(self.game).ideas()}}
        names = [known.get(rule or "", Text("Animals that act again")) for rule in rules]
        if len(names) > _NAMED:
            names[_NAMED:] = [Plural("and {n} more", "and {n} more", len(names) - _NAMED)]
        words = (
            wrap("b", "", Text("Time to try again").say(lang)),
            wrap("span", "bw-foot", [wrap("span", "bw-due-rule", name.say(lang)) for name in names]),
        )
        again = press([icon("recurs"), Text("Try them now").say(lang)], "revise", kind="bw-primary")
        return wrap("div", "bw-call bw-calling", wrap("p", "", words), again)

    def _rating(self, lang: str) -> Node:
        training = self.progress.training(self.game)
        if training.puzzles_rated < _ENOUGH:
            return None
        words = Text("Your puzzle rating: {rating}", rating=round(training.rating)).say(lang)
        return wrap("b", "bw-haul bw-rating", gauge(just_right(training.rating), lang), words)

    def style(self) -> str:
        return super().style() + idea_art(self.game)

    def draw(self, lang: str) -> Screen:
        topics = knowledge(self.progress, self.game)
        key = any(known.answers for known in topics) and wrap(
            "small", "", Text("A tick is an answer that you got right first time.").say(lang)
        )
        ideas = [known for known in topics if is_idea(known.topic)]
        met = [self._tile(known, lang) for known in ideas if known.grasp != "untried"]
        ahead = [self._tile(known, lang) for known in ideas if known.grasp == "untried"]
        tiles = [
            wrap(
                "div", "bw-tiles bw-grasps", [self._tile(known, lang) for known in topics if not is_idea(known.topic)]
            ),
            bool(met) and section(Text("Ideas"), "bw-tiles bw-grasps bw-met", met, lang),
            bool(ahead) and fold("bw-part", Text("Ideas to try").say(lang), wrap("div", "bw-tiles bw-grasps", ahead)),
        ]
        foot = wrap("div", "bw-foot bw-standing-row", self._rating(lang), key)
        return Screen(heading(lang, Text("What you know"), None) + wrap("div", "bw-map", self._due(lang), tiles, foot))
