"""Copying bots for another process."""

from __future__ import annotations

import site
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from importlib.machinery import PathFinder
from types import ModuleType


def packed(thing: object, bots: Iterable[object]) -> bytes:
    """Something that holds these bots, with the user's own modules as they are now.

    To import those again would lose a setting such as `my_bot.GREED = 3`. It is done only if they cannot be copied.
    """
    unnamed = _loaded_by_path(bots)
    with suppress(Exception):
        return _with_copies(thing, [*unnamed, *_loose_files()])
    return _with_copies(thing, unnamed)


def _with_copies(thing: object, modules: Iterable[ModuleType]) -> bytes:
    import cloudpickle

    with ExitStack() as stack:
        for module in modules:
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                with suppress(ValueError):
                    cloudpickle.register_pickle_by_value(module)
                    stack.callback(cloudpickle.unregister_pickle_by_value, module)
        return bytes(cloudpickle.dumps(thing))


def _loose_files() -> list[ModuleType]:
    """The modules that are one Python file, in no package, and not installed."""
    installed = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
    found = [module for name, module in sys.modules.copy().items() if "." not in name and type(module) is ModuleType]
    files = {module: str(vars(module).get("__file__")) for module in found if "__path__" not in vars(module)}
    return [module for module, file in files.items() if file.endswith(".py") and not file.startswith(installed)]


def _loaded_by_path(bots: Iterable[object]) -> list[ModuleType]:
    """The modules of these bots that cannot be imported by their names."""
    modules = filter(None, (sys.modules.get(getattr(bot, "__module__", "")) for bot in bots))
    tops = {module: module.__name__.partition(".")[0] for module in modules}
    return [
        module for module, top in tops.items() if top != __name__.partition(".")[0] and not PathFinder.find_spec(top)
    ]
