"""Worked turns. Queues are gate first, and Green plays."""

from bohnanza_widgets import beasty


def turn(queue, move, rules="standard"):
    """The queue after the move, and who went to the bar and out."""
    state = beasty.position(queue=cards(queue), hands={"green": [move.split()[0]]}, rules=rules)
    after = state.play(move)
    assert state.explain(move).state == after
    return ", ".join(after.queue), set(after.bar), set(after.out)


def cards(names):
    return names.split(", ") if names else []


def gives(queue, bar="", out=""):
    return queue, set(cards(bar)), set(cards(out))


def test_the_lion_throws_the_monkeys_out_and_goes_to_the_front():
    after = turn("red zebra, blue monkey, red seal", "lion")
    assert after == gives("green lion, red zebra, red seal", out="blue monkey")


def test_a_second_lion_is_out_and_the_monkey_is_safe():
    after = turn("red lion, blue monkey", "lion")
    assert after == gives("red lion, blue monkey", out="green lion")


def test_the_hippo_pushes_past_everyone_weaker():
    after = turn("red crocodile, blue snake, red skunk", "hippo")
    assert after == gives("green hippo, red crocodile, blue snake, red skunk")


def test_a_zebra_stops_the_hippo():
    after = turn("red parrot, blue zebra, red skunk", "hippo")
    assert after == gives("red parrot, blue zebra, green hippo, red skunk")


def test_the_crocodile_eats_until_a_zebra_stops_it_its_own_colour_too():
    after = turn("red kangaroo, red zebra, green parrot, blue seal", "crocodile")
    assert after == gives("red kangaroo, red zebra, green crocodile", out="green parrot, blue seal")


def test_a_crocodile_stops_at_a_crocodile():
    after = turn("red crocodile, blue parrot", "crocodile")
    assert after == gives("red crocodile, green crocodile", out="blue parrot")


def test_the_snake_sorts_and_equals_keep_their_order():
    after = turn("red parrot, blue zebra, blue parrot", "snake")
    assert after == gives("green snake, blue zebra, red parrot, blue parrot")


def test_a_giraffe_passes_one_animal_a_turn():
    after = turn("red parrot, blue skunk", "giraffe")
    assert after == gives("red parrot, green giraffe, blue skunk")


def test_a_giraffe_recurs_on_anyones_turn_and_may_pass_a_zebra():
    after = turn("red zebra, blue giraffe", "monkey")
    assert after == gives("blue giraffe, red zebra, green monkey")


def test_the_seal_turns_the_queue_and_the_crocodile_finds_new_food():
    after = turn("red crocodile, blue parrot, blue kangaroo", "seal")
    assert after == gives("red crocodile", out="green seal, blue kangaroo, blue parrot")


def test_the_seal_turns_the_queue_behind_a_zebras_shield():
    after = turn("red crocodile, blue parrot, blue zebra", "seal")
    assert after == gives("green seal, blue zebra, red crocodile", out="blue parrot")


def test_a_kangaroo_lands_in_front_of_a_crocodile():
    after = turn("red lion, blue crocodile", "kangaroo 1")
    assert after == gives("red lion, blue crocodile", out="green kangaroo")


def test_a_kangaroo_lands_safely():
    after = turn("red lion, blue crocodile", "kangaroo 2")
    assert after == gives("green kangaroo, red lion, blue crocodile")


def test_the_parrot_removes_the_zebra_and_the_crocodile_eats():
    after = turn("red kangaroo, red zebra, blue crocodile", "parrot 2")
    assert after == gives("blue crocodile, green parrot", out="red zebra, red kangaroo")


def test_the_parrot_removes_the_zebra_and_the_hippo_pushes():
    after = turn("red kangaroo, red zebra, blue hippo", "parrot 2")
    assert after == gives("blue hippo, red kangaroo, green parrot", out="red zebra")


def test_the_skunk_hits_two_species_not_two_cards():
    after = turn("red hippo, blue hippo, red zebra, blue parrot", "skunk")
    assert after == gives("blue parrot, green skunk", out="red hippo, blue hippo, red zebra")


def test_skunks_are_never_hit():
    after = turn("red skunk, blue parrot", "skunk")
    assert after == gives("red skunk, green skunk", out="blue parrot")


def test_one_monkey_does_nothing():
    after = turn("red hippo, blue zebra", "monkey")
    assert after == gives("red hippo, blue zebra, green monkey")


