"""A learner who knows every answer, and gives it only by what the screen offers."""

from collections import deque

from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.ui.screen import Screen
from tests.helpers import click

#: In a coached game, the first of these that is on the screen is pressed.
_HASTY = ("carry_on|", "pass|", "play|next", "play|plant", "play|", "draft|")


def _clicks_for(activity, move):
    """The fewest clicks that make the move. Only those that name one of its words are tried."""
    state, game = activity.state, activity.game
    wanted, words = state.play(move, activity.viewer), set(move.replace("@", " ").replace(",", " ").split())
    waiting, seen = deque([((), ())]), set()
    while waiting:
        draft, clicks = waiting.popleft()
        for intent in Screen(game.board(activity.scene("en", live=True, draft=draft))).offers:
            verb, _, argument = intent.partition("|")
            if verb == "play" and state.play(argument, activity.viewer) == wanted:
                return [*clicks, intent]
            if verb == "draft" and words & set(argument.replace(":", " ").split()):
                revised = game.revise(draft, argument)
                if (key := tuple(sorted(revised))) not in seen:
                    seen.add(key)
                    waiting.append((revised, (*clicks, intent)))
    raise AssertionError(f"No clicks make {move}")


def _answer(activity):
    rows = activity.form.answer
    if activity.form.options:
        yield from [*(f"option|{option}" for option in rows[0]), *["check|"] * activity.form.many]
        return
    for row, cards in reversed(list(enumerate(rows))):
        for card in cards:
            yield f"arrange|spot 0 {activity.rows[0].index(card)}"
            yield f"arrange|spot {row} {len(activity.rows[row])}"
    yield "check|"


def _step(widget, activity):
    if activity.step.kind == "watch":
        yield "watch|"
    elif activity.step.quiz:
        yield from _answer(activity)
    while not activity.done and activity.step.challenge:
        while activity.guide and (question := activity.guide.question):
            yield next(f"point|{mark}" for mark, pick in question.picks.items() if pick.right)
        yield from _clicks_for(activity, activity.attempt.next_move())
    while not activity.done and activity.step.kind == "game":
        busy = activity.wants_work() or activity.wants_tick()
        yield None if busy else next(do for start in _HASTY for do in widget._session.offers if do.startswith(start))
    assert activity.done


def through(widget, lesson):
    """The intents that finish a lesson or a puzzle. Send each before asking for the next; `None` is a wait."""
    for index in range(len(lesson.run.plan.steps)):
        if index:
            yield f"step|{index}"
        yield from _step(widget, lesson.guest)


def through_course(course, keys):
    for key in keys:
        game = key.partition("/")[0]
        yield f"game|{game}"
        by_ladder = [] if library.is_lesson(key) else [f"ladder|{library.ladder_of(key)}"]
        yield from by_ladder
        yield f"open|{key}"
        yield from through(course, course._panel.guest)
        yield from by_ladder
        yield f"game|{game}"


def do_step(widget, lesson):
    for intent in _step(widget, lesson.guest):
        click(widget, intent)
