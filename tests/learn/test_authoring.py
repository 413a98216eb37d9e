import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.puzzles.authoring import Author
from bohnanza_widgets.learn.teacher.checking import check_files
from tests.learn.soundness import faults


def finished(state):
    author = Author(state)
    while author.thinking:
        author.think()
    return author


@pytest.mark.parametrize("id", ["beasty/zebra-1", "beasty/crocodile-8", "bohnanza/trade-1", "bohnanza/buy-2"])
def test_every_proposal_is_a_sound_puzzle(id, tmp_path):
    start, path = load_puzzle(id).steps[0].start, tmp_path / "made.toml"
    proposals = finished(start).proposals
    assert proposals
    for proposal in proposals:
        path.write_text(proposal.as_toml('"ワニ" \\', [hint.say() for hint in proposal.hints]), "utf-8")
        plan = load_puzzle(path)
        assert (plan.steps[0].start, plan.title.say(), plan.teaches) == (start, '"ワニ" \\', proposal.rule)
        assert len(plan.steps[0].hints) == len(proposal.hints) > 1
        assert faults(plan) == []
        assert [verdict.problems for verdict in check_files([path])] == [[]]
        assert bw.Puzzle(path).solution[0] in proposal.answers


def test_a_win_is_proposed_where_it_can_be_settled():
    proposals = finished(load_puzzle("bohnanza/last-turn-1").steps[0].start).proposals
    assert {"win": True} in [proposal.challenge.goal for proposal in proposals]


def test_the_goals_are_for_whoever_moves():
    state = beasty.position(["green seal", "green zebra", "red crocodile"], {"red": ["parrot", "monkey"]})
    assert {proposal.challenge.seat for proposal in finished(state).proposals} == {"red"}


def test_it_says_why_there_is_none():
    author = finished(beasty.position(hands={"green": ["zebra"]}))
    assert not author.proposals
    assert "three or more moves" in author.why_none.say()
