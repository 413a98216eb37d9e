import json

from playwright.sync_api import expect

OWN_FOLDER = "import os\nos.environ['BOHNANZA_WIDGETS_DATA'] = {!r}\n"


def test_a_guests_work_language_and_speed_outlast_a_lock_and_a_restart(notebook, tmp_path):
    page = notebook(OWN_FOLDER.format(str(tmp_path)) + "course = bw.Course()\ncourse")
    course = page.widget()
    page.python("lock = course._panel.progress.store.files.locked(0)\nlock.acquire()")
    course.do("open|beasty/set-up")
    expect(course.find(".bw-unsaved")).to_be_in_viewport()
    page.python("lock.release()")
    expect(course.find(".bw-unsaved")).to_have_count(0)
    course.press("Course map")
    course.do("open|beasty/gate")
    course.reach(course.find("[data-local=speed]")).select_option("2.5")
    course.press("Course map")

    course.press("Hand in")
    expect(course.find(".bw-query")).to_be_in_viewport()
    course.find('input[data-do="learner|"]').fill("Ann")
    with page.page.expect_download() as download:
        course.key("Enter")
    work = json.loads(download.value.path().read_bytes())
    assert (work["learner"], [entry["item"] for entry in work["entries"]]) == ("Ann", ["beasty/set-up", "beasty/gate"])
    with course.answering():
        course.root.get_by_label("Language").select_option("ja")

    page.restart()
    expect(course.find(".bw-tile .bw-won")).to_have_count(3)
    expect(course.root).to_have_attribute("lang", "ja")
    course.do("open|beasty/gate")
    expect(course.find("[data-local=speed]")).to_have_value("2.5")
