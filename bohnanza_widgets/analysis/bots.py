"""Asking a bot for a move. A bot sees only its seat's view."""

from __future__ import annotations

from random import Random

from ..core.game import Game
from ..core.games import game_of
from ..core.shuffle import read_seed
from ..core.state import State
from ..core.strategy import Bot
from ..core.trees.tree import read_state
from ..text.errors import IllegalMove
from ..text.language import Text
from ..text.spelling import pick
from .players import easy, random_bot, strong

__all__ = ["ask", "bot_named", "choose", "random_bot"]


def bot_named(game: Game, bot: str | Bot) -> Bot:
    bots: dict[str, Bot] = {"random": random_bot, "easy": easy, "strong": strong, **game.strategy.bots}
    return bot if callable(bot) else bots[pick(Text("one of the bots"), bot, bots)]


def ask(state: State, bot: Bot, seat: str, rng: Random) -> str | None:
    """The bot's move, checked. Only a seat that the game is not waiting for may pass."""
    move = bot(state.view(seat), rng)
    if move is not None:
        return state.read_move(move, seat)
    if seat == state.to_move:
        raise IllegalMove(Text("The bot for {seat} gave no move, but the game is waiting for it.", seat=seat))
    return None


def choose(state: State, bot: str | Bot = "strong", seat: str | None = None, seed: int | None = None) -> str | None:
    """A bot's move for `seat`, made from that seat's view alone. A seat other than `to_move` may pass with `None`."""
    player = bot_named(game_of(read_state(state)), bot)
    seat = state.to_move if seat is None else state.seat_named(seat)
    if seat is None or state.is_over:
        return None
    return ask(state, player, seat, Random(read_seed(seed)))