def test_the_monkey_gang():
    after = turn("red hippo, red monkey, blue zebra, blue monkey", "monkey")
    assert after == gives("green monkey, blue monkey, red monkey, blue zebra", out="red hippo")


def test_a_chameleon_as_a_crocodile_eats_with_strength_10():
    after = turn("red crocodile, blue snake, blue seal", "chameleon crocodile")
    assert after == gives("red crocodile, green chameleon", out="blue snake, blue seal")


def test_a_chameleon_pushes_as_a_hippo_and_is_then_eaten_as_a_5():
    after = turn("red hippo, blue crocodile", "chameleon hippo")
    assert after == gives("red hippo, blue crocodile", out="green chameleon")


def test_a_chameleon_as_a_lion_is_the_second_lion():
    after = turn("red lion", "chameleon lion")
    assert after == gives("red lion", out="green chameleon")


def test_a_chameleon_as_a_monkey_completes_the_gang():
    after = turn("red crocodile, blue monkey", "chameleon monkey")
    assert after == gives("green chameleon, blue monkey", out="red crocodile")


def test_a_chameleon_as_a_snake_sorts_behind_the_real_snake():
    after = turn("red seal, blue snake, red lion", "chameleon snake")
    assert after == gives("red lion, blue snake, green chameleon, red seal")


def test_a_chameleon_takes_the_copied_animals_choice():
    after = turn("red zebra, blue parrot", "chameleon parrot 1")
    assert after == gives("blue parrot, green chameleon", out="red zebra")


def test_a_chameleon_among_chameleons_just_joins():
    after = turn("red chameleon", "chameleon")
    assert after == gives("red chameleon, green chameleon")


def test_recurring_effects_run_from_the_gate_the_giraffe_gets_behind_the_zebras_shield_first():
    after = turn("red zebra, blue giraffe, red crocodile", "monkey")
    assert after == gives("blue giraffe, red zebra, red crocodile, green monkey")


def test_five_in_the_queue_two_enter_and_the_last_is_out():
    after = turn("red lion, blue snake, red zebra, blue seal", "monkey")
    assert after == gives("red zebra, blue seal", bar="red lion, blue snake", out="green monkey")


def test_the_gate_comes_after_the_recurring_effects_so_a_meal_keeps_it_shut():
    after = turn("red lion, blue parrot, red crocodile, blue zebra", "monkey")
    assert after == gives("red lion, red crocodile, blue zebra, green monkey", out="blue parrot")


def test_a_parrot_alone_just_joins():
    after = turn("", "parrot")
    assert after == gives("green parrot")


def test_in_the_fan_translation_the_lion_takes_the_monkeys_place():
    after = turn("red zebra, blue monkey, red seal", "lion", "fan-translation")
    assert after == gives("red zebra, green lion, red seal", out="blue monkey")


def test_a_chameleon_as_a_skunk_is_not_hit_but_another_chameleon_is():
    after = turn("red chameleon, blue skunk", "chameleon skunk")
    assert after == gives("blue skunk, green chameleon", out="red chameleon")


def test_a_new_giraffe_waits_though_its_way_is_cleared():
    after = turn("red parrot, blue hippo", "giraffe")
    assert after == gives("blue hippo, red parrot, green giraffe")


def test_a_new_giraffe_passes_once_though_another_giraffe_moves_too():
    after = turn("red parrot, red giraffe, blue skunk", "giraffe")
    assert after == gives("red giraffe, red parrot, green giraffe, blue skunk")


def test_a_new_giraffe_that_was_blocked_does_not_recur_in_its_own_turn():
    after = turn("red lion, blue snake, yellow monkey, red giraffe", "giraffe")
    assert after == gives("red giraffe, yellow monkey", bar="red lion, blue snake", out="green giraffe")


def test_a_chameleon_as_a_zebra_does_not_block():
    after = turn("red zebra, blue crocodile", "chameleon zebra")
    assert after == gives("red zebra, blue crocodile, green chameleon")


def test_in_the_fan_translation_a_lion_with_no_monkey_stays_at_the_back():
    assert turn("red zebra", "lion", "fan-translation") == gives("red zebra, green lion")


def test_in_the_fan_translation_monkeys_line_up_by_arrival():
    hands = {"blue": ["monkey"], "green": ["monkey"]}
    for rules, gang in ("standard", ["red", "blue"]), ("fan-translation", ["blue", "red"]):
        state = beasty.position(queue=["red monkey"], hands=hands, rules=rules).play("monkey").play("monkey")
        assert [card.colour for card in state.queue] == ["green", *gang]
