from playwright.sync_api import expect

from tests.browser.covering import covered
from tests.together import cell, move, new_class, trading_table


def test_a_question_and_then_a_trade_cross_between_two_pages(notebook, tmp_path):
    class_file = new_class(tmp_path)
    front, device = notebook(cell(class_file)), notebook(cell(class_file, 2))
    teacher, bo = front.widget(), device.widget()
    teacher.click('[data-do^="poll_step|"]')
    bo.click('[data-do="check|"], [data-do^="option|"]')
    expect(teacher.root).to_contain_text("Answered: 1 of 3")
    assert not any("bw-after" in str(frame) for frame in [*front.received, *device.received])
    assert covered(teacher.root) == covered(bo.root) == []
    teacher.press("Reveal")
    expect(teacher.find(".bw-group .bw-after").first).to_be_visible()
    expect(teacher.find(".bw-caption")).to_be_visible()
    expect(bo.find(".bw-after")).to_be_visible()

    teacher.press("Take it down")
    table = trading_table(class_file)
    bo.do("draft|hand:2:blue")
    move(table, "offer soy for red", "Ann")
    expect(bo.find(".bw-offer")).to_have_count(1)
    bo.press("Send gift")
    expect(bo.find(".bw-offer")).to_have_count(2)
    move(table, "accept 1", "Cy")
    expect(bo.find(".bw-offer")).to_have_count(1)
