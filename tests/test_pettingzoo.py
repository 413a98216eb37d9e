"""The environments agree with the engines and with simulations, and pass PettingZoo's own tests."""

import copy
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from random import Random
from zlib import crc32

import cloudpickle
import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.pettingzoo import env
from tests.test_promises import assert_has, assert_still_takes

SCALE = int(os.environ.get("STRESS", "1"))
PLAYERS = {"classic": (3, 4, 5), "rio-grande": range(2, 8), "field-mats": (3, 4, 5), "big-box": range(3, 8)}
NAMED = [
    *(("beasty", players, rules) for rules in ("standard", "advanced", "fan-translation") for players in (2, 3, 4)),
    *(("bohnanza", players, rules) for rules, counts in PLAYERS.items() for players in counts),
]
#: A whole game, with a third field for sale, in a few turns.
SHORT = bohnanza.rule_set(beans={"blue": 0, "chili": 0, "stink": 0, "green": 0}, passes=1, field_price=1)
LLAMA = beasty.Animal("llama", 8, lambda queue, me: queue[::-1])
VARIED = [
    ("beasty", 2, "standard"),
    ("beasty", 3, "advanced"),
    ("beasty", 4, "fan-translation"),
    ("beasty", 4, beasty.rule_set().without("gate-opens")),
    ("beasty", 2, beasty.rule_set().without("parrot-shoos", "chameleon-copies")),
    ("beasty", 2, beasty.rule_set(animals=[LLAMA])),
    ("bohnanza", 3, SHORT),
    ("bohnanza", 3, SHORT.without("trade")),
    ("bohnanza", 2, "rio-grande"),
    *NAMED * (SCALE > 1),
]
BOTH = [("beasty", 3, "advanced"), ("bohnanza", 3, SHORT)]


def allowed(observation):
    return np.flatnonzero(observation["action_mask"]).tolist()


def at_random(observation, rng):
    return rng.choice(allowed(observation))


def decisions(table, seed=0, policy=at_random):
    """Plays an episode, and stops before each action with the seat and its observation."""
    rng = Random(seed)
    table.reset(seed=seed)
    while not table.position.is_over:
        observation = table.observe(table.agent_selection)
        yield table.position.seats[int(table.agent_selection.removeprefix("player_"))], observation
        table.step(policy(observation, rng))


def seen(table, view):
    """The observation that a policy is given for this view."""
    given = []
    table.bot(lambda observation, rng: given.append(observation) or allowed(observation)[0])(view, None)
    return given[0]


def documented_offers(state, seat):
    """One bean for nothing or for another, to anyone or to one seat: those that the engine takes, as it spells them."""
    beans, offers = state.view(None).table.terms.kinds, set()
    for gives in {*state.hand(seat), *state.revealed}:
        for wants in "", *(f" for 1 {bean}" for bean in beans if bean != gives):
            for to in "", *(f" to {other}" for other in state.seats):
                with suppress(bw.IllegalMove):
                    offers.add(state.read_move(f"offer 1 {gives}{wants}{to}", seat))
    return offers


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("setting", NAMED, ids=str)
def test_pettingzoo_finds_no_fault_and_has_no_warning(setting):
    api_test(env(*setting), num_cycles=20 if SCALE == 1 else 2000)
    seed_test(lambda: env(*setting), num_cycles=5 * SCALE)


@pytest.mark.parametrize("setting", BOTH)
def test_pettingzoo_accepts_a_whole_episode_and_its_rendering(setting):
    api_test(env(*setting, bots={"player_0": "easy"}), num_cycles=1000)
    render_test(lambda render_mode: env(*setting, render_mode=render_mode))


@pytest.mark.parametrize("setting", VARIED)
def test_the_mask_is_the_legal_moves_and_an_observation_shows_no_hidden_card(setting):
    table = env(*setting)
    for step, (seat, observation) in enumerate(decisions(table)):
        state, moves = table.position, [table.move(action) for action in allowed(observation)]
        offers = {move for move in moves if move and move.startswith("offer")}
        assert len(set(moves)) == len(moves)
        assert set(moves) - offers == {*state.legal_moves(seat), *[None] * (seat != state.to_move)}
        if state.game == "bohnanza" and step % 5 == 0:
            made = state.arguments().get("offered", 0) - sum(offer.seat != seat for offer in state.offers)
            assert offers == (documented_offers(state, seat) if made < 4 else set())
        assert table.observation_space(table.agent_selection).contains(observation)
        redealt = seen(table, state.view(seat).sample(step).view(seat))
        assert all(np.array_equal(observation[key], redealt[key]) for key in observation)
        assert not any(allowed(table.observe(agent)) for agent in table.agents if agent != table.agent_selection)


