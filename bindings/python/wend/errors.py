"""The exceptions that wend raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .results import Result


class Error(Exception):
    """Any of wend's own errors. The message names the place and the cause."""

    results: tuple[Result, ...] = ()
    """What the same call found for its other files, levels or parts."""


class InputError(Error, ValueError):
    """A puzzle, legend or route that cannot be read, or a file that cannot be written."""


class UsageError(Error, ValueError):
    """An unknown command or option, or a bad value for one."""


class Stopped(Error):
    """A limit came first, and there is nothing to return that could say so."""


class InternalError(Error):
    """A bug in wend."""
