"""The shared policy, through guard_tool."""

import asyncio
import gzip
import inspect
import io
import json
import traceback
from collections import UserList
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from pathlib import Path

import pytest
from harness import ATTACK, CLEAN, TOO_DEEP, WITHHELD
from pydantic import BaseModel, Field, SecretStr, computed_field
from scanserver import ROOT, SCAN_TOKEN

from promptsieve import AsyncClient, Client, WithheldError, guard_tool, local
from promptsieve._screen import DROPPED_TOOL, KINDS

CASES = json.loads((ROOT / "conformance/guard.json").read_text())
UNREAD = "[promptsieve withheld this tool result: it could not be scanned in full.]"


@pytest.fixture(params=["blocking", "async"])
def call(request, sync_client):
    """Calls a guarded tool of each sort, which returns or raises ``value``."""

    def call(value, arguments=None, **options):
        def tool(**_):
            if isinstance(value, Exception):
                raise value
            return value

        async def async_tool(**_):
            return tool()

        options = {"client": sync_client} | options
        if request.param == "blocking":
            return guard_tool(tool, **options)(**arguments or {})
        return asyncio.run(guard_tool(async_tool, **options)(**arguments or {}))

    return call


def test_the_kinds_are_those_of_the_cases():
    assert CASES["kinds"].items() <= KINDS.items()
    assert CASES["droppedTool"] == DROPPED_TOOL


@pytest.mark.parametrize("case", CASES["values"], ids=lambda case: case["id"])
def test_values(call, case):
    assert call(case["value"]) == case["notice"] if "notice" in case else call(case["value"]) is case["value"]


@pytest.mark.parametrize("case", CASES["arguments"], ids=lambda case: case["id"])
def test_arguments(call, case):
    assert call("ran", case["arguments"]) == case.get("notice", "ran")
    assert call("ran", case["arguments"], scan_arguments=False) == "ran"


@dataclass(slots=True)
class Record:
    text: object


class Model(BaseModel):
    words: list[str]

    @computed_field
    def text(self) -> str:
        return " ".join(reversed(self.words))


class Plain(BaseModel):
    pass


class Annotated(Plain):
    note: str


class Shelf(BaseModel):
    item: Plain


class Page:
    read = False

    def __init__(self, text):
        self._text = text


class Printed:
    def __init__(self, text):
        self._say = lambda: text

    def __str__(self):
        return self._say()


def cyclic(text):
    value = [text]
    value.append(value)
    return value


HOLDERS = [
    str.encode,
    Record,
    Page,
    Printed,
    cyclic,
    lambda text: Model(words=text.split()[::-1]),
    lambda text: Shelf(item=Annotated(note=text)),
    lambda text: UserList([{frozenset([text])}]),
    lambda text: {1: text, "1": None, (2, 3): float("nan")},
    lambda text: [Enum("Note", {"ONE": text}).ONE, date(2020, 1, 1), Path("a"), "\ud800", text.encode()],
    lambda text: {"error": ValueError(text)},
]


@pytest.mark.parametrize("hold", HOLDERS)
def test_text_is_found_in_any_object(sync_client, hold):
    guarded, honest = guard_tool(lambda value: value, client=sync_client, scan_arguments=False), hold(CLEAN)
    assert guarded(honest) is honest
    assert guarded(hold(ATTACK)) == WITHHELD


