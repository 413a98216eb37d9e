"""Either game as an environment in which agents act one at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from ..analysis.bots import bot_named
from ..analysis.driver import Driver
from ..core.games import game_named, game_of
from ..core.rules import Rules
from ..core.shuffle import derived, read_seed
from ..core.state import State, View
from ..core.strategy import Bot
from ..text.errors import IllegalMove, InvalidInput
from ..text.language import Text
from ..text.spelling import mapped, pick, whole
from .beasty import BeastyEncoding
from .bohnanza import BohnanzaEncoding
from .encoding import Encoding, LegalActions, Observation

_ENCODINGS: Mapping[str, Callable[[Any], Encoding]] = {"beasty": BeastyEncoding, "bohnanza": BohnanzaEncoding}
_RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    players: int | Sequence[str] | None = None,
    rules: Rules | str | Mapping[str, Any] | None = None,
    *,
    bots: Mapping[str, str | Bot] | None = None,
    render_mode: str | None = None,
) -> Environment:
    """A PettingZoo AEC environment with action masks. `players` and `rules` are as the game's `new_game` takes them.

    `bots={"player_1": "easy"}` has the environment play those seats itself, and they are then not agents.
    """
    given = {name: value for name, value in {"players": players, "rules": rules}.items() if value is not None}
    return Environment(game_named(game).new_game(**given), mapped("bots", bots), render_mode or "ansi")


def _move_for(action: object, legal: LegalActions, encoding: Encoding) -> str | None:
    number = whole("action", action, 0, len(encoding.actions) - 1)
    if number not in legal:
        raise IllegalMove(Text("Action {number} is not legal now. Choose one that has a 1 in the mask.", number=number))
    return legal[number]


class Environment(AECEnv[str, Any, Any]):
    """Seats are asked in the order in which a simulation asks its bots, so a policy plays the same in both."""

    #: The engine's state, with every card.
    position: State

    def __init__(self, first: State, bots: Mapping[str, str | Bot], render_mode: str) -> None:
        self.metadata = {"name": f"{first.game}_v0", "render_modes": list(_RENDER_MODES), "is_parallelizable": False}
        self.render_mode = pick(Text("a setting for {option}", option="render_mode"), render_mode, _RENDER_MODES)
        self.position, self._encoding = first, _ENCODINGS[first.game](first.view(first.seats[0]))
        seats = {f"player_{number}": seat for number, seat in enumerate(first.seats)}
        self._bots = {
            seats[pick(Text("a seat in this game"), agent, seats)]: bot_named(game_of(first), bot)
            for agent, bot in bots.items()
        }
        self._seats = {agent: seat for agent, seat in seats.items() if seat not in self._bots}
        if not self._seats:
            raise InvalidInput(Text("Every seat has a bot. Leave at least one for an agent."))
        self._agents = {seat: agent for agent, seat in self._seats.items()}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: self._encoding.observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(len(self._encoding.actions)) for agent in self._seats}
        self._seed = read_seed(None)
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `new_game` does. With no seed, the deal follows from the last one's, so one seed fixes a run."""
        self._seed = derived(self._seed, "next") if seed is None else read_seed(seed)
        self.position = game_of(self.position).new_game(self.position.seats, self._seed, self.position.rules)
        self._driver = Driver(self.position, self._bots, derived(self._seed, "bots"))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        #: Those who have yet to speak in this round. The first is being asked.
        self._speakers = self._driver.begin_round(self.position)
        #: What was played since the last action, each move after its state and before its seat.
        self._played: list[tuple[State, str, str]] = []
        self._go_on()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        if seat in self._speakers[:1]:
            return self._encoding.observe(self._view, self._legal)
        return self._encoding.observe(self.position.view(seat), ())

    def move(self, action: int | None) -> str | None:
        """The engine's move for an action of the selected agent, or `None` if the action is to pass."""
        if self.position.is_over:
            raise IllegalMove(Text("The game is over."))
        return _move_for(action, self._legal, self._encoding)

    def step(self, action: int | None) -> None:
        if self.position.is_over and self.agents and action is None:
            self._was_dead_step(action)
            return
        move, self._played = self.move(action), []
        self._take(self._driver.heard(self.position, self._speakers[0], move))
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def bot(self, policy: Callable[[Observation, Random], int]) -> Bot:
        """Makes a bot `f(view, rng) -> move` of a function `policy(observation, rng) -> action`."""
        encoding, rules, players = self._encoding, self.position.rules, len(self.position.seats)

        def play(view: View, rng: Random) -> str | None:
            # In another process, an invented animal's function is a copy, and so is not equal to this one.
            if (view.rules != rules and repr(view.rules) != repr(rules)) or len(view.seats) != players:
                raise InvalidInput(Text("This policy's environment has other rules, or another number of players."))
            legal = encoding.legal(view)
            return _move_for(policy(encoding.observe(view, legal), rng), legal, encoding)

        play.__name__ = getattr(policy, "__name__", type(policy).__name__)
        return play

    def render(self) -> str | None:
        """What a spectator saw from the last action on, and then the position in a line."""
        told = [state.explain(move, seat).text() for state, move, seat in self._played]
        text = "\n".join([*told, repr(self.position)])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _take(self, move: str | None) -> None:
        """What the seat that was asked has to say, if anything."""
        state, seat = self.position, self._speakers.pop(0)
        if move is None:
            if self._speakers:
                return
            move, seat = self._driver.close(state)
        self._played.append((state, move, seat))
        self.position = state.play(move, seat)
        self._speakers = self._driver.begin_round(self.position)

    def _go_on(self) -> None:
        """Lets the bots play, until an agent is asked or the game is over."""
        while self._speakers and self._speakers[0] in self._bots:
            self._take(self._driver.ask(self.position, self._speakers[0]))
        if self._speakers:
            seat = self._speakers[0]
            self.agent_selection, self._view = self._agents[seat], self.position.view(seat)
            self._legal = self._encoding.legal(self._view)
            return
        winners = self.position.winners()
        self.rewards = {agent: (seat in winners) / len(winners) for agent, seat in self._seats.items()}
        self._accumulate_rewards()
        self.terminations, self.agent_selection = dict.fromkeys(self.agents, True), self.agents[0]
