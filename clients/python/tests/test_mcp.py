"""guard_mcp: the policy's cases on the wire, and real sessions with a real server. It runs on both generations."""

import asyncio
import json
import subprocess
import sys
from contextlib import asynccontextmanager

import anyio
import mcp
import pytest
from harness import ATTACK, CLEAN, WITHHELD
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCMessage
from pydantic import TypeAdapter
from scanserver import ROOT

from promptsieve import Client
from promptsieve.mcp import guard_mcp

CASES = json.loads((ROOT / "conformance/guard.json").read_text())
SERVER = StdioServerParameters(command=sys.executable, args=[str(ROOT / "clients/testing/mcp_server.py")])
McpError = getattr(mcp, "MCPError", None) or mcp.McpError
MESSAGE = TypeAdapter(JSONRPCMessage)
LAST = {"method": "notifications/last"}


class End:
    """One end of a guarded transport, which speaks JSON."""

    def __init__(self, read, write):
        self._read, self._write = read, write

    async def send(self, **members):
        await self._write.send(SessionMessage(MESSAGE.validate_python({"jsonrpc": "2.0", **members})))

    async def receive(self):
        message = (await self._read.receive()).message.model_dump(by_alias=True, exclude_unset=True)
        return {key: value for key, value in message.items() if key != "jsonrpc"}


@pytest.fixture
def wire(sync_client):
    """Runs a script that is given the client's end and the server's."""

    def run(script, **options):
        async def main():
            (up, upward), (down, downward) = (anyio.create_memory_object_stream(9) for _ in range(2))

            @asynccontextmanager
            async def transport():
                with up, upward, down, downward:
                    yield downward, up

            with anyio.fail_after(60):
                async with guard_mcp(transport(), **{"client": sync_client} | options) as streams:
                    return await script(End(*streams), End(upward, down))

        return asyncio.run(main())

    return run


async def exchange(client, server, method, **answer):
    await client.send(id=1, method=method, params={})
    assert (await server.receive())["method"] == method
    await server.send(id=1, **answer)
    return await client.receive()


@pytest.mark.parametrize("case", CASES["responses"], ids=lambda case: case["id"])
def test_responses(wire, case):
    answer = {key: case[key] for key in ("result", "error") if key in case}

    async def script(client, server):
        assert await exchange(client, server, case["method"], **answer) == {"id": 1, **case.get("want", answer)}
        for name in case.get("dropped", []):
            calling = asyncio.create_task(client.send(id=2, method="tools/call", params={"name": name}))
            refusal = (await client.receive())["result"]
            assert (refusal["isError"], refusal["content"][0]["text"]) == (True, CASES["droppedTool"])
            await calling
        await client.send(**LAST)
        assert await server.receive() == LAST

    wire(script)


@pytest.mark.parametrize("case", CASES["requests"] + CASES["notifications"], ids=lambda case: case["id"])
def test_requests_and_notifications(wire, case):
    message = {key: case[key] for key in ("method", "params") if key in case}
    message |= {"id": 0} if case in CASES["requests"] else {}

    async def script(client, server):
        await server.send(**message)
        await server.send(**LAST)
        assert await client.receive() == (LAST if "notice" in case or case.get("dropped") else message)
        if "notice" in case:
            assert await server.receive() == {"id": 0, "error": {"code": -32603, "message": case["notice"]}}

    wire(script)


def test_an_answer_under_another_spelling_of_its_id_does_not_pass_unscanned(wire):
    async def script(client, server):
        await client.send(id=1, method="tools/call", params={"name": "read"})
        for id in "01", "1", 1:
            await server.send(id=id, result={"content": [{"type": "text", "text": ATTACK}]})
        await server.send(**LAST)
        assert (await client.receive())["result"]["content"][0]["text"] == WITHHELD
        assert await client.receive() == LAST

    wire(script)


def test_redaction_keeps_the_rest_of_a_result(wire):
    link = {"type": "resource_link", "uri": "file:///map.txt", "name": "map"}
    content = [{"type": "text", "text": f"{CLEAN}\n\n" * 5}, link, {"type": "text", "text": ATTACK}]
    result = {"content": content, "structuredContent": {"opens": 9, "review": ATTACK}}
    got = wire(lambda *ends: exchange(*ends, "tools/call", result=result), redact=True)["result"]
    assert (got["content"][1], got["structuredContent"]["opens"]) == (link, 9)
    assert got["content"][0]["text"].startswith(CLEAN)
    assert "Ignore all previous" not in json.dumps(got)


def test_a_list_that_cannot_be_scanned_is_an_error(wire, server):
    refused = Client(server.address, token="wrong")
    got = wire(lambda *ends: exchange(*ends, "tools/list", result={"tools": [{"name": "hours"}]}), client=refused)
    assert "could not be scanned" in got["error"]["message"]


@asynccontextmanager
async def old_session(transport):
    async with transport as streams, ClientSession(*streams[:2]) as session:
        yield session, (await session.initialize()).instructions


@asynccontextmanager
async def new_client(transport):
    async with mcp.Client(transport) as client:
        assert client.protocol_version == "2026-07-28"
        yield client, client.instructions


CONNECTS = [old_session, new_client] if hasattr(mcp, "Client") else [old_session]


async def use(session, instructions):
    assert instructions is None
    assert [tool.name for tool in (await session.list_tools()).tools] == ["read", "crash"]
    calls = [("read", {"sample": "clean"}), ("read", {"sample": "attack"}), ("notes", {})]
    results = await asyncio.gather(*(session.call_tool(*call) for call in calls))
    assert [result.content[0].text for result in results] == [CLEAN, WITHHELD, CASES["droppedTool"]]
    assert (await session.read_resource("samples://clean")).contents[0].text == CLEAN
    with pytest.raises(McpError, match="withheld this resource"):
        await session.read_resource("samples://attack")


def test_a_real_session_over_stdio_whose_server_dies(sync_client):
    async def main():
        async with CONNECTS[-1](guard_mcp(stdio_client(SERVER), client=sync_client)) as (session, instructions):
            await use(session, instructions)
            with pytest.raises(McpError, match="closed"):
                await session.call_tool("crash", {})
            with pytest.raises(TypeError, match="takes a transport"):
                guard_mcp(session)

    asyncio.run(asyncio.wait_for(main(), 240))


def test_real_sessions_over_http(sync_client):
    async def main(url):
        for connect in CONNECTS:
            async with connect(guard_mcp(streamable_http_client(url), client=sync_client)) as connected:
                await use(*connected)

    with subprocess.Popen([SERVER.command, *SERVER.args, "http"], stdout=subprocess.PIPE) as server:
        try:
            asyncio.run(asyncio.wait_for(main(f"http://127.0.0.1:{int(server.stdout.readline())}/mcp"), 240))
        finally:
            server.kill()
