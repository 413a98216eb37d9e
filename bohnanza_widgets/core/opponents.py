"""The ladder of opponents. Between `easy` and `medium`, each knows one idea more, and goes by that idea's id."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ..text.language import Text, Word
from .game import Game
from .ideas import Idea

#: The bots that every game has, the weakest first.
BOTS: dict[str, Text] = {
    "easy": Word("a player", "Easy bot"),
    "medium": Word("a player", "Medium bot"),
    "strong": Word("a player", "Strong bot"),
}


def pupils(game: Game) -> dict[str, Idea]:
    """The bots on the ladder, each with the idea that it has just learnt. The last plays as `medium` does."""
    return {idea.id: idea for idea in game.ideas()} if game.strategy.knowing else {}


def is_opponent(game: Game, bot: object) -> bool:
    return isinstance(bot, str) and (bot in BOTS or bot in pupils(game))


def opponent_name(game: Game, bot: str) -> Text:
    return BOTS[bot] if bot in BOTS else Text("Bot {number}", number=[*pupils(game)].index(bot) + 1)


def strongest(game: Game, bots: Iterable[str]) -> str:
    return max(bots, key=["easy", *pupils(game), "medium", "strong"].index)


def step_up(game: Game, bot: str, beaten: Collection[str] | None) -> str | None:
    """Whom to play after a win. Where no record of the `beaten` is kept, the ladder is left out."""
    ladder = ["easy", *(() if beaten is None and bot in BOTS else pupils(game))]
    if bot == "medium" or (bot == ladder[-1] and bot != "easy"):
        return "strong"
    if bot == "strong":
        return None
    return next((above for above in ladder[ladder.index(bot) + 1 :] if above not in (beaten or ())), "medium")


def idea_to_learn(game: Game, bot: str, beaten: Collection[str] | None) -> Idea | None:
    """After a loss: the bot's newest idea, or else the first whose bot has not been beaten."""
    ideas = pupils(game)
    return ideas.get(bot) or next((idea for id, idea in ideas.items() if id not in (beaten or ())), None)
