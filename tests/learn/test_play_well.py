"""The engine proves what the "Play well" lessons say. The claims are in play_well.toml."""

import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.bohnanza.strategy.ending import takings
from bohnanza_widgets.classroom.report.rules import rule_of
from bohnanza_widgets.core.games import game_named, game_of
from bohnanza_widgets.core.ideas import Dilemma
from bohnanza_widgets.learn.diagnosis.quiz import played_out, read_moves
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.ideas import deals_of
from bohnanza_widgets.learn.lessons.proofs import needs_luck
from bohnanza_widgets.learn.lessons.reading import lesson_from, load_lesson
from tests.helpers import words

CLAIMS = tomllib.loads(Path(__file__).with_name("play_well.toml").read_text("utf-8"))
LESSONS = [id for game in library.taught() for id in library.path_of(game, "well")]
plan_of = cache(load_lesson)


def queue_facts(start, end):
    return {
        "bar": Counter(set(end.bar) - set(start.bar)),
        "out": Counter(set(end.out) - set(start.out)),
        "queue": list(end.queue),
        "winners": list(end.winners()),
    }


def farm_facts(start, end):
    """`finals` is each seat's score if it planted its new beans and sold up now, and `worth` is the learner's."""
    terms = end._table.terms
    finals = [end.coins(seat) + takings(terms, end.fields(seat), end.waiting(seat)) for seat in end.seats]
    growing = [field for seat in end.seats for field in end.fields(seat)]
    return {
        "coins": end.coins("A"),
        "fields": [f"{field.count} {field.bean}" for field in end.fields("A") if field.count],
        "hand": list(end.hand("A")),
        "revealed": list(end.revealed),
        "discard": list(end.discard),
        "scores": list(end.scores().values()),
        "finals": finals,
        "worth": finals[0],
        "planted": lambda bean: sum(field.count for field in growing if field.bean == bean),
    }


def untrue(claims, start, end):
    facts = (queue_facts if start.game == "beasty" else farm_facts)(start, end)
    for name, claimed in claims.items():
        found = {bean: facts[name](bean) for bean in claimed} if name == "planted" else facts[name]
        if found != (Counter(claimed) if name in ("bar", "out") else claimed):
            yield f"{name} is {found}, not {claimed}"


def fork(challenge, tempting):
    """The choice at which the tempting line first throws the goal away."""
    state, left = challenge.start, challenge.moves
    for move, seat in tempting:
        if not challenge.can_succeed(state.play(move, seat), left - 1):
            return Dilemma(deals_of(state), challenge.seat, challenge.best_move(state, left), move)
        state, left = state.play(move, seat), left - 1
    raise AssertionError("The tempting line meets the goal.")


def faults(step, claims):
    line, end = read_moves(step.start, claims["instead"]) if "instead" in claims else (step.play, None)
    yield from untrue(claims["then"], step.start, end or played_out(step.start, line)[0])
    if challenge := step.challenge:
        yield from untrue(claims["solved"], step.start, challenge.solved())
        idea = next(idea for idea in game_of(step.start).ideas() if idea.id == step.idea)
        if not idea.test(dilemma := fork(challenge, line)):
            yield f"{idea.id} is not why {dilemma.move} beats {dilemma.other}"
        if not challenge.names_its_answer and needs_luck(challenge):
            yield "it depends on cards that are face down"


@pytest.mark.parametrize("id", LESSONS)
def test_each_solution_is_its_idea_and_each_tempting_move_costs_what_is_said(id):
    steps = enumerate(zip(plan_of(id).steps, CLAIMS[id], strict=True), 1)
    assert not (found := [f"step {n}: {fault}" for n, pair in steps for fault in faults(*pair)]), "\n".join(found)


@pytest.mark.parametrize("game", library.taught())
def test_each_idea_is_shown_asked_for_afresh_and_limited_in_the_lesson_that_it_names(game):
    ideas = game_named(game).ideas()
    taught = {step.idea: id for id in library.path_of(game, "well") for step in plan_of(id).steps if step.idea}
    assert taught == {idea.id: idea.lesson for idea in ideas}
    for idea in ideas:
        first, *others, last = (step for step in plan_of(idea.lesson).steps if step.idea == idea.id)
        assert first.play, idea.id
        assert any(step.challenge and step.start != first.start for step in others), idea.id
        assert str(last.text).startswith("**"), idea.id


@pytest.mark.parametrize("box", game_named("bohnanza").boxes.named)
def test_a_box_is_taught_nothing_that_it_lacks(box):
    game = game_named("bohnanza")
    for players in game.boxes.named[box][1]:
        terms, path = game.new_game(players, 0, box)._table.terms, library.path_of("bohnanza", "well", box, players)
        steps = [step for id in path for step in plan_of(id).steps]
        sold_as_taught = terms.fields == 2 and terms.field_price == 3 and not terms.duel
        assert ("bohnanza/play-well-third-field" in path) == sold_as_taught
        assert not (terms.duel and any(step.start.offers for step in steps))
        for step in steps:
            beans = {field.bean for field in step.start.fields("A") if field.bean} | set(step.start.hand("A"))
            assert all(terms.kinds[bean] == step.start._table.terms.kinds[bean] for bean in beans)


def test_a_step_shows_its_idea_and_a_puzzle_keeps_it_until_it_is_solved():
    assert "Ring the bell" in words(bw.Lesson("beasty/play-well-gate"))
    step = plan_of("beasty/play-well-gate").source["step"][1]
    alone = bw.Lesson({"title": "Mine", "game": "beasty", "step": [step]})
    assert "Ring the bell" not in words(alone)
    alone.answer("monkey")
    assert "Ring the bell" in words(alone)


def test_an_unknown_idea_is_refused():
    source = plan_of("beasty/play-well-gate").source
    with pytest.raises(bw.InvalidInput, match='Did you mean "ring-the-bell"'):
        lesson_from({**source, "step": [source["step"][0] | {"idea": "ring-the-bel"}]}, "mine.toml")


@pytest.mark.parametrize("id", LESSONS)
def test_the_report_credits_each_goal_to_its_idea(id):
    plan = plan_of(id)
    goals = [step for step in plan.steps if step.challenge]
    assert [rule_of(step, plan.teaches, plan).key for step in goals] == [step.idea for step in goals]
