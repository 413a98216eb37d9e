from playwright.sync_api import expect


def test_a_prediction_is_dragged_diagnosed_and_starred_in_two_languages(notebook):
    page = notebook('bw.Course(learner="Dragger")', height=1300)
    course = page.widget()
    course.do("open|beasty/crocodile")
    course = page.widget()
    course.do("step|7")
    out = course.find(".bw-guess .bw-end-spot").last
    course.find('.bw-guess [aria-label="blue snake"]').drag_to(out)
    expect(course.find(".bw-guess .bw-spots").last.locator(".bw-chip")).to_have_count(1)
    course.press("Check my answer")
    expect(course.find(".bw-bad")).to_contain_text("eats the green seal, even though they are on the same team")
    course.root.get_by_role("button", name="Show me the moment").click()
    expect(course.find(".bw-caption")).to_contain_text("on the same team")
    expect(course.find(".bw-bad")).to_be_visible()
    course.press("Try one like it")
    expect(course.root.get_by_role("button", name="Check my answer")).to_be_visible()

    course.press("Course map")
    course.do("open|beasty/set-up")
    course.press("Course map")
    expect(course.find(".bw-tile .bw-won")).to_have_count(3)
    with course.answering():
        course.root.get_by_label("Language").select_option("ja")
    expect(course.find('.bw-tile[data-do="open|beasty/crocodile"]')).to_contain_text("ワニ")


def test_a_puzzle_refutes_hints_and_is_solved(notebook):
    page = notebook('puzzle = bw.Puzzle("bohnanza/trade-2")\npuzzle', height=1300)
    puzzle = page.widget()
    puzzle.press("Let me try")
    puzzle.press("End trading")
    expect(puzzle.find(".bw-story")).to_contain_text("taken back")
    puzzle.press("Hint")
    for move in page.python("print(*puzzle.solution, sep=';')").split(";"):
        puzzle.do(f"play|{move}")
    expect(puzzle.find(".bw-good")).to_be_visible()
    assert page.python("print(puzzle.status)") == "solved"


def test_the_coached_first_game_is_played_to_its_end(notebook):
    lesson = notebook('bw.Lesson("beasty/first-game", learner="Starter")', height=1300).widget()
    wanted = lesson.find(':is(.bw-good, [data-do="carry_on|"], .bw-lit, .bw-hand button:not(.bw-raised))')
    while wanted.first.wait_for() or not lesson.find(".bw-good").count():
        with lesson.answering():
            wanted.first.dispatch_event("click")
    expect(lesson.find(".bw-over")).to_contain_text("win")
