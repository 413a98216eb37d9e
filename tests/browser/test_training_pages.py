"""What the learner knows, on a phone."""

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress import Progress
from tests.helpers import click


def test_what_you_know_fits_two_screens_of_a_phone(bare):
    Progress().mark("beasty", "zebra-blocks", right=False)
    course, page = bw.Course("beasty"), bare("phone")
    click(course, "knowledge|")
    page.open(course)
    assert page.root.bounding_box()["height"] <= 2 * page.device.room[1]
    page.root.get_by_role("button", name="zebra").tap()
    page.root.get_by_text("A new puzzle").wait_for()