MARKET = {
    "players": {"A": {"hand": ["red", "soy"], "fields": ["2 soy"]}, "B": {"hand": ["red", "blue"]}, "C": {}},
    "phase": "trade",
    "revealed": ["green"],
    "offers": [{"seat": "B", "move": "offer 1 red for 1 soy"}],
}
STREET = {"queue": ["red monkey", "blue monkey"], "hands": {"red": ["lion"], "blue": ["seal"]}}


def test_whatever_a_bohnanza_player_can_see_changes_the_observation():
    def seat(name, **facts):
        return {"players": MARKET["players"] | {name: MARKET["players"][name] | facts}}

    def offer(move, seat="B"):
        return {"offers": [{"seat": seat, "move": move}]}

    changes = [
        *({}, {"revealed": ["stink"]}, {"discard": ["soy"]}, {"discard": ["red"]}, {"deck_pass": 2}, {"active": "C"}),
        *({"deck": ["blue"]}, {"offered": 2}, seat("A", hand=["soy", "red"]), seat("B", hand=["red"])),
        *(seat("A", fields=fields) for fields in (["3 soy"], ["2 red"], ["", "2 soy"], ["2 soy", "", ""])),
        *(
            seat(name, **facts)
            for name in "BC"
            for facts in ({"coins": 1}, {"waiting": ["red"]}, {"fields": ["1 red"]})
        ),
        *map(offer, ("offer 1 red", "offer 1 blue", "offer 1 red, 1 blue", "offer 1 red for 2 soy")),
        *(offer(f"offer 1 red{to}", "A") for to in ("", " to B", " to C")),
        *({"phase": "plant", "revealed": [], "offers": [], "planted": planted} for planted in (0, 1)),
    ]
    table = env("bohnanza", 3)
    views = [bohnanza.position(**MARKET | change).view("A") for change in changes]
    assert len({seen(table, view)["observation"].tobytes() for view in views}) == len(changes)


def test_whatever_a_beasty_bar_player_can_see_changes_the_observation():
    changes = [
        *({}, {"queue": ["blue monkey", "red monkey"]}, {"queue": ["red monkey", "blue zebra"]}),
        *({"arrived": ["blue monkey", "red monkey"]}, {"decks": {"blue": ["lion"]}}, {"aside": {"red": ["seal"]}}),
        *({pile: [card]} for pile in ("bar", "out") for card in ("red zebra", "blue zebra", "blue skunk")),
        *({"hands": {"red": [card], "blue": other}} for card, other in (("seal", ["seal"]), ("lion", []))),
    ]
    table = env("beasty", 2, "fan-translation")
    views = [beasty.position(**STREET | change, rules="fan-translation").view("red") for change in changes]
    assert len({seen(table, view)["observation"].tobytes() for view in views}) == len(changes)


def test_the_public_names_keep_their_parameters():
    assert_still_takes(bw.pettingzoo.env, "game, players=None, rules=None, *, bots=None, render_mode=None")
    assert_has(env("beasty"), "position move(action) bot(policy)")


def test_actions_keep_their_numbers_and_observations_their_sizes():
    """Trained policies depend on them."""
    table, view = env("bohnanza", 3), bohnanza.position(**MARKET).view("A")
    moves = {1: "next", 3: "harvest 1", 33: "accept 1", 53: "remove 1"}
    # Each bean has 8 deals for each of 3 addressees, and beans come rarest first: garden, red, black-eyed, soy.
    moves |= {73 + 72: "offer 1 soy", 73 + 74: "offer 1 soy to C", 73 + 75: "offer 1 soy for 1 garden"}
    for action, move in moves.items():
        assert table.bot(lambda *_, action=action: action)(view, None) == move
    assert seen(table, view)["observation"].shape == (750,)
    table, view = env("beasty"), beasty.position(**STREET).view("red")
    assert allowed(seen(table, view)) == [0]
    assert seen(table, view)["observation"].shape == (142,)


@pytest.mark.parametrize("setting", BOTH)
@pytest.mark.parametrize("end", [0, -1])
def test_a_stubborn_policy_ends_its_episode_and_the_winners_share_the_reward(setting, end):
    """The last legal action is an offer whenever one can be made, and then the removal of one."""
    table = env(*setting)
    for step, _ in enumerate(decisions(table, policy=lambda observation, rng: allowed(observation)[end])):
        assert step < 1000
        assert not any(table.rewards.values())
    winners, rewards = table.position.winners(), []
    for _ in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last()
        assert (terminated, truncated) == (True, False)
        rewards.append(reward)
        table.step(None)
    assert rewards == [1 / len(winners) if seat in winners else 0 for seat in table.position.seats]
    with pytest.raises(bw.IllegalMove, match="The game is over"):
        table.step(None)


def test_a_shared_win_is_split():
    worthless = {bean: {"cards": 3, "prices": [0, 0, 0, 0]} for bean in bohnanza.position().deck}
    table = env("bohnanza", 3, bohnanza.rule_set(beans=worthless, tie_break="shared"))
    list(decisions(table))
    assert list(table.rewards.values()) == [1 / 3] * 3


