"""What to tell a learner who guessed wrongly, and what may be concluded about their idea of the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...core.events import Event
from ...core.games import game_of, teaching_of
from ...core.teaching import Answer
from ...text.language import Text, all_of, sentences
from .causes import Finding
from .misplaced import misplaced, taking_away

if TYPE_CHECKING:
    from .quiz import Quiz

#: With so few options, a guess fits some mistake by luck too often for that to count as evidence.
_FEW_OPTIONS = 5


class Diagnosis(NamedTuple):
    words: Text
    #: The real event at which the learner's idea and the game part.
    event: Event | None = None
    #: The rule that was missed, if getting it wrong gives this very guess.
    rule: str | None = None
    #: The catalogued mistake that the words name. Of two, only one that the question was made to test.
    idea: str | None = None
    #: The same, if nothing else explains the guess and luck is unlikely. Only this is recorded.
    mistake: str | None = None

    @property
    def subject(self) -> str:
        """What the next question should be about, if anything in particular."""
        return self.idea or self.rule or ""


def diagnose(quiz: Quiz, guess: Answer, teaches: str | None) -> Diagnosis:
    """`teaches` is a rule or a mistake, which is preferred among the narrowest causes that fit."""
    if found := quiz.causes.fitting(guess):
        return _one_cause(quiz, found, teaches)
    if quiz.form.rows and (pair := quiz.causes.fitting_pair(guess)):
        return _two_causes(quiz, pair, teaches)
    said, event = misplaced(quiz, guess)
    return Diagnosis(sentences([*_answer(quiz), *said, *_told(quiz, event), *filter(None, [quiz.form.why])]), event)


def _one_cause(quiz: Quiz, found: list[Finding], teaches: str | None) -> Diagnosis:
    def is_taught(one: Finding) -> bool:
        return bool(teaches) and teaches in (one.cause.mistake, one.rule)

    narrowest = _narrowest(found)
    best, form = _likeliest(quiz, [*filter(is_taught, narrowest)] or narrowest), quiz.form
    rivals = [one for one in found if not _alike(one, best)]
    lucky = bool(form.options) and (2 ** len(form.options) if form.many else len(form.options)) <= _FEW_OPTIONS
    also = next((one.cause.mistake for one in [*narrowest, *found] if one.cause.mistake and one is not best), None)
    idea = None if also and best.cause.mistake != teaches else best.cause.mistake
    said = [*_answer(quiz), *_explained(quiz, best, found, also)]
    if form.options:
        said += _outcome(quiz, best)
    rivals.sort(key=lambda one: (not one.cause.off, not is_taught(one)))
    # Two possible causes are as many as a learner can take in.
    two_named = also and best.cause.mistake
    if not two_named and (other := next(filter(None, (_otherwise(quiz, one, said) for one in rivals)), None)):
        said.append(Text("Or you may have missed this: {event}", event=other))
    return Diagnosis(sentences(said), best.event, best.rule, idea, None if lucky or rivals or also else idea)


def _narrowest(found: list[Finding]) -> list[Finding]:
    """The forgotten rules set the measure, since a mistake claims a belief as well as a slip.

    One overlooked event is no idea of the rules. It goes with those that miss it, and stands alone if none fits.
    """
    ideas = [one for one in found if not one.cause.left_out]
    measure = [one for one in ideas if one.cause.off] or ideas
    least = [one for one in ideas if all(one.breadth <= other.breadth for other in measure)]
    overlooked = [one for one in found if one.cause.left_out and any(one.event is other.event for other in least)]
    return least + overlooked or found


def _otherwise(quiz: Quiz, rival: Finding, said: list[Text]) -> Text | None:
    """What another cause that fits goes against, if that has not been said."""
    truths = [*_told(quiz, rival.event), _reminder(quiz, rival) if rival.cause.off else None]
    return next((truth for truth in truths if truth and str(truth) not in str(sentences(said))), None)


def _outcome(quiz: Quiz, finding: Finding) -> list[Text]:
    """How the answer follows, where the cause alone does not show it."""
    if (event := taking_away(quiz)) is not None:
        return [] if event is finding.event or finding.cause.mistake else _told(quiz, event)
    settled = (quiz.form.many and finding.cause.mistake) or (finding.event and finding.event.blocked)
    return [quiz.form.why] if quiz.form.why and not settled else []


def _likeliest(quiz: Quiz, found: list[Finding]) -> Finding:
    """Of the forgotten rules, the one that comes first in the turn. A mistake says more, if it is about that rule.

    Where several mistakes miss the same event, that event is named and none of them is.
    """
    if forgotten := [one for one in found if one.cause.off and one.event]:
        rule = min(forgotten, key=lambda one: _place(quiz, one)).rule
        found = [one for one in found if one.rule == rule]
    first, ideas = found[0], [one for one in found if one.cause.mistake]
    plain = [one for one in found if not one.cause.mistake and one.event]
    if not ideas:
        return (plain or found)[0]
    return next((one for one in plain if one.event is first.event and len(ideas) > 1), first)


def _place(quiz: Quiz, finding: Finding) -> int:
    return next((place for place, event in enumerate(quiz.events) if event is finding.event), len(quiz.events))


def _alike(one: Finding, other: Finding) -> bool:
    """Whether both are about one rule, or one only says what the other misses."""
    return one.rule == other.rule or (one.event is other.event and bool(one.cause.left_out or other.cause.left_out))


def _two_causes(quiz: Quiz, pair: list[Finding], teaches: str | None) -> Diagnosis:
    pair = sorted(pair, key=lambda one: _place(quiz, one))
    missed = [_missed(quiz, one) for one in pair]
    said = [
        Text("Your answer fits two slips together."),
        Text("You may have missed this: {event}", event=missed[0]),
        Text("And this: {event}", event=missed[1]),
    ]
    first = next((one for one in pair if teaches and one.rule == teaches), pair[0])
    return Diagnosis(sentences(said), first.event, first.rule)


def _missed(quiz: Quiz, finding: Finding) -> Text:
    """The truth that a cause goes against: what happened, or else the rule."""
    game = game_of(quiz.start)
    if finding.cause.mistake:
        return game.teaching.mistakes[finding.cause.mistake].truth
    if finding.event:
        return _told(quiz, finding.event)[0]
    return _reminder(quiz, finding) or _without(quiz, finding)


def _reminder(quiz: Quiz, finding: Finding) -> Text | None:
    """The reminders are worded for the usual rules."""
    usual = quiz.start.rules == quiz.start.rules.as_preset(next(iter(quiz.start.rules.PRESETS)))
    return teaching_of(quiz.start).reminders.get(finding.rule or "") if usual else None


def _explained(quiz: Quiz, finding: Finding, found: list[Finding], also: str | None) -> list[Text]:
    """`also` is another mistake that gives the guess. A belief is then never named alone."""
    mistakes, event = game_of(quiz.start).teaching.mistakes, finding.event
    if name := finding.cause.mistake:
        mistake = mistakes[name]
        said = [Text("Perhaps you thought: “{belief}”", belief=mistake.belief), mistake.truth]
        if also:
            said.insert(1, Text("Or perhaps you thought: “{belief}”", belief=mistakes[also].belief))
            if str(mistakes[also].truth) != str(mistake.truth):
                said.append(mistakes[also].truth)
        return [*said, *_told(quiz, None if mistake.judge else event)]
    if event is None:
        return [_without(quiz, finding)]
    missed = Text("You may have missed this: {event}", event=sentences(_told(quiz, *_missed_with(quiz, event, found))))
    return [missed, *filter(None, [_reminder(quiz, finding)])]


def _missed_with(quiz: Quiz, event: Event, found: list[Finding]) -> list[Event]:
    """A card may do several things that all went missing, as a chameleon copies and then acts."""
    missed = [event, *(one.event for one in found if one.cause.off and one.event and one.event.actor == event.actor)]
    return [it for it in quiz.events if any(it is one for one in missed)]


def _without(quiz: Quiz, finding: Finding) -> Text:
    change = quiz.start.rules.switches[finding.cause.off or ""]
    return Text("Your answer goes by this rule, which the game does not have: “{rule}”.", rule=change)


def _told(quiz: Quiz, *events: Event | None) -> list[Text]:
    """A lesson shows every hand."""
    return [event.told_to(quiz.start.seats) for event in events if event]


def _answer(quiz: Quiz) -> list[Text]:
    form = quiz.form
    if not (form.options and form.answer[0]):
        return []
    return [Text("The right answer is “{answer}”.", answer=all_of(form.options[key] for key in form.answer[0]))]
