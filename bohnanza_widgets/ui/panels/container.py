"""A panel that has another inside it."""

from __future__ import annotations

from collections.abc import Mapping

from ...drawing.still import Still
from ...text.language import Text
from ..assets import styles
from .panel import Detour, Panel


class Container(Panel):
    """Answers the intents that it has a method for, and leaves all else to its guest."""

    guest: Panel

    @property
    def epoch(self) -> int:
        return max(super().epoch, self.guest.epoch)

    @property
    def nicknames(self) -> Mapping[str, Text]:
        return self.guest.nicknames

    @property
    def private(self) -> bool:
        return self.guest.private

    def lower_curtain(self) -> None:
        self.guest.lower_curtain()

    def style(self) -> str:
        return self.guest.style() + styles(*self.sheets)

    def picture(self, lang: str) -> str:
        return self.guest.picture(lang)

    def still(self, lang: str) -> Still:
        return self.guest.still(lang)

    def handle(self, verb: str, argument: str, value: str) -> None:
        if hasattr(self, f"on_{verb}"):
            super().handle(verb, argument, value)
        else:
            self.pass_on(verb, argument, value)

    def pass_on(self, verb: str, argument: str, value: str) -> None:
        guest = self.guest
        guest.handle(verb, argument, value)
        self.outbox += guest.outbox
        guest.outbox.clear()

    @property
    def work_delay(self) -> int:
        return self.guest.work_delay

    def wants_tick(self) -> bool:
        return self.guest.wants_tick()

    def wants_work(self) -> bool:
        return super().wants_work() or self.guest.wants_work()

    def work(self) -> bool:
        return self.guest.work()

    def ponder(self) -> bool:
        return self.guest.ponder()

    def detour(self, argument: str) -> Detour:
        return self.guest.detour(argument)
