"""The policy that every guard shares. conformance/guard.json holds its cases.

It blocks, so an async guard calls it in a thread. That also keeps a large result off the event loop.
"""

from __future__ import annotations

import inspect
import json
import logging
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, get_args

from . import _blocks, _responses
from ._chat import Record
from ._private import find_binary, shared
from ._requests import Depth, Field, Kind, Options, ScanOptions
from ._serialize import is_all_public, serialize
from .aio import AsyncClient
from .calls import CallResult
from .client import Client
from .errors import UnavailableError
from .results import Result, Results, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")
Action: TypeAlias = Literal["withheld", "redacted", "passed", "asked"]
CheckCalls: TypeAlias = Literal["ask", "report", "refuse", "off"]

_log = logging.getLogger("promptsieve")

# The kind that each thing is scanned as, by the word that its notice has.
KINDS: dict[str, Kind] = {
    "tool result": "tool_output",
    "tool error": "tool_output",
    # An agent's own arguments are often orders, as a skill's text is. Only what betrays the user counts.
    "tool call": "skill",
    "tool": "tool_description",
    "instructions": "tool_description",
    "server description": "tool_description",
    "resource template": "tool_description",
    "resource": "document",
    "prompt": "skill",
    "skill": "skill",
    "task": "tool_output",
    "status message": "tool_output",
    "error": "tool_output",
    "request": "skill",
    "notification": "tool_output",
    "result": "tool_output",
}
_INJECTED, _UNREAD = "it appears to hold a prompt injection", "it could not be scanned in full"
_TRACED, _UNCHECKED = "it follows text from a tool, and not the user", "it could not be checked in full"
_ACTIONS: dict[CheckCalls, Action] = {"ask": "asked", "report": "passed", "refuse": "withheld"}


def notice(what: str, why: str = _UNREAD) -> str:
    """Returns what the model is told, which holds nothing of the text."""
    return f"[promptsieve withheld this {what}: {why}.]"


DROPPED_TOOL = notice("tool", "its definition is not safe")


@dataclass(frozen=True, slots=True)
class UnsafeEvent:
    """What a guard did, and why. As a string it is a line for a log, with no scanned text but the tool's name."""

    what: str
    """Such as ``tool result``."""
    tool: str | None
    """The tool's name, if it is known. A hostile server chooses it."""
    action: Action
    result: Results | None = None
    """The scan, if there was one."""
    call: CallResult | None = None
    """The call check, if there was one."""
    error: Exception | None = None
    """Why there was neither."""

    def __str__(self) -> str:
        judged = self.call or self.result
        why = repr(self.error)
        if judged is not None:
            why = f"{judged.verdict} ({', '.join(dict.fromkeys(finding.rule_id for finding in judged.findings))})"
        did = "asked about" if self.action == "asked" else self.action
        return f"promptsieve {did} this {self.what}{f' ({self.tool[:64]!r})' if self.tool else ''}: {why}"


class GuardOptions(TypedDict, total=False):
    """The keyword arguments of every guard."""

    client: Client | AsyncClient
    """Either sort serves any guard. Default: ``Client()`` if SCANSERVER_SERVER is set, or else one private server."""
    redact: bool
    """Replace the hostile passages of a result, and pass the rest on. Incomplete results are still withheld."""
    fail_open: bool
    """Pass text on unscanned while the server cannot be reached. The default withholds it."""
    depth: Depth
    source: str
    """Where the text comes from, for the allowances that list ``sources``."""
    on_unsafe: Callable[[UnsafeEvent], object]
    """Hears of all that was not safe or not scanned, perhaps in another thread. The default logs a warning."""


class CallGuardOptions(GuardOptions, total=False):
    """The keyword arguments of a guard that sees an agent's calls."""

    scan_arguments: bool
    """Refuse a call whose arguments carry an attack, as is the default. Turn it off for a writer of prompts."""


class AgentOptions(CallGuardOptions, total=False):
    """The keyword arguments of a guard that sees the conversation."""

    check_calls: CheckCalls
    """What to do with a call that the call check doubts. The default asks if the host can, and else reports."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What to do with a value: pass ``value`` on, unless there is a ``notice`` to show in its place."""

    value: Any = None
    notice: str | None = None
    redacted: bool = False


