"""Games as people type them: each is read as it was meant, or refused with its cause."""

import tomllib
from itertools import islice
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core import study
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.text.language import LANGUAGES, Nicknamed
from bohnanza_widgets.ui.panels.explorer.tools.share import pasted
from tests.helpers import random_game

CASES = tomllib.loads(Path(__file__).with_name("typed_games.toml").read_text("utf-8"))["case"]


def main_line(tree):
    return [node.move for node in tree.root.onward()]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_typed_game(case, tmp_path):
    if "refused" in case:
        with pytest.raises(bw.InvalidInput, match=case["refused"]):
            bw.read_game(case["text"])
        return
    (tmp_path / "game.txt").write_text(case["text"], "utf-8")
    tree = bw.read_game(case["text"])
    assert main_line(tree) == main_line(bw.load(tmp_path / "game.txt")) == case["line"]
    found = {
        "names": list(tree.names.values()),
        "seats": list(tree.root.state.seats),
        "comments": [node.comment for node in (tree.root, *tree.root.onward())],
        "title": tree.title,
    }
    assert {key: found[key] for key in found if key in case} == {key: case[key] for key in found if key in case}
    assert bw.read_game(tree.as_text()).as_text() == tree.as_text()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "start",
    [
        beasty.new_game(4, 5),
        beasty.new_game(2, 2, "advanced"),
        bohnanza.new_game(3, 3),
        bohnanza.new_game(2, 3, "rio-grande"),
    ],
    ids=range(4),
)
def test_every_name_on_the_screen_is_read_back(start, lang):
    """A name does not say which copy of a bean is given, so only the open cards are compared."""
    game, names = game_of(start), dict(zip(start.seats, ["Ann", "Soy", "P1", "王"], strict=False))
    tree = bw.Tree(start)
    tree.names, lines = names, []
    opening = tree.as_text()
    for state, move, seat in islice(random_game(start, 4), 120):
        for other in (move, *state.legal_moves(seat)):
            name = game.move_name(state.read_move(other, seat), seen=True, view=state.view(seat))
            again = state.read_move(name.say(lang), seat)
            assert game.move_name(again, seen=True, view=state.view(seat)).say() == name.say()
    for _ in range(60):
        state = tree.current.state
        if state.is_over:
            break
        _, move, seat = next(random_game(state, len(tree)))
        name = game.move_name(state.read_move(move, seat), seen=True, view=state.view(seat))
        tree.play(name.say(lang), seat)
        lines.append(f"{names[seat]}: {Nicknamed(name, names).say(lang)}")
    assert bw.read_game(opening + "\n".join(lines)).as_text() == tree.as_text()


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("offer soy x2 for red", "offer 2 soy for 1 red"),
        ("offer soy x2, blue for red", "offer 1 blue, 2 soy for 1 red"),
        ("offer soy 2, blue for 2x red", "offer 1 blue, 2 soy for 2 red"),
        ("offer soy for red × 2", "offer 1 soy for 2 red"),
        ("Offer Red 1 soy for 1 blue", "offer 1 soy for 1 blue to Red"),
    ],
)
def test_a_count_stays_with_its_bean(typed, spelling):
    players = {"A": {"hand": ["soy", "soy", "blue", "red"]}, "Red": {}, "C": {}}
    assert bohnanza.position(players, phase="trade").read_move(typed) == spelling


@pytest.mark.parametrize(
    ("refused", "limit"),
    [
        (lambda: bw.read_game("zebra {" + "x" * 10_001 + "}"), "line 1: .* 10000 "),
        (lambda: bw.read_game("zebra\n" + ("{" + "x" * 6000 + "}\n") * 2), "line 3: .* 10000 "),
        (lambda: setattr(bw.read_game("zebra").root, "comment", "x" * 10_001), " 10000 "),
        (lambda: pasted("zebra " * 20_000), " 100000 "),
        (lambda: bw.read_game("x" * 500 + ": zebra"), " 30 "),
        (lambda: bw.read_game("players: Ann, Ben\n" + "x" * 500 + ": zebra"), " 30 "),
        (lambda: bw.read_game("players: " + "x" * 5000 + ", Ben\nzebra"), " 30 "),
        (lambda: bw.Lesson({"game": "beasty", "title": "x", "step": [{"kind": "show"}] * 101}), "limit is 100 "),
    ],
)
def test_a_refusal_states_its_limit(refused, limit):
    with pytest.raises(bw.InvalidInput, match=limit):
        refused()


def test_a_study_keeps_a_comment_from_before_the_limit_was_enforced():
    stored = study.dumps(bw.read_game("zebra {long}")).replace(b"long", b"x" * 20_000)
    tree = study.loads(stored, "study")
    assert len(tree.current.comment) == 20_000
    with pytest.raises(bw.InvalidInput, match="Save it as a study"):
        tree.as_text()