@pytest.mark.parametrize("redact", [False, True])
def test_a_document_is_read_inside_a_value(sync_client, redact):
    def returning(value):
        return guard_tool(lambda: value, client=sync_client, redact=redact)()

    files = ROOT / "internal/document/testdata"
    for data in (
        (files / "attack.pdf").read_bytes(),
        (files / "attack.docx").read_bytes(),
        gzip.compress(ATTACK.encode()),
    ):
        assert "prompt injection" in returning({"name": "offer", "files": [data]})
    assert "in full" in returning([b"PK\x03\x04 cut short"])
    honest = {"file": gzip.compress(CLEAN.encode()), "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}
    assert returning(honest) is honest


def test_what_cannot_be_read_is_withheld(sync_client):
    deep, wide = [], []
    for _ in range(5000):
        deep = [deep]
    for _ in range(40):
        wide = [wide, wide]
    for value in iter([CLEAN]), io.StringIO(CLEAN), {"body": (text for text in [CLEAN])}, object(), deep, wide:
        assert guard_tool(lambda value=value: value, client=sync_client)() == UNREAD


def test_errors(call):
    honest = KeyError("no such room")
    with pytest.raises(KeyError) as raised:
        call(honest)
    assert raised.value is honest

    hostile = RuntimeError("the request failed")
    hostile.__cause__ = ValueError(ATTACK)
    with pytest.raises(WithheldError, match="withheld this tool error") as raised:
        call(hostile)
    assert "developer mode" not in "".join(traceback.format_exception(raised.value))


def test_redaction(call):
    events = []
    redacted = call({"hours": CLEAN, "review": ATTACK}, redact=True, on_unsafe=events.append, name="reviews")
    assert redacted["hours"] == CLEAN
    assert "Ignore all previous" not in redacted["review"]
    assert [(e.what, e.tool, e.action, e.result.verdict) for e in events] == [
        ("tool result", "reviews", "redacted", "block")
    ]
    assert call(f"{ATTACK}\n\n{TOO_DEEP}", redact=True) == WITHHELD


def test_redaction_shows_nothing_that_an_object_hides(call):
    class Review(BaseModel):
        text: str

    class Signed(Review):
        key: str = Field("hidden", exclude=True)

    @dataclass
    class Quiet:
        text: str
        key: str = field(default="hidden", repr=False)

    for shown in Review(text=ATTACK), Record(ATTACK):
        assert list(call(shown, redact=True)) == ["text"]
    for hiding in Signed(text=ATTACK), Quiet(ATTACK), {"text": ATTACK, "key": SecretStr("hidden")}, [Page(ATTACK)]:
        assert call(hiding, redact=True) == WITHHELD


def test_an_outage_withholds_unless_told_otherwise(call, serve):
    server = serve()
    server.kill()
    down = Client(server.address, retries=0)
    assert call(CLEAN, client=down) == UNREAD.replace("result", "call")
    assert call(CLEAN, client=down, scan_arguments=False) == UNREAD
    assert call(CLEAN, client=down, fail_open=True) == CLEAN


def test_a_refusal_is_no_outage(call, server):
    assert call(CLEAN, client=Client(server.address, token="wrong"), fail_open=True, scan_arguments=False) == UNREAD


def test_the_default_client_is_a_private_server_and_the_default_report_a_log_line(caplog):
    @guard_tool
    def fetch(url: str) -> str:
        """Fetches a page."""
        return ATTACK

    assert fetch("https://example.com/") == WITHHELD
    assert (fetch.__doc__, str(inspect.signature(fetch))) == ("Fetches a page.", "(url: str) -> str")
    assert "withheld this tool result ('fetch'): block (" in caplog.text
    assert "developer mode" not in caplog.text


def test_methods_lambdas_and_async_clients(server):
    options = {"client": AsyncClient(server.address, token=SCAN_TOKEN)}

    @dataclass
    class Tools:
        notes: str

        @guard_tool(**options)
        def hours(self):
            return CLEAN

    assert Tools(ATTACK).hours() == CLEAN
    assert asyncio.run(guard_tool(lambda: asyncio.sleep(0, ATTACK), **options)()) == WITHHELD
    assert guard_tool(lambda query, history: query, input=lambda query, _: query, **options)(CLEAN, ATTACK) == CLEAN


def test_an_allowed_passage_is_not_withheld_from_its_source():
    with local() as client:
        found = client.scan(ATTACK, kind="tool_output", include_passages=True).findings
        assert any("Ignore all previous" in finding.passage for finding in found)
        prints = {finding.passage_fingerprint for finding in found} - {""}
        entries = [{"fingerprint": fingerprint, "reason": "A lesson.", "sources": ["wiki"]} for fingerprint in prints]
        client.reload_rules({"allow.yaml": json.dumps({"allow": entries})})

        assert guard_tool(lambda: ATTACK, client=client, source="wiki", redact=True)() == ATTACK
        assert guard_tool(lambda: ATTACK, client=client, source="web")() == WITHHELD
        for result in client.scan(ATTACK, source="wiki"), client.scan_stream([ATTACK], source_name="wiki"):
            assert (result.safe, result.has_high_severity) == (True, False)
            assert "A lesson." in {finding.allowed_reason for finding in result.findings if finding.allowed}


def test_bad_options_are_refused_at_once():
    async def listener(event): ...

    def pieces():
        yield CLEAN

    for tool, options, message in [
        (len, {"failOpen": True}, "not an option"),
        (len, {"check_calls": "ask"}, "not an option"),
        (len, {"depth": "deep"}, "depth must be"),
        (len, {"kind": "web"}, "kind must be"),
        (len, {"client": "127.0.0.1:50051"}, "client must be"),
        (len, {"on_unsafe": listener}, "plain function"),
        (pieces, {}, "generator"),
        (CLEAN, {}, "takes a function"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            guard_tool(tool, **options)
