"""What the screen calls the players."""

from __future__ import annotations

from collections.abc import Collection

from ...core.games import game_of
from ...core.trees.tree import Tree
from ...drawing.robots import ROBOTS
from ...text.language import Text, Verbatim, Word

YOU = Word("a player's name", "You")


def _is_letter(seat: str) -> bool:
    return len(seat) == 1 and seat.isascii()


def nicknames_of(tree: Tree, bots: Collection[str]) -> dict[str, Text]:
    """A bot's name takes the place of a mere letter or a colour, unless someone at the table has that name.

    A letter among bots with names becomes "You". The names that the tree holds come before all these.
    """
    state = tree.current.state
    game = game_of(state)
    unnamed = [seat for seat in bots if _is_letter(seat) or isinstance(game.seat_name(seat), Word)]
    names = {seat: ROBOTS[game.seat_colour(state, seat)].name for seat in unnamed}
    people = [seat for seat in state.seats if seat not in bots]
    if names and len(people) == 1 and _is_letter(people[0]):
        names[people[0]] = YOU
    taken = {*state.seats, *tree.names.values()}
    free = {seat: name for seat, name in names.items() if name.say() not in taken}
    return free | {seat: Verbatim(name) for seat, name in tree.names.items()}
