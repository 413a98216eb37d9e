"""Which bots a learner has beaten. They are kept among the stars, where none means that the bot has always won."""

from __future__ import annotations

from collections.abc import Iterable

from ...core.games import game_named
from ...core.opponents import pupils
from ..lessons import library
from ..progress.learner import Progress
from ..progress.storage import Headway


def _prefix(game: str) -> str:
    return f"bot:{game}:"


def keep_result(progress: Progress, game: str, bots: Iterable[str], won: bool) -> None:
    result = Headway(stars={_prefix(game) + bot: 3 * won for bot in bots})
    progress.change(lambda profile: profile.catch_up_with(result))


def results(progress: Progress, game: str) -> dict[str, bool]:
    """For each bot that has been played, whether it has ever been beaten."""
    prefix, stars = _prefix(game), progress.profile.stars
    return {key.removeprefix(prefix): bool(count) for key, count in stars.items() if key.startswith(prefix)}


def beaten(progress: Progress, game: str) -> set[str]:
    return {bot for bot, won in results(progress, game).items() if won}


def passed_over(game: str, box: str, players: int) -> set[str]:
    """The ladder's bots whose lessons do not hold for this set-up, such as buying a field that is not for sale."""
    if not library.taught(game):
        return set()
    dropped = set(library.path_of(game, "well")) - set(library.path_of(game, "well", box, players))
    return {bot for bot, idea in pupils(game_named(game)).items() if idea.lesson in dropped}
