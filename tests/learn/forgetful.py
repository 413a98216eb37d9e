"""The guesses of learners who have each forgotten one rule of Beasty Bar, made with the public API alone."""


def forgetful_guesses(quiz):
    """Each wrong guess, with the word that its diagnosis must use: the rule's animal, or the gate."""
    start, ((move, _),) = quiz.start, quiz.moves
    for rule in start.rules.switches:
        state = start.with_rules(start.rules.without(rule))
        # A rule that is off takes its choice with it: "kangaroo 2" becomes "kangaroo".
        after = state.play(next(other for other in state.legal_moves() if f"{move} ".startswith(f"{other} ")))
        guess = after.queue, tuple({*after.bar} - {*start.bar}), tuple({*after.out} - {*start.out})
        if not quiz.is_right(guess):
            yield rule.split("-")[0].removesuffix("s"), guess
