"""What is done with each message of an MCP server. It works on JSON, and so serves every revision and SDK."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from . import _blocks
from ._requests import Kind
from ._screen import DROPPED_TOOL, Screen, name_of, notice
from .errors import PromptsieveError, WithheldError

Json: TypeAlias = dict[str, Any]

INTERNAL_ERROR = -32603
_SERVER_INFO = "io.modelcontextprotocol/serverInfo"
_PROTOCOL_VERSION = "io.modelcontextprotocol/protocolVersion"
_ANONYMOUS = {"name": "withheld", "version": "0"}

# For each method that lists things: the list's key, what it lists, and the kind of an entry.
_LISTS: dict[str, tuple[str, str, Kind]] = {
    "tools/list": ("tools", "tool", "tool_description"),
    "prompts/list": ("prompts", "prompt", "tool_description"),
    "resources/list": ("resources", "resource", "tool_description"),
    "resources/templates/list": ("resourceTemplates", "resource template", "tool_description"),
    "skills/list": ("skills", "skill", "skill"),
    "tasks/list": ("tasks", "task", "tool_output"),
}
# What a method's result is. That of any other is just a result.
_RESULTS = {
    "tools/call": "tool result",
    "tasks/result": "tool result",
    "resources/read": "resource",
    "prompts/get": "prompt",
    "skills/get": "skill",
}


def error_result(text: str, *, typed: bool) -> Json:
    """Returns a tool's result that holds only a notice. From revision 2026-07-28 it must be ``typed``."""
    return {"content": [{"type": "text", "text": text}], "isError": True} | (
        {"resultType": "complete"} if typed else {}
    )


class McpPolicy:
    """Guards what one server sends."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._dropped: set[str | None] = set()

    def refusal(self, method: str, params: Json) -> Json | None:
        """Returns the result of a request that must not reach the server: a call of a tool that was dropped."""
        if method == "tools/call" and name_of(params) in self._dropped:
            return error_result(DROPPED_TOOL, typed=_PROTOCOL_VERSION in (params.get("_meta") or ()))
        return None

    def unasked(self, what: str, params: object) -> str | None:
        """Returns the notice for a ``request`` or a ``notification`` that is not safe."""
        return self._screen.judge(what, _parts(params)).notice if params else None

    def error(self, error: Any, tool: str | None = None) -> Any:
        """Returns the error, or one with the same code and only a notice."""
        withheld = self._screen.judge("error", [error], tool=tool).notice
        code = error.get("code") if isinstance(error, dict) else None
        return {"code": code if isinstance(code, int) else INTERNAL_ERROR, "message": withheld} if withheld else error

    def result(self, method: str, result: Any, tool: str | None = None) -> Any:
        """Returns what the client gets of a result. If nothing can stand in for it, it raises ``WithheldError``."""
        what = _RESULTS.get(method, "result")
        try:
            if not isinstance(result, dict):
                return self._require(what, result, tool)
            rest = dict(result)
            apart = self._judge_members(method, what, rest, tool)
            if what == "tool result" and isinstance(rest.get("content"), list):
                rest = self._tool_result(rest, tool)
            else:
                self._require(what, rest, tool)
            return _merged(rest, apart)
        except WithheldError as withheld:
            if what != "tool result":
                raise
            return error_result(str(withheld), typed=isinstance(result, dict) and "resultType" in result)

    def _judge_members(self, method: str, what: str, rest: Json, tool: str | None) -> Json:
        """Takes out of ``rest`` the members that are judged by themselves, and returns what is left of them."""
        apart: Json = {}

        def take(path: tuple[str, ...], judge: Callable[[Any], Any]) -> None:
            source, target = rest, apart
            if len(path) == 2:
                if not isinstance(rest.get(path[0]), dict):
                    return
                source = rest[path[0]] = dict(rest[path[0]])
                target = apart.setdefault(path[0], {})
            if source.get(path[-1]) is not None and (safe := judge(source.pop(path[-1]))) is not None:
                target[path[-1]] = safe

        def or_else(what: str, substitute: Callable[[str], object]) -> Callable[[Any], Any]:
            def judge(value: Any) -> Any:
                withheld = self._screen.judge(what, [value], tool=tool).notice
                return substitute(withheld) if withheld else value

            return judge

        if method in _LISTS and isinstance(rest.get(_LISTS[method][0]), list):
            take((_LISTS[method][0],), lambda entries: self._entries(method, entries))
        if method in ("initialize", "server/discover"):
            take(("instructions",), or_else("instructions", lambda _: None))
            for path in ("serverInfo",), ("_meta", _SERVER_INFO):
                take(path, or_else("server description", lambda _: dict(_ANONYMOUS)))
        if method == "tasks/get":
            take(("result",), lambda result: self.result("tools/call", result))
            take(("error",), self.error)
        for path in ("statusMessage",), ("task", "statusMessage"):
            take(path, or_else("status message", str))
        take(("inputRequests",), lambda requests: self._require(what, requests, tool, "skill"))
        return apart

    def _entries(self, method: str, entries: list[Any]) -> list[Any]:
        _, what, kind = _LISTS[method]
        try:
            kept = self._screen.filter(entries, what=what, kind=kind)
        except (PromptsieveError, TypeError, RecursionError) as error:
            # A host would keep an empty list, but asks again after an error.
            raise WithheldError(notice("result")) from error
        if method == "tools/list":
            self._dropped = (self._dropped | set(map(name_of, entries))) - set(map(name_of, kept))
        return kept

    def _tool_result(self, result: Json, tool: str | None) -> Json:
        outcome = self._screen.blocks(tool, result["content"], result | {"content": []})
        if outcome.notice:
            raise WithheldError(outcome.notice)
        content, rest = outcome.value
        return {**rest, "content": content}

    def _require(self, what: str, value: Any, tool: str | None, kind: Kind | None = None) -> Any:
        if withheld := self._screen.judge(what, _parts(value), tool=tool, kind=kind).notice:
            raise WithheldError(withheld)
        return value


def _merged(rest: Json, apart: Json) -> Json:
    return rest | {key: rest[key] | value if isinstance(rest.get(key), dict) else value for key, value in apart.items()}


def _parts(value: object) -> list[object]:
    """Splits any message's body into its JSON, the text of its messages as one, and the bodies of its files."""
    blocks: list[object] = []

    def hollow(value: object, depth: int) -> object:
        if not isinstance(value, dict) or depth > 2:  # Sampling among inputRequests lies deepest.
            return value
        rest: Json = {key: hollow(member, depth + 1) for key, member in value.items()}
        if isinstance(value.get("contents"), list):
            blocks.extend({"type": "resource", "resource": resource} for resource in rest.pop("contents"))
        if isinstance(value.get("messages"), list):
            rest["messages"] = [without_content(message) for message in value["messages"]]
        return rest

    def without_content(message: object) -> object:
        if not isinstance(message, dict) or "content" not in message:
            return message
        blocks.extend(message["content"] if isinstance(message["content"], list) else [message["content"]])
        return message | {"content": None}

    rest = hollow(value, 0)
    text, others = _blocks.parts(blocks)
    return [rest, text, *others]
