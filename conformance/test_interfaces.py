"""Every interface gives the same findings for cases.json.

A case pins at most its verdict and some rule ids. All else is compared with HTTP's answer, so retuning the
rules or the models leaves this test alone. With a server of another build, set SCANSERVER_BINARY.
"""

import asyncio
import base64
import dataclasses
import json
import subprocess
from pathlib import Path

import pytest
from google.protobuf.json_format import ParseDict
from scanserver import ROOT, SCAN_TOKEN

from promptsieve import AsyncClient, Client
from promptsieve.v1.scanner_pb2 import FieldResult

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())
for case in CASES:
    if before := case.pop("before", None):
        case["text"] = before["text"] * before["times"] + case["text"]


def utf8(content):
    """What a user of the bare API would send: a lone surrogate has no UTF-8, and is replaced."""
    if isinstance(content, bytes):
        return content
    return content.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def request(case):
    field = {"text": utf8(case["text"]).decode()} if "text" in case else {"data": case["base64"]}
    field |= {key: f"{key}_{case[key]}".upper() for key in ("kind", "format") if key in case}
    options = {key: case[key] for key in ("sanitize", "redact", "includeWeak") if key in case}
    options["depth"] = f"DEPTH_{case.get('depth', 'full')}".upper()
    return {"fields": [field | {"name": case.get("name", "")}], "options": options}


def message(result, short_names=False):
    """Returns any interface's result as the API's message, with the sanitised form in bytes."""
    if short_names:
        for part in (result, *result["findings"]):
            part |= {key: f"{key}_{part[key]}".upper() for key in ("verdict", "severity") if key in part}
    parsed = ParseDict(result, FieldResult(), ignore_unknown_fields=short_names)
    parsed.sanitized_data = parsed.sanitized_data or parsed.sanitized_text.encode()
    return parsed


def from_python(result, content):
    fields = json.loads(json.dumps(dataclasses.asdict(dataclasses.replace(result, sanitized_data=None))))
    for span in (finding["span"] for finding in fields["findings"]):
        start, found = len(utf8(content[: span["start"]])), utf8(content[span["start"] : span["end"]])
        span |= {"start": start, "end": start + len(found)}
    fields["sanitized_data"] = result.sanitized_data and base64.b64encode(result.sanitized_data).decode()
    return message({key: value for key, value in fields.items() if value is not None}, short_names=True)


def python(server, case):
    content = case["text"] if "text" in case else base64.b64decode(case["base64"])
    options = {key: case[key] for key in ("name", "kind", "format", "depth", "sanitize", "redact") if key in case}
    options["include_weak"] = case.get("includeWeak", False)
    pieces = [content[i * len(content) // 3 : (i + 1) * len(content) // 3] for i in range(3)]

    async def awaited():
        async with AsyncClient(server.address, token=SCAN_TOKEN) as client:
            return await client.scan(content, **options), await client.scan_stream(pieces, **options)

    with Client(server.address, token=SCAN_TOKEN) as client:
        pairs = [(client.scan(content, **options), client.scan_stream(pieces, **options)), asyncio.run(awaited())]
    return [r for whole, streamed in pairs for r in (from_python(whole, content), from_python(streamed, utf8(content)))]


@pytest.fixture(scope="module")
def answers(server):
    """For each case and interface, the results of a single call and of a stream."""

    def through(command, inputs, short_names=False):
        lines = "".join(json.dumps(value) + "\n" for value in inputs).encode()
        output = subprocess.check_output(command, input=lines, cwd=ROOT, env=server.environment())
        return [[message(result, short_names) for result in json.loads(line)] for line in output.splitlines()]

    go = through(["go", "run", "./conformance/goclient"], map(request, CASES))
    typescript = through(["node", "clients/ts/test/conformance.js"], CASES, short_names=True)
    return {
        case["id"]: {"Go": from_go, "TypeScript": from_typescript, "Python": python(server, case)}
        for case, from_go, from_typescript in zip(CASES, go, typescript, strict=True)
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_interfaces_agree(server, answers, case):
    (result,) = server.http("/v1/scan", request(case))["results"]
    if "verdict" in case:
        assert result["verdict"] == f"VERDICT_{case['verdict']}".upper()
    expected = message(result)
    assert {finding.rule_id for finding in expected.findings} >= set(case.get("rules", []))
    for interface, results in answers[case["id"]].items():
        assert results == [expected] * len(results), interface
