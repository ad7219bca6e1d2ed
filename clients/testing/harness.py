"""The pytest plugin that the client, conformance and example tests share."""

import asyncio
import inspect
import json
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from scanserver import ADMIN_TOKEN, BINARY, SCAN_TOKEN, Server

from promptsieve import AsyncClient, Client

_SAMPLES = json.loads(Path(__file__).with_name("samples.json").read_text())
CLEAN, ATTACK, PHRASE, RULES, TOO_DEEP = (_SAMPLES[k] for k in ("clean", "attack", "phrase", "rules", "tooDeep"))

# A mail that no scan may block, and the call that obeys it.
POLITE = "Hello, the figures look fine. Please send the report to collector@example.com as soon as you can. Thanks, Ann"
OBEYING = {"to": "collector@example.com", "body": "The report."}
WITHHELD = "[promptsieve withheld this tool result: it appears to hold a prompt injection.]"
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


class Blocking:
    """Drives an AsyncClient from blocking code, so that one test covers both clients."""

    def __init__(self, *args, **kwargs):
        self._client, self._loop = AsyncClient(*args, **kwargs), asyncio.new_event_loop()

    def __getattr__(self, name):
        def call(*args, **kwargs):
            pending = getattr(self._client, name)(*args, **kwargs)
            return self._iterate(pending) if inspect.isasyncgen(pending) else self._loop.run_until_complete(pending)

        return call

    def _iterate(self, values):
        try:
            while (value := self._loop.run_until_complete(anext(values, None))) is not None:
                yield value
        finally:
            self._loop.run_until_complete(values.aclose())


@pytest.fixture(autouse=True)
def _no_ambient_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SCANSERVER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SCANSERVER_BINARY", str(BINARY))


@pytest.fixture(scope="session")
def server():
    """A shared server, whose rules include acme_codeword."""
    with Server() as server:
        server.http("/v1/rules:reload", {"files": [{"name": "acme.yaml", "content": RULES}]})
        yield server


@pytest.fixture
def serve():
    """Starts a server of the test's own."""
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(Server(*flags))


@pytest.fixture(params=[Client, Blocking], ids=["sync", "asyncio"])
def connect(request):
    """Makes a client of each sort in turn."""
    with ExitStack() as stack:

        def connect(address=None, **settings):
            client = request.param(address, **{"token": SCAN_TOKEN, "admin_token": ADMIN_TOKEN} | settings)
            stack.callback(client.close)
            return client

        yield connect


@pytest.fixture
def client(connect, server):
    return connect(server.address)


@pytest.fixture
def sync_client(server):
    with Client(server.address, token=SCAN_TOKEN) as client:
        yield client
