"""What a call raises. An error means that nothing was judged, so never treat one as clean."""

from __future__ import annotations

from dataclasses import dataclass


class PromptsieveError(Exception):
    """The base of every error from the server or the connection to it."""

    reason: str = ""
    """The server's stable name for the cause, such as ``BUSY``. Empty if the server did not answer."""
    retry_after: float | None = None
    """Seconds after which the server says that the same call may succeed."""


class UnavailableError(PromptsieveError):
    """The server cannot be reached, went away, or is busy."""


class DeadlineError(PromptsieveError, TimeoutError):
    """The deadline passed, or a stream's source stalled."""


class AuthError(PromptsieveError):
    """The token is missing, unknown, or not allowed to make this call."""


class LimitError(PromptsieveError):
    """The call is past one of the server's limits of size or rate."""


class WithheldError(Exception):
    """Raised by a guard in place of a tool's own error, if that is not safe to show to a model. It holds a notice."""


class InvalidRequestError(PromptsieveError):
    """The server refused the request as it stands."""

    field: str = ""
    """The request's field at fault, such as ``url``, if the server named one."""


@dataclass(frozen=True, slots=True)
class RuleFault:
    """One fault in a rule file. ``line`` and ``column`` are from 1, or 0 if it has no one place."""

    file: str
    line: int
    column: int
    message: str


class RulesError(InvalidRequestError):
    """A rule set was refused. The old one is still serving."""

    faults: tuple[RuleFault, ...] = ()
    omitted: int = 0
    """How many more faults there were than ``faults`` holds."""
