"""The games as PettingZoo environments. They need the extra `rl`."""

try:
    import pettingzoo as _pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environments need the extra "rl". Install it with: pip install "bohnanza-widgets[rl]"', name=error.name
    ) from error

from .environment import env

__all__ = ["env"]
