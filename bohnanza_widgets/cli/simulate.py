"""`bohnanza-widgets simulate`: many games between bots."""

from __future__ import annotations

import os
import runpy
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..core.files import read_path, unwritable, write_atomically
from ..core.spreadsheet import as_csv
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import quoted, unknown

if TYPE_CHECKING:
    from ..core.strategy import Bot


def simulate(
    game: Annotated[str, typer.Argument(help="beasty or bohnanza.")],
    bots: Annotated[list[str], typer.Argument(help="One a player: random, easy, medium, strong, or file.py:function.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rules: Annotated[str | None, typer.Option(help="The name of a rule set.")] = None,
    table: Annotated[Path | None, typer.Option("--csv", help="Write a row for each bot in each game here.")] = None,
    seconds: Annotated[float | None, typer.Option(help="A bot that takes longer over one move forfeits.")] = None,
) -> None:
    """Play many games between bots, and show how often each wins."""
    from ..analysis import simulation

    target = None if table is None else _writable(read_path(table))
    players = [_bot(bot) for bot in bots]
    results = simulation.simulate(game, players, games, seed, rules=rules, rows=bool(target), seconds=seconds)
    print(results)
    if target:
        write_atomically(target, as_csv([results.rows[0], *(row.values() for row in results.rows)]))


def _writable(path: Path) -> Path:
    """Find a mistake in the file's name before a long run, and not after it."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise InvalidInput(Text("{file} is a folder. Give the name of a file.", file=path))
    if not os.access(path.parent, os.W_OK):
        raise InvalidInput(Text("{file} cannot be written: its folder is missing or read-only.", file=path))
    try:
        # Windows does not let a file be replaced while a spreadsheet has it open.
        path.open("r+b").close()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise unwritable(path, error) from None
    return path


def _bot(spelling: str) -> str | Bot:
    if spelling.lower().endswith(".py"):
        raise InvalidInput(Text("Name the function too, as in {file}:my_bot.", file=spelling))
    file, _, name = spelling.rpartition(":")
    if not file:
        return spelling
    path = read_path(file)
    found = _run(path)
    if not callable(found.get(name)):
        functions = [name for name, value in found.items() if callable(value) and not name.startswith("_")]
        raise unknown(Text("a function in {file}", file=file), name, functions)
    bot = partial(found[name])
    vars(bot)["__name__"] = f"{path.stem}:{name}"
    return bot


def _run(path: Path) -> dict[str, Any]:
    """What the file defines. As in a script, it can import the files beside it."""
    from ..analysis.tally import cause_of

    if not os.path.isfile(path):  # noqa: PTH113 - as above
        raise InvalidInput(Text("There is no file called {file}.", file=quoted(str(path))))
    sys.path.append(str(path.resolve().parent))
    try:
        return runpy.run_path(str(path))
    except (Exception, SystemExit) as error:
        raise InvalidInput(Text("{file} cannot be run. {cause}", file=path, cause=cause_of(error))) from None
