"""Who sits down to a new game, and with which box."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.game import boxes_of
from ...core.games import game_named
from ...core.opponents import is_opponent
from ...core.trees.tree import LONGEST_NAME, Tree
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import plain, quoted, read_name
from ..progress.learner import Progress


class Player(NamedTuple):
    #: Blank for the seat's usual name. A bot always has that one.
    name: str = ""
    #: An opponent's id, or blank for a person.
    bot: str = ""


class BadName(InvalidInput):
    #: Whose name it is, from 0.
    place = 0


class LineUp(NamedTuple):
    game: str
    box: str
    players: tuple[Player, ...]

    @classmethod
    def against_bots(cls, game: str, box: str, count: int) -> LineUp:
        return cls(game, box, (Player(), *[Player(bot="easy")] * (count - 1)))

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> LineUp:
        players = tuple(Player(read_name(one["name"], LONGEST_NAME, True), one["bot"]) for one in data["players"])
        game = game_named(data["game"])
        _, counts = boxes_of(game).named[data["box"]]
        if len(players) not in counts or not all(one.bot == "" or is_opponent(game, one.bot) for one in players):
            raise ValueError
        return cls(data["game"], data["box"], players)

    def against(self, bot: str) -> LineUp:
        """The first person stays, and this bot takes every other seat."""
        own = next((place for place, player in enumerate(self.players) if not player.bot), 0)
        players = (Player(one.name) if place == own else Player(bot=bot) for place, one in enumerate(self.players))
        return self._replace(players=tuple(players))

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {"players": [player._asdict() for player in self.players]}

    def unnamed(self, seed: int) -> Tree:
        game = game_named(self.game)
        return Tree(game.new_game(boxes_of(game).seats(len(self.players)), seed=seed, rules=self.box))

    def seat(self, tree: Tree) -> Tree:
        """Give the players' names to its seats."""
        if all(player.bot for player in self.players):
            raise InvalidInput(Text("Every player is a bot. Make at least one of them a person."))
        for place, (seat, player) in enumerate(zip(tree.root.state.seats, self.players, strict=True)):
            try:
                if not player.bot:
                    _name(tree, seat, player.name)
            except InvalidInput as error:
                where = Text("Player {number}", number=place + 1)
                bad = BadName(Text("{where}: {problem}", where=where, problem=error.text))
                bad.place = place
                raise bad from None
        return tree

    def named_as(self, tree: Tree) -> LineUp:
        """With the tidied names of the game that it dealt."""
        pairs = zip(tree.root.state.seats, self.players, strict=True)
        return self._replace(players=tuple(Player(tree.names.get(seat, ""), player.bot) for seat, player in pairs))

    def bots(self, seats: tuple[str, ...]) -> dict[str, str]:
        return {seat: player.bot for seat, player in zip(seats, self.players, strict=True) if player.bot}


def _name(tree: Tree, seat: str, typed: str) -> None:
    name = read_name(typed, LONGEST_NAME, may_be_blank=True)
    try:
        tree.names = {**tree.names, seat: name}
    except InvalidInput:
        if plain(name) in map(plain, tree.names.values()):
            raise
        raise InvalidInput(
            Text("{value} is what the game calls another seat. Choose a different name.", value=quoted(name))
        ) from None


def chosen_set_up(game: str, progress: Progress) -> tuple[str, int]:
    """The game's first box until one is chosen, and the nearest number of players that the box takes."""
    boxes = boxes_of(game_named(game)).named
    box, players = progress.profile.set_ups.get(game, ("", 0))
    box = box if box in boxes else next(iter(boxes))
    return box, min(boxes[box][1], key=lambda count: abs(count - players))


def usual_line_up(game: str, progress: Progress) -> LineUp:
    """One person against bots, with the box and the number of players that the course shows."""
    return LineUp.against_bots(game, *chosen_set_up(game, progress))


def set_up_name(game: str, box: str, players: int) -> Text:
    return Text("{players} players · {box}", box=boxes_of(game_named(game)).named[box][0], players=players)
