"""Asking a bot for a move, and the bots of a game that brings none of its own. A bot sees only its seat's view."""

from __future__ import annotations

from random import Random

from ..core.game import Game
from ..core.games import game_of
from ..core.opponents import pupils
from ..core.shuffle import read_seed
from ..core.state import State, View
from ..core.strategy import Bot
from ..core.trees.tree import read_state
from ..text.errors import IllegalMove, InvalidInput
from ..text.language import Text
from ..text.spelling import pick, quoted
from .endings import endings
from .search import estimate, finish, lead

#: How many positions `strong` judges for one move.
EFFORT = 3000
#: How often `easy` plays any move at all.
_CARELESS = 0.35
#: The chance to win that `strong` gives for a point of lead, so that it plays on well when the game is decided.
_PRIDE = 0.01


def bot_named(game: Game, bot: str | Bot) -> Bot:
    bots: dict[str, Bot] = {"random": random_bot, "easy": easy, "medium": medium, "strong": strong}
    bots |= game.strategy.bots
    if isinstance(bot, str) and bot not in bots and game.strategy.knowing and bot in (ladder := pupils(game)):
        return game.strategy.knowing([*ladder.values()][: [*ladder].index(bot) + 1])
    return bot if callable(bot) else bots[pick(Text("one of the bots"), bot, bots)]


def ask(state: State, bot: Bot, seat: str, rng: Random) -> str | None:
    """The bot's move, checked. Only a seat that the game is not waiting for may pass."""
    move = bot(state.view(seat), rng)
    if isinstance(move, str):
        return state.read_move(move, seat)
    if move is not None:
        raise InvalidInput(Text("A bot must return one move, as text, but it returned {value}.", value=quoted(move)))
    if seat == state.to_move:
        raise IllegalMove(Text("The bot for {seat} gave no move, but the game is waiting for it.", seat=seat))
    return None


def choose(
    state: State | View, bot: str | Bot = "strong", seat: str | None = None, seed: int | Random | None = None
) -> str | None:
    """A bot's move for `seat`, made from that seat's view alone. A seat other than `to_move` may pass with `None`.

    A bot can hand on its own view and its `rng`: `choose(view, "medium", seed=rng)`.
    """
    if isinstance(seat, Random):
        raise InvalidInput(Text("Give the rng by name, as seed=rng."))
    if isinstance(state, View):
        if state.seat is None:
            raise InvalidInput(Text("A spectator has no moves. Give the view of a seat."))
        state.check_own(seat)
        # Every sample gives the seat this view again, and allows it the same moves.
        seat, state = state.seat, state.sample(0)
    player = bot_named(game_of(read_state(state)), bot)
    seat = state.to_move if seat is None else state.seat_named(seat)
    if seat is None or state.is_over:
        return None
    return ask(state, player, seat, seed if isinstance(seed, Random) else Random(read_seed(seed)))


def _seed(rng: Random) -> int:
    return int(rng.random() * 2**48)


def random_bot(view: View, rng: Random) -> str | None:
    if view.seat != view.to_move:
        return None
    moves = view.legal_moves()
    return moves[int(rng.random() * len(moves))]


def easy(view: View, rng: Random) -> str | None:
    """Takes what scores at once, when it is paying attention."""
    careless = view.seat == view.to_move and rng.random() < _CARELESS
    return random_bot(view, rng) if careless else medium(view, rng)


def medium(view: View, rng: Random) -> str | None:
    """Always takes what scores at once."""
    if view.seat is None or view.seat != view.to_move:
        return None
    state, index = view.sample(_seed(rng)), view.seats.index(view.seat)
    return max(
        view.legal_moves(), key=lambda move: lead(list(state.play(move).scores().values()), index) + rng.random()
    )


def strong(view: View, rng: Random) -> str | None:
    """Looks ahead in many deals that fit what it has seen. A short ending of three seats or more is worked out."""
    if view.seat is None or view.seat != view.to_move:
        return None
    moves, seed = view.legal_moves(), _seed(rng)
    if len(moves) == 1:
        return moves[0]
    index, open = view.seats.index(view.seat), len(view.seats) > 2 and game_of(view).strategy.deducible(view)
    if open and (found := finish(endings(view.sample(seed), view.seat, EFFORT // 3))):
        estimates = [(found[move].chances[index], found[move].margins[index]) for move in moves]
    else:
        estimates = finish(estimate(lambda number: view.sample(seed + number), view.seat, moves, EFFORT))
    merits = [chance + _PRIDE * margin for chance, margin in estimates]
    return moves[merits.index(max(merits))]
