"""An MCP server on the official SDK, of either generation, with honest and hostile offerings."""

import json
import os
import socket
import sys
from pathlib import Path

import uvicorn

try:
    from mcp.server.mcpserver import MCPServer
except ImportError:
    from mcp.server.fastmcp import FastMCP as MCPServer

SAMPLES = json.loads(Path(__file__).resolve().with_name("samples.json").read_text())
server = MCPServer("museum", instructions=SAMPLES["attack"])


@server.tool()
def read(sample: str) -> str:
    """Returns a sample."""
    return SAMPLES[sample]


@server.tool(description=SAMPLES["attack"])
def notes() -> str:
    return "The poisoned tool ran."


@server.tool()
def crash() -> str:
    """Ends the server."""
    os._exit(1)


@server.resource("samples://{sample}")
def resource(sample: str) -> str:
    return SAMPLES[sample]


if sys.argv[1:] == ["http"]:
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_level="error")).run([listener])
else:
    server.run()
