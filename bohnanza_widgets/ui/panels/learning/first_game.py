"""Getting ready for a real table: laying out the cards, and a short game with a coach."""

from __future__ import annotations

from htpy import Node
from markupsafe import Markup

from ....core.game import boxes_of
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import choices, press, wrap
from ....drawing.svg import image
from ....learn.playing.kept_games import keep_game
from ....learn.playing.line_up import chosen_set_up, set_up_name
from ....learn.playing.saved_play import SavedMatch, deal, first_game_file
from ....learn.taking import LessonRun
from ....text.language import Text, Verbatim
from ... import news
from ...screen import Screen
from ..container import Container
from ..panel import Detour, main_button
from .activity import Activity, BoardActivity, verdict


class SettingUp(BoardActivity):
    run: LessonRun

    def __init__(self, run: LessonRun) -> None:
        super().__init__(run)
        self._lay_out()

    def _lay_out(self) -> None:
        self.box, self.players = chosen_set_up(self.step.start.game, self.run.progress)
        self.show(self.game.new_game(boxes_of(self.game).seats(self.players), 1, self.box), ())

    def _choose(self, box: str, players: int) -> None:
        self.run.progress.choose_set_up(self.state.game, box, players)
        self._lay_out()
        news.SET_UP.announce(self.state.game)

    def on_box(self, box: str) -> None:
        self._choose(box, self.players)

    def on_players(self, players: str) -> None:
        self._choose(self.box, int(players) if players.isdecimal() else 0)

    @property
    def viewer(self) -> str:
        return self.state.seats[0]

    def detour(self, argument: str) -> Detour:
        return super().detour(argument)._replace(start=self.state)

    def feedback(self, lang: str) -> Node:
        boxes = boxes_of(self.game).named
        names = {box: name for box, (name, _) in boxes.items()}
        counts: dict[str, Text] = {str(count): Verbatim(str(count)) for count in boxes[self.box][1]}
        box = len(boxes) > 1 and choices(Text("Which box?"), names, self.box, lang, "box")
        return wrap(
            "div",
            "bw-goal bw-foot",
            box,
            choices(Text("How many players?"), counts, str(self.players), lang, "players"),
        )

    def picture(self, lang: str) -> str:
        return boxes_of(self.game).picture(self.box, self.players, lang)

    def on_paper(self, lang: str) -> list[str]:
        lines = boxes_of(self.game).laying_out(self.box, self.players)
        return [f"{number}. {line.say(lang)}" for number, line in enumerate(lines, 1)]

    def draw(self, lang: str) -> Screen:
        steps = [wrap("li", "", line.say(lang)) for line in boxes_of(self.game).laying_out(self.box, self.players)]
        recipe = wrap("ol", "bw-recipe", steps, tabindex=0)
        return Screen(wrap("div", "bw-main bw-set-up", Markup(image(self.picture(lang))), recipe))


class FirstGame(Container, Activity):
    run: LessonRun

    def __init__(self, run: LessonRun) -> None:
        super().__init__(run)
        self._file = first_game_file(self.step.start.game, run.progress.store.identity)
        self._seat(self._file.newer_match() or deal(self.step.start.game, *self._chosen))

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def _chosen(self) -> tuple[str, int]:
        return chosen_set_up(self.step.start.game, self.run.progress)

    def _seat(self, match: SavedMatch) -> None:
        from .coached_table import CoachedTable

        self._match, self._dealt_for = match, (match.line_up.box, len(match.line_up.players))
        self.guest = self.table = CoachedTable(match.tree)
        self.table.when_finished = lambda tree, seat: keep_game(self.run.progress, tree, seat)

    @property
    def _begun(self) -> bool:
        """Moves that were taken back count, since they can be made again with Redo."""
        return bool(self.table.tree.root.children)

    @property
    def at_stake(self) -> bool:
        """Whether leaving would throw away a game in progress."""
        return self._begun and not self.state.is_over

    def give_up(self) -> None:
        self._follow_learner()
        if self._begun:
            self._file.put(None)

    def _follow_learner(self) -> None:
        """A guest may have taken a name in another widget, and the game goes with them."""
        self.run.progress.refresh()
        file = first_game_file(self.step.start.game, self.run.progress.store.identity)
        if file.path != self._file.path:
            self._file = file

    def _follow_set_up(self) -> None:
        """Deal again if another set-up has been chosen, unless a move has been made. Only a new screen may do so."""
        if self._chosen != self._dealt_for and not self._begun:
            self._seat(deal(self.step.start.game, *self._chosen))

    def handle(self, verb: str, argument: str, value: str) -> None:
        """A press on a game that has gone on in another window only brings it up to date."""
        self._follow_learner()
        if (newer := self._file.newer_match()) and newer.tree.current.state != self.state:
            self._seat(newer)
            return
        before = self.table.tree.current
        super().handle(verb, argument, value)
        if (node := self.table.tree.current) is not before:
            if node.parent and not node.state.is_over:
                self._file.keep_match(self._match)
            else:
                self._file.put(None)
        if self.state.is_over and not self.done:
            self.succeed()

    def picture(self, lang: str) -> str:
        """The deal, so that no new still is sent with each move."""
        return self.game.picture(Scene.of(self.table.tree.root.state, None, open=False, lang=lang))

    def draw(self, lang: str) -> Screen:
        self._follow_set_up()
        return self.table.draw(lang)

    def feedback(self, lang: str) -> Node:
        self._follow_set_up()
        if self.table.slip:
            return self.table.warning(lang)
        if self.done:
            return verdict("bw-good", Text("You played a whole game!"), self.after(lang), lang)
        if self._chosen != self._dealt_for:
            chosen = set_up_name(self.state.game, *self._chosen)
            stale = Text(
                "This game began before you chose “{chosen}”. To play that, start this step again from the menu.",
                chosen=chosen,
            )
            return wrap("div", "bw-goal", stale.say(lang))
        return not self._begun and wrap("small", "", set_up_name(self.state.game, *self._dealt_for).say(lang))

    def buttons(self, lang: str) -> Node:
        return self.table.slip is not None and press(Text("Carry on").say(lang), "carry_on")

    def way_on(self, lang: str) -> Node:
        return self.table.slip is not None and main_button(Text("Take it back"), lang, "undo")
