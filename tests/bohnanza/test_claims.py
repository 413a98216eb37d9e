"""Each kind of claim is checked by playing both lines in the true deal, which the claim never saw."""

from random import Random

import pytest

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.engine.amounts import EMPTY
from bohnanza_widgets.bohnanza.engine.fields import fitting
from bohnanza_widgets.bohnanza.strategy.prospects import STRATEGY
from tests.bohnanza.test_last_turn import trap
from tests.helpers import play, random_game


def trading(*moves):
    players = {
        "A": {"hand": ["blue", "green"], "fields": ["3 soy", "2 green"]},
        "B": {"hand": ["soy", "chili", "red"], "fields": ["2 red", "5 chili"]},
        "C": {"hand": ["stink"], "fields": ["3 blue", "2 stink"]},
    }
    state = bohnanza.position(players, phase="trade", revealed=["chili", "soy"])
    return play(state, *moves) if moves else state


def planting():
    return bohnanza.position({"A": {"hand": ["soy", "blue"]}, "B": {}, "C": {}}).play("plant")


def end_of(state, move, seat):
    for step in STRATEGY.line(state, move, seat):
        state = state.play(*step)
    return state


def takings(state, seat):
    return state.coins(seat) + sum(state._table.terms.pays(f.bean, f.count) for f in state.fields(seat) if f.bean)


def size(state, seat, bean):
    return max((field.count for field in state.fields(seat) if field.bean == bean), default=0)


def holds(kind, facts, start, me, good, bad):
    seat, bean, terms = facts.get("seat"), facts.get("bean"), start._table.terms

    def wealth(end, seat):
        bought = not end.is_over and len(end.fields(seat)) > len(start.fields(seat))
        return takings(end, seat) + terms.field_price * bought

    match kind:
        case "spares":
            return len(bad.fields(me)) > len(good.fields(me))
        case "wins":
            return me in good.winners() and bad.winners() != (me,)
        case "gains":
            return wealth(good, me) - wealth(bad, me) == facts["coins"] > 0
        case "denies":
            return wealth(bad, seat) - wealth(good, seat) == facts["coins"] > 0
        case "stays ahead":
            return wealth(good, me) >= wealth(good, seat) and wealth(bad, me) < wealth(bad, seat)
        case "overtakes":
            return wealth(good, me) > wealth(good, seat) and wealth(bad, me) <= wealth(bad, seat)
        case "saves":
            kept, sold = (end.fields(me)[facts["field"] - 1] for end in (good, bad))
            return kept.bean == bean and kept != sold and terms.to_next_coin(bean, kept.count) == facts["short"]
        case "forces":
            sold, kept = (end.fields(seat)[facts["field"] - 1] for end in (good, bad))
            return kept.bean == bean and kept != sold
        case "grows" | "nears":
            counts = size(good, me, bean), size(bad, me, bean)
            pays_more = terms.pays(bean, counts[0]) > terms.pays(bean, counts[1])
            return counts == (facts["count"], facts["fewer"]) and pays_more == (kind == "grows")
        case "room":
            return EMPTY in good.fields(me) and EMPTY not in bad.fields(me)
        case "rids":
            return bad.hand(me)[0] == bean and not fitting(bad.fields(me), bean) and good.hand(me) != bad.hand(me)
        case "keeps":
            return bean in good.hand(me) and size(good, me, bean) and good.hand(me) != bad.hand(me)
    raise AssertionError(kind)


def checked(state, seat, move, other):
    found = STRATEGY.claims([state], seat, move, other)
    good, bad = end_of(state, move, seat), end_of(state, other, seat)
    for claim in found:
        assert holds(claim.kind, claim.facts, state, seat, good, bad), claim
        bought = any(len(end.fields(one)) > len(state.fields(one)) for end in (good, bad) for one in state.seats)
        assert not bought or good.is_over or "A new field counts at its price" in str(claim.premise)
    return {claim.kind: str(claim.words) for claim in found}


@pytest.mark.parametrize(
    ("state", "seat", "move", "other", "kinds"),
    [
        (trap, "A", None, "accept 1", {"wins", "denies", "stays ahead"}),
        (trap, "A", "accept 1", None, {"gains"}),
        (lambda: trading("A: offer 1 chili for 1 soy"), "B", "accept 1", None, {"gains", "grows", "rids"}),
        (lambda: trading("A: offer 1 blue"), "B", None, "accept 1", {"saves"}),
        (lambda: trading("A: offer 1 chili for 1 soy"), "B", None, "accept 1", {"forces"}),
        (lambda: trading("A: offer 1 soy for 1 red"), "B", None, "accept 1", {"keeps"}),
        (lambda: trading("B: offer 1 soy for 1 chili"), "A", "accept 1", "next", {"saves"}),
        (lambda: trading("A: offer 1 chili, 1 soy for 1 chili"), "B", None, "harvest 2", {"saves"}),
        (planting, "A", "next", "plant 2", {"room"}),
    ],
)
def test_claims_are_made_and_true(state, seat, move, other, kinds):
    assert kinds <= set(checked(state(), seat, move, other))


