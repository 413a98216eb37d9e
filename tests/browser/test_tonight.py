from playwright.sync_api import expect


def test_a_first_game_follows_the_box_chosen_in_the_cell_above(notebook):
    cells = (f'bw.Lesson("bohnanza/{name}", learner="Pair")' for name in ("set-up", "first-game"))
    page = notebook(*cells, height=2000)
    set_up, game = page.widget(0), page.widget(1)
    expect(game.find(".bw-seat")).to_have_count(3)
    for label, choice in ("Which box?", "rio-grande"), ("How many players?", "2"):
        with set_up.answering():
            set_up.root.get_by_label(label).select_option(choice)
    expect(game.find(".bw-seat")).to_have_count(2)
    game.click('[data-do^="play|plant"]')
    expect(game.find(".bw-story")).to_contain_text("You plant")
