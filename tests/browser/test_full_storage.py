"""The site's storage, when the browser has no room left."""

from importlib.resources import files

SCRIPT = """async (source) => {
    const { keep, kept } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const names = () => Object.keys(kept()).sort();
    const copy = (size) => [1, "x".repeat(size)];
    keep({ "explorers/a.json": copy(2e6), "explorers/b.json": copy(3e6) });
    keep({ "progress/ann.json": copy(1e6) });
    const full = names();
    keep({ "explorers/a.json": null });
    return [full, names()];
}"""
TOO_LONG = """async (source) => {
    const { keep, kept } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    keep({ "progress/guest.journal": [1, "moved"], "progress/ann.json": [1, "one star"] });
    const journal = [2, "x".repeat(6e6)];
    keep({ "progress/ann.journal": journal, "progress/guest.journal": [2, ""], "progress/ann.json": [2, "two stars"] });
    return kept();
}"""


def test_a_journal_that_does_not_fit_holds_up_no_stars_and_empties_no_older_file(bare):
    source = (files("bohnanza_widgets.site.front") / "static/storage.js").read_text("utf-8")
    kept = bare().page.evaluate(TOO_LONG, source)
    assert kept == {"progress/guest.journal": [1, "moved"], "progress/ann.json": [2, "two stars"]}


def test_no_study_makes_way_for_progress_until_the_user_deletes_one(bare):
    source = (files("bohnanza_widgets.site.front") / "static/storage.js").read_text("utf-8")
    assert bare().page.evaluate(SCRIPT, source) == [
        ["explorers/a.json", "explorers/b.json"],
        ["explorers/b.json", "progress/ann.json"],
    ]