@dataclass(frozen=True, slots=True)
class Doubt:
    """A call that must not simply run: ``text`` is the question for the user if ``ask``, and else the notice."""

    ask: bool
    text: str


class Screen:
    """Applies a guard's options to values and calls. ``accepts`` is the sort of options that the guard takes."""

    def __init__(self, accepts: Any = AgentOptions, /, **options: Unpack[AgentOptions]) -> None:
        if unknown := options.keys() - accepts.__annotations__.keys():
            raise TypeError(f"{min(unknown)!r} is not an option: choose from {', '.join(accepts.__annotations__)}")
        self._check_calls = options.get("check_calls")
        if self._check_calls not in (None, *get_args(CheckCalls)):
            raise ValueError(f"check_calls must be ask, report, refuse or off, not {self._check_calls!r}")
        self._scan_options = ScanOptions(source=options.get("source", ""))
        if "depth" in options:
            self._scan_options["depth"] = options["depth"]
        Options(**self._scan_options)  # Refuses a misspelt depth now, and not as every result.
        self._redact, self._fail_open = options.get("redact", False), options.get("fail_open", False)
        self._scan_arguments = options.get("scan_arguments", True)
        self._on_unsafe = options.get("on_unsafe") or _log_event
        if not callable(self._on_unsafe) or inspect.iscoroutinefunction(self._on_unsafe):
            raise TypeError("on_unsafe must be a plain function, not an async one")
        self._client = _blocking(options.get("client"))

    def judge(
        self,
        what: str,
        values: Sequence[object],
        *,
        tool: str | None = None,
        kind: Kind | None = None,
        redactable: int = 0,
        lenient: bool = False,
    ) -> Outcome:
        """Judges the parts of one thing together. The first ``redactable`` of them may come back redacted."""
        redact = self._redact and redactable > 0
        kind = kind or KINDS[what]
        documents: list[bytes] = []
        try:
            fields = [serialize(value, kind, lenient=lenient, documents=documents) for value in values]
            parts = self._scan(fields + [Field(document, kind) for document in documents], redact)
        except Exception as error:
            return Outcome(values) if self._passes_unscanned(what, tool, error) else Outcome(notice=notice(what))
        result = _together(parts)
        if result.safe:
            return Outcome(values)
        if redact and all(
            part.safe or (i < redactable and _responses.read_in_full(part)) for i, part in enumerate(parts)
        ):
            try:
                safe = [
                    value if part.safe else _restore(value, part) for value, part in zip(values, parts, strict=False)
                ]
            except ValueError:
                pass  # No copy can stand in for it, so it is withheld.
            else:
                self._on_unsafe(UnsafeEvent(what, tool, "redacted", result))
                return Outcome(safe, redacted=True)
        self._on_unsafe(UnsafeEvent(what, tool, "withheld", result))
        return Outcome(notice=notice(what, _INJECTED if result.verdict is Verdict.BLOCK else _UNREAD))

    def result(self, tool: str | None, value: object, kind: Kind | None = None) -> Outcome:
        """Judges any value that a tool returned."""
        outcome = self.judge("tool result", [value], tool=tool, kind=kind, redactable=1)
        return outcome if outcome.notice else Outcome(outcome.value[0], redacted=outcome.redacted)

    def blocks(self, tool: str | None, blocks: Sequence[object], rest: object = None) -> Outcome:
        """Judges a result's content blocks and the rest of it. The value is the pair of them."""
        text, others = _blocks.parts(blocks)
        outcome = self.judge("tool result", [text, rest, *others], tool=tool, redactable=2)
        if outcome.notice:
            return outcome
        safe_text, safe_rest, *_ = outcome.value
        safe = blocks if safe_text is text else _blocks.rewritten(blocks, safe_text)
        return Outcome((safe, safe_rest), redacted=outcome.redacted)

    def error(self, tool: str | None, error: BaseException) -> str | None:
        """Returns the notice for what a tool raised, which hosts show to the model too, if it is not safe."""
        return self.judge("tool error", [error], tool=tool, lenient=True).notice

    def arguments(self, tool: str | None, arguments: object) -> str | None:
        """Returns the notice for a call that must not run because of what its own arguments say."""
        return self.judge("tool call", [arguments], tool=tool, lenient=True).notice if self._scan_arguments else None

    def filter(
        self,
        entries: Iterable[T],
        describe: Callable[[T], object] = lambda entry: entry,
        what: str = "tool",
        kind: Kind = "tool_description",
    ) -> list[T]:
        """Returns the entries of a list that are safe, each judged by itself. If they cannot be scanned, it raises."""
        entries = list(entries)
        described = [describe(entry) for entry in entries]
        try:
            parts = self._scan([serialize(description, kind) for description in described], redact=False)
        except Exception as error:
            if self._passes_unscanned(what, None, error):
                return entries
            raise
        for description, part in zip(described, parts, strict=True):
            if not part.safe:
                self._on_unsafe(UnsafeEvent(what, name_of(description), "withheld", _together([part])))
        return [entry for entry, part in zip(entries, parts, strict=True) if part.safe]

    def mode(self, *, can_ask: bool) -> CheckCalls:
        """Returns what is done with a doubted call, in a host that can or cannot ask its user."""
        return self._check_calls or ("ask" if can_ask else "report")

    def calls(
        self, messages: Iterable[Record], calls: Sequence[Mapping[str, Any]], *, can_ask: bool
    ) -> dict[str, Doubt]:
        """Checks proposed calls against the conversation, and returns those that must not simply run, by id."""
        mode = self.mode(can_ask=can_ask)
        if mode == "off" or not calls:
            return {}
        action, failure = _ACTIONS[mode], None
        results: Sequence[CallResult | None] = [None] * len(calls)
        try:
            results = self._client.check_call(messages, calls).results
        except Exception as error:
            action, failure = "passed" if self._is_outage(error) else action, error
        doubts = {}
        for call, result in zip(calls, results, strict=True):
            if result and result.safe:
                continue
            self._on_unsafe(UnsafeEvent("tool call", call["name"], action, call=result, error=failure))
            if action == "asked":
                doubts[call["id"]] = Doubt(True, (result and result.reason) or "The call could not be checked.")
            elif action == "withheld":
                traced = result and result.verdict is not Verdict.INCOMPLETE
                doubts[call["id"]] = Doubt(False, notice("tool call", _TRACED if traced else _UNCHECKED))
        return doubts

    def _scan(self, fields: list[Field], redact: bool) -> list[Result]:
        options = self._scan_options | ScanOptions(redact=redact)
        return list(self._client.scan_fields({str(i): field for i, field in enumerate(fields)}, **options).values())

    def _passes_unscanned(self, what: str, tool: str | None, error: Exception) -> bool:
        passes = self._is_outage(error)
        self._on_unsafe(UnsafeEvent(what, tool, "passed" if passes else "withheld", error=error))
        return passes

    def _is_outage(self, error: Exception) -> bool:
        """Reports whether to fail open. A server that is busy is no outage: a caller can cause that."""
        return self._fail_open is True and isinstance(error, UnavailableError) and error.reason != "BUSY"


def name_of(entry: object) -> str | None:
    """Returns the name of a list's entry, if it has one."""
    name = entry.get("name") if isinstance(entry, Mapping) else None
    return name if isinstance(name, str) else None


def _blocking(client: Client | AsyncClient | None) -> Client:
    if client is None:
        return Client() if os.environ.get("SCANSERVER_SERVER") else Client._of_private(shared(find_binary()))
    if isinstance(client, AsyncClient):
        return Client._with_settings(client._settings)
    if not isinstance(client, Client):
        raise TypeError(f"client must be a Client or an AsyncClient, not {type(client).__name__}")
    return client


def _log_event(event: UnsafeEvent) -> None:
    _log.warning("%s", event)


def _together(parts: list[Result]) -> Results:
    return _responses.results(map(str, range(len(parts))), parts)


def _restore(original: object, part: Result) -> object:
    if part.sanitized_text is None:
        return part.sanitized_data
    if isinstance(original, str):
        return part.sanitized_text
    if not is_all_public(original):
        raise ValueError("a copy would show what the value hides")
    return json.loads(part.sanitized_text)
