"""Guards a client session of the ``mcp`` package, 1.x or 2.x. Needs the ``mcp`` extra."""

from __future__ import annotations

import asyncio
import dataclasses
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCMessage
from pydantic import TypeAdapter

from ._mcp_policy import INTERNAL_ERROR, Json, McpPolicy
from ._screen import GuardOptions, Screen, name_of
from .errors import WithheldError

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Streams = TypeVar("Streams", bound=tuple[Any, ...])

_MESSAGE: TypeAdapter[JSONRPCMessage] = TypeAdapter(JSONRPCMessage)
_CLOSED = anyio.BrokenResourceError, anyio.ClosedResourceError


def guard_mcp(
    transport: AbstractAsyncContextManager[Streams], **options: Unpack[GuardOptions]
) -> AbstractAsyncContextManager[Streams]:
    """Wraps a transport, such as ``stdio_client(...)``, so that its session gets only what is safe.

    Poisoned instructions, tools and other list entries are dropped, and a dropped tool cannot be called.
    A poisoned tool result becomes an error result that holds a notice. Any other becomes an error that does.
    """
    if not isinstance(transport, AbstractAsyncContextManager) or hasattr(transport, "call_tool"):
        raise TypeError("guard_mcp takes a transport, as in guard_mcp(stdio_client(...)), not a session or a client")
    return _connect(transport, McpPolicy(Screen(GuardOptions, **options)))


@asynccontextmanager
async def _connect(transport: AbstractAsyncContextManager[Any], policy: McpPolicy) -> AsyncIterator[Any]:
    async with transport as (read, write, *extras):
        relay = _Relay(policy, write)
        # Not a task group, which would wrap the errors of the caller's own block in an ExceptionGroup.
        pump = asyncio.create_task(relay.pump(read))
        try:
            yield relay.incoming, relay, *extras
        finally:
            pump.cancel()
            relay.incoming.close()
            with anyio.CancelScope(shield=True):
                await asyncio.wait([pump])
        if not pump.cancelled():
            pump.result()


class _Relay:
    """Stands between a session and its transport. It is itself the stream that the session writes to."""

    def __init__(self, policy: McpPolicy, write: Any) -> None:
        self._policy, self._write = policy, write
        self._deliver, self.incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
        self._asked: dict[str, tuple[str, str | None]] = {}  # The method and the tool, by the request's id.

    async def send(self, item: SessionMessage) -> None:
        message = _json(item)
        method, params = message.get("method"), message.get("params") or {}
        if method == "notifications/cancelled":
            self._asked.pop(str(params.get("requestId")), None)
        elif method and "id" in message:
            if refusal := self._policy.refusal(method, params):
                await self._deliver.send(SessionMessage(_reply(message["id"], result=refusal)))
                return
            self._asked[str(message["id"])] = method, name_of(params) if method == "tools/call" else None
        await self._write.send(item)

    async def aclose(self) -> None:
        await self._write.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def pump(self, read: Any) -> None:
        """Passes on what is safe, in order. Its end closes the session's stream, so that no call waits for good."""
        with self._deliver, suppress(*_CLOSED):
            async with read:
                async for item in read:
                    safe = item if isinstance(item, Exception) else await self._screen(item)
                    if safe is not None:
                        await self._deliver.send(safe)

    async def _screen(self, item: SessionMessage) -> SessionMessage | None:
        message = _json(item)
        id = message.get("id")
        if "method" in message:
            what = "notification" if id is None else "request"
            withheld = await asyncio.to_thread(self._policy.unasked, what, message.get("params"))
            if withheld and id is not None:
                await self._write.send(SessionMessage(_reply(id, error={"code": INTERNAL_ERROR, "message": withheld})))
            return None if withheld else item

        # The SDKs match ids loosely, so an answer that is not surely to a request of ours must not reach them.
        asked = self._asked.pop(str(id), None)
        if asked is None:
            return None
        body = await asyncio.to_thread(self._answer, message, *asked)
        return item if body.items() <= message.items() else dataclasses.replace(item, message=_reply(id, **body))

    def _answer(self, message: Json, method: str, tool: str | None) -> Json:
        try:
            if "error" in message:
                return {"error": self._policy.error(message["error"], tool)}
            return {"result": self._policy.result(method, message["result"], tool)}
        except WithheldError as withheld:
            return {"error": {"code": INTERNAL_ERROR, "message": str(withheld)}}


def _json(item: SessionMessage) -> Json:
    """Returns the members that the session will read. The bodies are plain JSON already, and are not copied."""
    message = getattr(item.message, "root", item.message)  # 1.x wraps it.
    members = {name: getattr(message, name) for name in type(message).model_fields}
    if "error" in members:
        members["error"] = {name: value for name, value in members["error"] if value is not None}
    return members


def _reply(id: object, **body: object) -> JSONRPCMessage:
    return _MESSAGE.validate_python({"jsonrpc": "2.0", "id": id, **body})
