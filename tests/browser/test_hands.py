"""The course by keyboard alone and by touch alone: a sample of it, or with STRESS=20 the whole."""

import os

import pytest

import bohnanza_widgets as bw

SAMPLE = ["beasty/parrot", "bohnanza/trade-2"]
KEYS = SAMPLE if int(os.environ.get("STRESS", "1")) < 20 else bw.lessons() + bw.puzzles()
#: 0 once the focus is on such a thing, or else which way Tab leads to the nearest.
WAY = """(root, selector) => {
    const here = document.activeElement;
    if (!root.contains(here)) throw new Error(`The focus left the widget on its way to ${selector}`);
    if (here.matches(selector)) return 0;
    const there = [...root.querySelectorAll(selector)].find((one) => one.tabIndex >= 0 && one.checkVisibility());
    return here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}"""


def by_keyboard(course, selector):
    keyboard = course.root.page.keyboard
    for _ in range(200):
        if not (way := course.root.evaluate(WAY, selector)):
            return keyboard.press("Enter")
        keyboard.press("Tab" if way > 0 else "Shift+Tab")
    raise AssertionError(f"The keyboard never reached {selector}")


def by_touch(course, selector):
    # The widget ignores the second tap of a double tap.
    course.root.page.wait_for_timeout(350)
    target = course.find(selector).locator("visible=true").last
    if target.get_attribute("data-outcome"):
        target.tap()
    target.tap()


@pytest.mark.parametrize(
    ("hand", "device"), [(by_keyboard, {}), (by_touch, {"width": 400, "has_touch": True, "is_mobile": True})]
)
def test_the_course_can_be_finished(notebook, hand, device):
    page = notebook(f"course = bw.Course(learner={hand.__name__!r})\ncourse", **device)
    course = page.widget()
    page.python(f"from tests import learner; intents = learner.through_course(course, {KEYS})")
    course.root.focus()
    while (intent := page.python("print(next(intents, 'done'))")) != "done":
        course.set_speed("0")
        if intent != "None":
            assert "|" in intent, intent
            selector = f'[data-do="{intent}"]'
            course.find(selector).first.wait_for(state="attached")
            if not course.find(f"{selector}:visible").count():
                hand(course, f"details:has({selector}) > summary")
            with course.answering():
                hand(course, selector)
    assert page.python("print(sorted(course._panel.progress.profile.stars))") == str(sorted(KEYS))
