"""A table that says whom to play next, when one person's game against the built-in bots is over.

At the end of any game it offers the timeline.
"""

from __future__ import annotations

from collections.abc import Callable, Collection

from ...core.opponents import idea_to_learn, is_opponent, opponent_name, pupils, step_up, strongest
from ...drawing.markup import labelled, press, wrap
from ...text.language import Text, sentences
from ..assets import styles
from ..screen import Screen
from .coach import idea_button
from .panel import heading, main_button
from .table import TablePanel
from .timeline.chart import TITLE
from .timeline.looking_back import LookingBack


class MatchTable(TablePanel):
    #: Gives the bots that this person has beaten, where a record is kept.
    beaten: Callable[[], Collection[str]] | None = None
    #: Whether these bots had always won until this game.
    turned_the_tide = False
    _looking_back: LookingBack | None = None

    @property
    def _rival(self) -> str | None:
        bots = list((self._asked[1] or {}).values())
        known = len(self.people) == 1 and bots and all(is_opponent(self.game, bot) for bot in bots)
        return strongest(self.game, map(str, bots)) if known else None

    @property
    def title(self) -> Text:
        """A bot from the ladder is shown with its newest idea."""
        bot = next((bot for bot in (self._asked[1] or {}).values() if isinstance(bot, str) and "/" in bot), None)
        if bot is None:
            return self.game.title
        return Text("{title} ({name})", title=opponent_name(self.game, bot), name=pupils(self.game)[bot].name)

    def on_challenge(self, bot: str) -> None:
        """A new deal, with this bot in every bot's seat. With none, the bots stay."""
        seat, bots, open = self._asked
        self._asked = seat, {its: bot or old for its, old in (bots or {}).items()}, open
        self.on_again("")

    def on_look_back(self, node: str) -> None:
        """At a node of the finished game. With none, go back to its end."""
        if node:
            self._looking_back = self._looking_back or LookingBack(self.tree.current)
            self._looking_back.at = self.tree.node(int(node))
        else:
            self._looking_back = None

    def style(self) -> str:
        return super().style() + (styles("timeline") if self._looking_back else "")

    def draw(self, lang: str) -> Screen:
        if self._looking_back and self._looking_back.end is not self.tree.current:
            self._looking_back = None
        if self._looking_back and not self.coach.imagining:
            title = heading(lang, self.title, None)
            return self._looking_back.screen(self.sight, self.coach.debrief, title, self.driver.bots, lang)
        screen = super().draw(lang)
        if self.state.is_over and self.tree.current.depth and not self.coach.imagining:
            screen = screen.adding(tools=press(labelled("timeline", TITLE, lang), "look_back", self.tree.current.id))
        if self.coach.imagining or not (self.state.is_over and self.state.dealt and (rival := self._rival)):
            return screen
        game, beaten = self.game, self.beaten() if self.beaten else None
        won = self.state.winners() == tuple(self.people)
        above = step_up(game, rival, beaten) if won else None
        idea = pupils(game).get(above or "") if won else idea_to_learn(game, rival, beaten)
        said = [Text("You beat a bot that beat you before!")] * (won and self.turned_the_tide)
        if above and idea:
            said.append(Text("Next, {bot} has learnt “{idea}”.", bot=opponent_name(game, above), idea=idea.name))
        elif won:
            said.append(Text("Ready for a stronger bot?") if above else Text("You beat the strongest bot!"))
        study = idea is not None and not won and idea_button(idea, lang, Text("Learn this next"))
        label = Text("Play {bot}", bot=opponent_name(game, above)) if above else Text("Play again")
        otherwise = Text("Change players") if self._offers_new_game else Text("Same players again")
        other = bool(above or self._offers_new_game) and press(otherwise.say(lang), "again")
        reply = wrap(
            "div",
            "bw-after bw-foot bw-whom-next",
            bool(said) and wrap("b", "", sentences(said).say(lang)),
            study,
            other,
        )
        return screen.adding(reply)._replace(main=main_button(label, lang, "challenge", above or ""))
