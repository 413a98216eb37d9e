import pickle
from base64 import b64decode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.analysis.standings import paired_interval


def first(view, rng):
    return view.legal_moves()[0] if view.seat == view.to_move else None


def broken(view, rng):
    raise RuntimeError("<i>oops</i>")


def tables(results):
    games = {}
    for row in results.rows:
        games.setdefault(row["game"], []).append(row)
    return list(games.values())


def test_everyone_meets_everyone_on_the_same_deals_in_each_seat():
    results = bw.tournament("beasty", {"a": "random", "b": "easy", "c": "medium"}, games=6)
    played = Counter(
        (table[0]["seed"], *sorted((row["seat"], row["bot"]) for row in table)) for table in tables(results)
    )
    seeds = {row["seed"] for row in results.rows}
    assert len(seeds) == 3
    assert played == {
        (seed, ("blue", one), ("red", other)): 1 for seed in seeds for one in "abc" for other in "abc" if one != other
    }


def test_standings_are_best_first_and_add_up_the_rows():
    results = bw.tournament("beasty", {"broken": broken, "r": "random", "m": "medium"}, games=21, seconds=None)
    assert [(row["bot"], row["forfeits"]) for row in results.standings] == [("m", 0), ("r", 0), ("broken", 42)]
    for line in results.standings:
        wins = [row["win"] for row in results.rows if row["bot"] == line["bot"]]
        assert list(line) == ["bot", "win_rate", "low", "high", "forfeits"]
        assert len(wins) == 42
        assert line["low"] <= line["win_rate"] == pytest.approx(sum(wins) / 42)
    assert " 3 broken   0   0   -" in repr(results)
    assert pickle.loads(pickle.dumps(results)) == results
    with ThreadPoolExecutor(3) as pool:
        assert (
            bw.tournament("beasty", {"broken": broken, "r": "random", "m": "medium"}, 21, 0, pool, seconds=None)
            == results
        )


def test_twins_share_the_wins_exactly():
    results = bw.tournament("beasty", {"a": first, "b": first}, games=20, seconds=None)
    assert results.win_rates == (0.5, 0.5)
    assert results.standings[0]["low"] < 0.5 < results.standings[0]["high"]


@pytest.mark.parametrize(("bots", "meetings"), [(3, 1), (5, 10), (10, 45)])
def test_tables_of_three(bots, meetings):
    results = bw.tournament("beasty", ["random"] * bots, games=3, players=3)
    assert results.games == 3 * meetings
    met = {pair for table in tables(results) for pair in combinations(sorted(row["bot"] for row in table), 2)}
    assert met == set(combinations(sorted(results.names), 2))
    seats = Counter((row["bot"], row["seat"]) for row in results.rows)
    assert all(seats[bot, "red"] == seats[bot, "blue"] == seats[bot, "green"] for bot in results.names)


def test_two_bots_play_bohnanza_with_a_guest_or_as_a_duel():
    results = bw.tournament("bohnanza", {"a": "random", "b": "random"}, games=1)
    assert (len(results.rows), len(results.standings)) == (3, 2)
    assert "the easy bot filled" in repr(results)
    assert len(bw.tournament("bohnanza", ["random"] * 2, games=1, rules="rio-grande").rows) == 2


@pytest.mark.parametrize("alike", [0, 0.5, 1])
def test_the_interval_holds_the_true_rate_however_much_the_deal_decides(alike):
    rng, held = Random(1), 0
    for _ in range(200):
        lucks = [rng.random() for _ in range(20)]
        deals = [[float((luck if rng.random() < alike else rng.random()) < 0.3) for _ in range(10)] for luck in lucks]
        low, high = paired_interval(deals)[1]
        held += low <= 0.3 <= high
    assert held >= 184


def test_names_stay_text():
    results = bw.tournament("beasty", {"<script>\0": broken, '"><b>': "random"}, games=2, seconds=None)
    page = results._repr_html_()
    assert not any(markup in page for markup in ("<script", "<b>", "<i>", "\0"))
    assert "<script>" in fromstring(b64decode(page.split("base64,")[1].split('"')[0]))[0].text
    assert "\0" not in repr(results)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bots": {"a": "easy"}}, "at least two"),
        ({"bots": {"a": "easy", " ": "easy"}}, "blank"),
        ({"bots": {"a": "easy", 7: "easy"}}, "7"),
        ({"bots": {"a": "easy", "b": None}}, "None"),
        ({"players": 5}, "players"),
        ({"game": "bohnanza", "players": 2}, "3 to 5 players"),
        ({"rules": "nope"}, "not a rule set"),
        ({"games": 0}, "games must be"),
        *(({"seconds": seconds}, "seconds must be") for seconds in (0, -1, "5", True, float("nan"))),
    ],
)
def test_bad_input(change, cause):
    with pytest.raises(bw.InvalidInput, match=cause):
        bw.tournament(**{"game": "beasty", "bots": ["easy", "random"], **change})
