"""The server's sessions inside widgets, so that tests can press them as they do any other."""

from pathlib import Path

from bohnanza_widgets.server import visits
from bohnanza_widgets.server.served_class import ServedClass
from bohnanza_widgets.widgets.base import Widget


def _served(folder, assignment, limit=40):
    return ServedClass(Path(folder), assignment and Path(assignment), False, limit, "en")


def student_page(folder, assignment, lang, student):
    return Widget(visits.student_session(_served(folder, assignment), student, lang))


def teacher_page(folder, assignment, lang, links, code, limit):
    site = _served(folder, assignment, limit)
    site.links, site.code = links, code
    return Widget(visits.teacher_session(site, lang))
