"""What a report calls its rules and an assignment's items, so that no two read alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ...core.games import game_named
from ...learn.lessons import library
from ...learn.teacher.assignment import Item
from ...text.language import Text, Verbatim
from .findings import numbered
from .rules import Rule


def headings(rules: Iterable[Rule], lang: str, brief: bool = False) -> dict[Rule, Text]:
    """Where there are two games, each names its own. If they are to be `brief`, only namesakes do."""
    said = {rule: rule.name.say(lang) for rule in sorted(rules)}
    namesakes: dict[str, list[Rule]] = defaultdict(list)
    for rule, name in said.items():
        namesakes[name].append(rule)
    mixed = not brief and len({rule.game for rule in said}) > 1
    for name, group in namesakes.items():
        for rule in group:
            alike, game = sum(other.game == rule.game for other in group), game_named(rule.game).title.say(lang)
            details = [(mixed or alike < len(group)) and game not in name and game, alike > 1 and _kind(rule, lang)]
            if detail := " · ".join(one for one in details if one):
                said[rule] = Text("{title} ({name})", title=name, name=detail).say(lang)
    return dict(zip(said, map(Verbatim, numbered(list(said.values()))), strict=True))


def item_headings(items: Sequence[Item], lang: str) -> list[Text]:
    rules = [Rule(item.game, item.key, item.title) for item in items]
    return list(map(headings(rules, lang, brief=True).__getitem__, rules))


def _kind(rule: Rule, lang: str) -> str:
    """A file, a box and a level are named as the teacher's assignment names them."""
    source, _, rest = rule.key.partition(":")
    if source == "file":
        return rest.removesuffix(f" {rule.name}")
    if source == "practice":
        return Text("level {number}", number=rest.split(":")[3]).say(lang)
    return rule.key.partition("@")[2] or Text("lesson").say(lang) * library.is_lesson(rule.key)