@pytest.mark.parametrize(("game", "players", "rules"), BOTH)
def test_a_seed_deals_as_new_game_does_and_fixes_the_deals_after_it(game, players, rules):
    tables = env(game, players, rules), env(game, players, rules)
    for table in tables:
        table.reset(seed=7)
        assert table.position == getattr(bw, game).new_game(players, 7, rules)
        table.reset()
    assert tables[0].position == tables[1].position != getattr(bw, game).new_game(players, 7, rules)


@pytest.mark.parametrize(("game", "players", "rules"), BOTH)
@pytest.mark.parametrize("bots", [(), ("player_1",)])
def test_a_policy_meets_the_same_decisions_in_a_simulation(game, players, rules, bots):
    def fixed(observation, rng):
        met.append(crc32(observation["observation"].tobytes() + observation["action_mask"].tobytes()))
        return at_random(observation, Random(met[-1]))

    met, bot = [], env(game, players, rules).bot(fixed)
    results = bw.simulate(game, [bot] * players, games=1, rules=rules)
    assert results.forfeit_counts == (0,) * players
    assert results.names[0] == "fixed #1"
    table = env(game, players, rules, bots=dict.fromkeys(bots, bot))
    simulated, met = met, []
    list(decisions(table, results.rows[0]["seed"], fixed))
    assert met == simulated
    assert table.position.scores() == {row["seat"]: row["score"] for row in results.rows}


def test_a_bot_that_offers_for_ever_cannot_hold_up_an_episode():
    def nag(view, rng):
        if view.phase == "trade" and view.hand():
            return f"offer 1 {view.hand()[0]} for 6 garden"
        return view.legal_moves()[0] if view.to_move == view.seat else None

    table = env("bohnanza", 3, SHORT, bots={"player_0": nag, "player_2": "medium"})
    assert table.possible_agents == ["player_1"]
    assert max(sum(offer.seat == "A" for offer in table.position.offers) for _ in decisions(table)) == 4


@pytest.mark.parametrize("setting", BOTH)
def test_an_environment_and_its_bots_can_be_copied(setting):
    table = env(*setting, bots={"player_1": "easy"})
    for twin in copy.deepcopy(table), pickle.loads(pickle.dumps(table)):
        assert twin.position == table.position
        assert list(decisions(twin))
    bot, view = table.bot(at_random), table.position.view(table.position.to_move)
    assert pickle.loads(cloudpickle.dumps(bot))(view, Random(1)) == bot(view, Random(1))


def test_a_policy_for_an_invented_animal_plays_in_a_tournament():
    rules = beasty.rule_set(animals=[LLAMA])
    bot = env("beasty", rules=rules).bot(lambda observation, rng: int(observation["action_mask"].argmax()))
    assert not bw.tournament("beasty", [bot, "random"], 1, rules=rules, seconds=30).forfeits


def test_render_tells_the_last_move():
    table = env("beasty")
    table.reset(seed=0)
    before, action = table.position, allowed(table.observe("player_0"))[0]
    move = table.move(action)
    table.step(action)
    assert table.render() == f"{before.explain(move).text()}\n{before.play(move)!r}"


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (0, bw.IllegalMove, "Action 0 is not legal now"),
        *((action, bw.InvalidInput, "whole number from 0 to 328") for action in (-1, 329, None, 6.0, "plant")),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, error, words):
    table = env("bohnanza")
    before = table.position
    with pytest.raises(error, match=words):
        table.step(action)
    assert table.position is before
    table.step(np.int64(6))
    assert table.position == before.play("plant 1")


def test_bad_settings_are_refused():
    chooser = beasty.Animal("llama", 8, lambda queue, me, choice: queue, choices=lambda queue, me: ["a", "b"])
    for make, words in [
        (lambda: env("chess"), "chess"),
        (lambda: env("bohnanza", 2), "rio-grande"),
        (lambda: env("beasty", bots={"player_2": "easy"}), "player_2"),
        (lambda: env("beasty", bots={"player_0": "easy", "player_1": "easy"}), "Every seat has a bot"),
        (lambda: env("beasty", render_mode="rgb_array"), "ansi"),
        (lambda: env("beasty", rules=beasty.rule_set(animals=[chooser])), "llama has choices"),
        (lambda: bw.choose(beasty.new_game(3), env("beasty").bot(at_random)), "another number of players"),
        (lambda: bw.choose(bohnanza.new_game(), env("beasty", 4).bot(at_random)), "other rules"),
    ]:
        with pytest.raises(bw.InvalidInput, match=words):
            make()


def test_without_the_extra_the_package_imports_and_the_error_names_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import bohnanza_widgets as bw; print('in'); bw.pettingzoo"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert done.stdout == "in\n"
    assert 'pip install "bohnanza-widgets[rl]"' in done.stderr.splitlines()[-1]
