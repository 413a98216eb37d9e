"""The questions before a new game: which box, how many play, and who they are."""

from __future__ import annotations

from contextlib import suppress

from htpy import Node

from ....core.game import boxes_of
from ....core.games import game_named
from ....core.opponents import BOTS, is_opponent, opponent_name
from ....core.trees.tree import LONGEST_NAME
from ....drawing.markup import avatar, choices, icon, press, text_entry, wrap
from ....learn.playing.line_up import LineUp, Player, usual_line_up
from ....learn.playing.saved_play import GameFile, keep_line_up, last_line_up
from ....learn.progress.learner import Progress
from ....text.errors import InvalidInput
from ....text.language import Text, Verbatim, Word
from ....text.spelling import LONGEST_SPELLING, encodable
from ...screen import Screen
from ..learning.map_page import GamePage, emblems, game_choice
from ..nicknames import nicknames_of
from ..panel import heading

_KINDS: dict[str, Text] = {"person": Word("a player", "Person"), **BOTS}
_USUAL_BOT = Player(bot=next(iter(BOTS)))


class Chooser(GamePage):
    """Its owner answers "start" and "go_on"."""

    sheets = ("lesson", "course")
    #: The label of the way to the saved game, if there is one.
    way_back: Text | None = None
    #: Whether the user is being asked to give that game up.
    asking = False
    #: The place of the player whose name was refused.
    refused: int | None = None

    def __init__(self, game: str, file: GameFile, progress: Progress) -> None:
        super().__init__()
        self._file, self._progress = file, progress
        self._set_ups: dict[str, tuple[str, int]] = {}
        #: For each game. Those beyond the number of players are kept, in case it goes up again.
        self._players: dict[str, dict[int, Player]] = {}
        self.on_which(game)

    @property
    def line_up(self) -> LineUp:
        (box, count), players = self._set_ups[self.game], self._players[self.game]
        return LineUp(self.game, box, tuple(players.get(place, _USUAL_BOT) for place in range(count)))

    def style(self) -> str:
        return super().style() + emblems()

    def on_which(self, game: str) -> None:
        self.game = game
        if game not in self._set_ups:
            self.take(last_line_up(game) or usual_line_up(game, self._progress))

    def take(self, line_up: LineUp) -> None:
        self.game, box, players = line_up
        self._set_ups[self.game], self._players[self.game] = (box, len(players)), dict(enumerate(players))

    def on_box(self, box: str) -> None:
        counts, wanted = boxes_of(game_named(self.game)).named[box][1], len(self.line_up.players)
        self._set_ups[self.game] = box, min(counts, key=lambda count: abs(count - wanted))

    def on_players(self, count: str) -> None:
        self._set_ups[self.game] = self.line_up.box, int(count)

    def handle(self, verb: str, argument: str, value: str) -> None:
        self.asking, self.refused = False, None
        if verb in ("player_name", "player_kind"):
            self._change(verb, int(argument), value)
        else:
            super().handle(verb, argument, value)
        if verb != "which":
            # A name that cannot be kept is refused when the game starts.
            with suppress(InvalidInput):
                keep_line_up(LineUp.read(self.line_up.stored()))

    def _change(self, verb: str, place: int, value: str) -> None:
        player = self.line_up.players[place]
        if verb == "player_name":
            player = player._replace(name=encodable(value[:LONGEST_SPELLING]))
        else:
            player = player._replace(bot=value if is_opponent(game_named(self.game), value) else "")
        self._players[self.game][place] = player

    def _seats(self, lang: str) -> Node:
        line_up, game = self.line_up, game_named(self.game)
        tree = line_up.unnamed(0)
        state, rows = tree.root.state, []
        nicknames = nicknames_of(tree, line_up.bots(state.seats))
        for place, (seat, player) in enumerate(zip(state.seats, line_up.players, strict=True)):
            who, key = Text("Player {number}", number=place + 1), f"{self.game} {place}"
            name = (
                wrap("b", "", nicknames.get(seat, game.seat_name(seat)).say(lang))
                if player.bot
                else text_entry(
                    "player_name",
                    place,
                    value=player.name,
                    placeholder=Text("Name").say(lang),
                    aria_label=Text("Name of player {number}", number=place + 1).say(lang),
                    aria_invalid=place == self.refused and "true",
                    maxlength=LONGEST_NAME,
                    autocomplete="off",
                    data_id=key,
                    data_eager=True,
                )
            )
            kinds = _KINDS | ({player.bot: opponent_name(game, player.bot)} if player.bot else {})
            kind = choices(who, kinds, player.bot or "person", lang, "player_kind", str(place), key)
            face = avatar(game.seat_colour(state, seat), bool(player.bot), lang)
            rows.append(wrap("li", "bw-sitter", face, name, kind, data_id=key))
        return wrap("ol", "bw-sitters", rows)

    def _way_on(self, lang: str) -> Node:
        back = self.way_back is not None and press(self.way_back.say(lang), "go_on")
        if not self.asking:
            start = press([icon("play"), Text("Start the game").say(lang)], "start", "", "bw-primary bw-large")
            return wrap("div", "bw-foot bw-standing-row", start, back)
        words = Text("Your last game is not finished. A new game takes its place.").say(lang)
        replace = press(Text("Start a new game anyway").say(lang), "start", "anyway")
        return wrap("div", "bw-query", wrap("b", "", words, role="alert"), back, replace)

    def draw(self, lang: str) -> Screen:
        (game, box, players), notice = self.line_up, self._file.notice
        boxes = boxes_of(game_named(game)).named
        names = {id: name for id, (name, _) in boxes.items()}
        counts: dict[str, Text] = {str(count): Verbatim(str(count)) for count in boxes[box][1]}
        set_up = [
            len(boxes) > 1 and choices(Text("Box"), names, box, lang, "box"),
            choices(Text("Players"), counts, str(len(players)), lang, "players", key=game + box),
        ]
        shared = sum(not player.bot for player in players) > 1
        passing = Text("You will pass this device around. Each hand stays hidden until its owner asks to see it.")
        parts = [
            notice is not None and wrap("p", "bw-query", notice.say(lang), role="status"),
            game_choice(game, "which", lang),
            wrap("div", "bw-foot", set_up),
            self._seats(lang),
            shared and wrap("small", "", passing.say(lang)),
            self._way_on(lang),
        ]
        return Screen(heading(lang, Text("New game"), None) + wrap("div", "bw-line-up", parts))
