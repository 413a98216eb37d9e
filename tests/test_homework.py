"""The exercises of "Write your own bot" tell right from wrong, and its figures hold. nbval runs it untouched."""

import os

import pytest

import bohnanza_widgets as bw
from tests.homework import ANSWERS, CODE, STATED, defined, ladder

GAMES = 50 * int(os.environ.get("STRESS", "1"))


def passes(idea, answer=""):
    names = defined(*CODE, answer)
    return names["passes"](names[idea])


def answer_to(idea):
    [answer] = [answer for answer in ANSWERS if idea in answer]
    return answer


@pytest.mark.parametrize("idea", ["pick_your_prey", "count_the_danger"])
def test_an_exercise_fails_at_first_and_its_answer_passes(idea):
    assert (passes(idea), passes(idea, answer_to(idea))) == (False, True)


@pytest.mark.parametrize(
    ("idea", "right", "wrong"),
    [
        ("pick_your_prey", "-3", "3"),
        ("pick_your_prey", "out, me", "out, 'red'"),
        ("pick_your_prey", "after.out", "after.queue"),
        ("pick_your_prey", "return ", ""),
        ("pick_your_prey", "-3 * lead(after.out, me)", "after.out"),
        ("count_the_danger", "min(", "max("),
        ("count_the_danger", "bar, me) for", "bar, 'red') for"),
        ("count_the_danger", " - lead(after.bar, me)", ""),
        ("count_the_danger", "!= 4", "!= 3"),
    ],
)
def test_a_likely_slip_does_not_pass(idea, right, wrong):
    assert not passes(idea, answer_to(idea).replace(right, wrong))


@pytest.mark.parametrize(("line", "words"), [("while True: pass", "never finishes"), ("1 / 0", "ZeroDivisionError")])
def test_an_idea_that_gives_no_answer_is_stopped_and_told_why(line, words, capsys):
    assert not passes("pick_your_prey", f"def pick_your_prey(me, move, after):\n    {line}")
    assert words in capsys.readouterr().out


def test_an_idea_that_forgets_to_return_is_named(capsys, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    names = defined(*CODE, "GAMES = 1\ndef my_idea(me, move, after): pass")
    names["matches"] = {}
    names["climb"](names["my_idea"])
    assert "my_idea must return a number" in capsys.readouterr().out


def test_the_stated_win_rates_are_within_three_standard_errors():
    for bot, stated in zip(ladder(), STATED, strict=True):
        results, rate = bw.simulate("beasty", [bot, "medium"], GAMES, seed=77), stated / 100
        assert not results.forfeits
        assert abs(results.win_rates[0] - rate) < 3 * (rate * (1 - rate) / GAMES) ** 0.5