def test_a_field_that_only_nears_its_next_coin():
    players = {"A": {"hand": ["blue", "blue"], "fields": ["1 blue", ""]}, "B": {}, "C": {}}
    assert set(checked(bohnanza.position(players).play("plant 1"), "A", "plant 1", "next")) == {"nears"}


def test_overtaking():
    players = {"A": {"hand": ["red", "red"], "fields": ["1 soy", ""]}, "B": {}, "C": {}}
    assert "overtakes" in checked(bohnanza.position(players).play("plant 2"), "A", "plant 2", "next")


def test_the_result_is_told_first_with_both_scores():
    assert str(STRATEGY.claims([trap()], "A", None, "accept 1")[0].words) == (
        "This is the last turn. Say that nobody trades after this. You win, 12 to 11. "
        "With “Accept B's offer of 1 blue for 2 garden”, you would lose to B, 13 to 14."
    )


def test_an_offer_is_judged_as_if_taken_and_says_so():
    found = STRATEGY.claims([trading()], "A", "offer 1 chili for 1 soy", "next")
    taken = trading("A: offer 1 chili for 1 soy", "B: accept 1")
    assert found
    for claim in found:
        assert str(claim.premise) == "Say that B accepts."
        assert holds(claim.kind, claim.facts, taken, "A", end_of(taken, None, "A"), end_of(trading(), "next", "A"))


def test_moves_that_come_to_the_same_have_no_claims():
    state = bohnanza.position({"A": {"hand": ["soy"]}, "B": {}, "C": {}})
    assert STRATEGY.claims([state], "A", "plant 1", "plant 2") == []


@pytest.mark.parametrize(("players", "rules"), [(4, "classic"), (2, "rio-grande")])
def test_lines_and_claims_hold_in_a_game_and_are_the_same_in_any_deal(players, rules):
    rng, made = Random(1), 0
    for state, _, seat in list(random_game(bohnanza.new_game(players, 7, rules), 7))[::20]:
        view = state.view(seat)
        moves = [*view.legal_moves(), *STRATEGY.offers(view), *[None] * (seat != state.to_move)]
        move, other, deal = rng.choice(moves), rng.choice(moves), view.sample(5)
        assert STRATEGY.line(state, move, seat) == STRATEGY.line(deal, move, seat)
        told = [[str(claim.words) for claim in STRATEGY.claims([one], seat, move, other)] for one in (state, deal)]
        assert told[0] == told[1]
        if not any(one and one.verb == "offer" for one in (move, other)):
            made += len(checked(state, seat, move, other))
    assert made


def test_a_field_that_the_player_does_not_have_yet_is_said_to_be_new():
    players = {"A": {"hand": ["stink"], "fields": ["1 chili", ""]}, "B": {"hand": ["soy"]}, "C": {}}
    state = bohnanza.position(players, phase="trade", revealed=["soy"]).play("offer 1 soy for 1 stink", "B")
    assert checked(state, "A", "accept 1", "next")["grows"].startswith("You start a field of soy. ")


def test_a_sale_is_the_coachs_unless_it_is_the_move_itself():
    chosen = checked(trading("A: offer 1 chili, 1 soy for 1 chili"), "B", None, "harvest 2")["saves"]
    planned = checked(trading("A: offer 1 blue"), "B", None, "accept 1")["saves"]
    assert chosen.endswith("you would get 1 coin for it.") and "the coach would sell it" in planned


def test_a_line_that_buys_a_field_says_so_and_is_not_poorer_for_it():
    """Either way A has 4 coins and 4 red, which pay 3. Keeping the green, the coach buys a field for it."""
    players = {
        "A": {"coins": 4, "fields": ["3 red", "1 chili"], "hand": ["red", "soy", "blue"]},
        "B": {"fields": ["2 green"]},
        "C": {},
    }
    state = bohnanza.position(players, phase="trade", revealed=["green", "red"])
    assert ("buy", "A") in STRATEGY.line(state, "next", "A")
    found = STRATEGY.claims([state], "A", "offer 1 green", "next")
    assert [claim.kind for claim in found] == ["spares"]
    assert "After “End trading”, say that you buy the third field." in str(found[0].premise)
    assert "gains" not in checked(state, "A", "next", "buy")


def test_a_standing_offer_that_is_taken_in_one_line_only_is_named():
    state = trading("A: offer 1 chili")
    assert ("accept 1", "B") in STRATEGY.line(state, "harvest 2", "A")
    assert {str(claim.premise) for claim in STRATEGY.claims([state], "A", "next", "harvest 2")} == {
        "After “Harvest 2 green for 0 coins”, say that B takes your offer 1."
    }


def test_turned_up_cards_do_not_count_towards_who_is_ahead_now():
    """A has nothing and B has a coin. The two red would pay A one, but they are not planted yet."""
    players = {"A": {}, "B": {"coins": 1, "fields": ["1 red"]}, "C": {}}
    state = bohnanza.position(players, phase="trade", revealed=["red", "red"]).play("offer 1 red")
    assert "stays ahead" not in checked(state, "A", "next", None)
