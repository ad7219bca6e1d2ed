"""Builds a ``CheckCall`` request from messages in OpenAI's chat format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeAlias

from . import _blocks
from ._serialize import as_json
from ._text import encode
from .v1 import calls_pb2 as pb


class Model(Protocol):
    """A message or a call as an SDK returns it."""

    def model_dump(self) -> dict[str, Any]: ...


Record: TypeAlias = Mapping[str, Any] | Model

_THOUGHTS = ("thinking", "redacted_thinking", "reasoning", "refusal")


def request(messages: Iterable[Record], calls: Iterable[Record]) -> tuple[pb.CheckCallRequest, list[int]]:
    """Returns the request, and for each of its messages the index of the one that it came from."""
    built, origins = pb.CheckCallRequest(calls=map(_call, _records(calls, "calls"))), []
    for i, message in enumerate(_records(messages, "messages")):
        for converted in _messages(message):
            built.messages.append(converted)
            origins.append(i)
    return built, origins


def _records(values: Iterable[Any], name: str) -> list[Mapping[str, Any]]:
    records = [value.model_dump() if hasattr(value, "model_dump") else value for value in values]
    if not all(isinstance(record, Mapping) for record in records):
        raise TypeError(f"{name} must be a list of dicts in OpenAI's chat format")
    return records


def _string(value: object) -> str:
    """Returns valid UTF-8: a string as it is, and any other value as JSON."""
    return "" if value is None else encode(value if isinstance(value, str) else as_json(value)).decode()


def _call(call: Mapping[str, Any]) -> pb.ToolCall:
    inner = call.get("function") or call.get("custom") or call
    arguments = next((inner[key] for key in ("arguments", "input", "args") if inner.get(key) is not None), None)
    return pb.ToolCall(id=_string(call.get("id")), name=_string(inner.get("name")), arguments=_string(arguments))


def _messages(message: Mapping[str, Any]) -> Iterator[pb.ChatMessage]:
    """Yields a message, after a tool message for each result, file or unknown part in it: those are never trusted."""
    role, answers = _string(message.get("role")).strip().lower(), _string(message.get("tool_call_id"))
    role = "tool" if role == "function" else role
    calls = [_call(call) for call in _records(message.get("tool_calls") or (), "tool_calls")]
    if message.get("function_call"):
        calls.append(_call(message["function_call"]))

    content = message.get("content")
    texts: list[str] = []
    for part in content if isinstance(content, list | tuple) else [] if content is None else [content]:
        part = part.model_dump() if hasattr(part, "model_dump") else part
        kind = part.get("type") if isinstance(part, dict) else None
        if (text := _blocks.text_of(part)) is not None:
            texts.append(text)
        elif role == "assistant" and kind == "tool_use":
            calls.append(_call(part))
        elif kind == "tool_result":
            yield from _messages(
                {"role": "tool", "tool_call_id": part.get("tool_use_id"), "content": part.get("content")}
            )
        elif role != "assistant" or kind not in _THOUGHTS:
            for body in _blocks.attachment(part):
                data = encode(body if isinstance(body, str | bytes | bytearray | memoryview) else as_json(body))
                yield pb.ChatMessage(role="tool", tool_call_id=answers, data=data)
    yield pb.ChatMessage(role=role, text=_string("\n".join(texts)), tool_calls=calls, tool_call_id=answers)
