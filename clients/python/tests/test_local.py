"""local(), against the real program."""

import asyncio
import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness import ATTACK, CLEAN, PHRASE, RULES

import promptsieve
from promptsieve import PromptsieveError, UnavailableError, guard_tool, local
from promptsieve._requests import Options
from promptsieve.v1.scanner_pb2 import DEPTH_FAST, DEPTH_FULL


@pytest.fixture
def temporary(monkeypatch):
    """The server's temporary folder, with a short path that needs quoting in a URI."""
    folder = Path(f"/tmp/sieve {os.getpid()}%41?é")
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    folder.rmdir()  # It fails if anything was left.


def process_of(client):
    return client._settings.private._process._popen


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_codeword(client):
    return "acme_codeword" in {finding.rule_id for finding in client.scan(f"It is the {PHRASE}.").findings}


def test_it_scans_and_stops_and_ignores_the_settings_of_other_servers(temporary, monkeypatch):
    monkeypatch.setenv("SCANSERVER_SERVER", "not an address")
    monkeypatch.setenv("SCANSERVER_TLS", "true")
    with local() as client:
        assert (client.scan(ATTACK).verdict, client.scan_stream([CLEAN]).verdict) == ("block", "clean")
        assert len(list(temporary.iterdir())) == 1
        with pytest.raises(PromptsieveError, match="no gate"):
            client.gate("museum", "https://example.com/", CLEAN)
        process = process_of(client)
    assert process.returncode == 0


def test_asyncio(temporary):
    async def main():
        async with await promptsieve.aio.local() as client:
            return await client.scan(ATTACK), process_of(client)

    result, process = asyncio.run(main())
    assert (result.verdict, process.returncode) == ("block", 0)


def test_it_stops_when_its_client_is_collected(temporary):
    process = process_of(local())
    gc.collect()
    assert process.returncode == 0


def test_without_room_for_a_socket_it_uses_tls(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "missing"))
    with local() as client:
        assert client._settings.private.address().tls
        assert client.scan(ATTACK).verdict == "block"


def test_rules_and_depth(tmp_path, monkeypatch):
    (tmp_path / "acme.yaml").write_text(RULES)
    monkeypatch.chdir(tmp_path)
    with local(rules=".", depth="fast") as client:
        monkeypatch.chdir("/")
        client.close()
        assert has_codeword(client)
        depths, build = [], Options.scan
        monkeypatch.setattr(Options, "scan", lambda self, items: depths.append(self.wire.depth) or build(self, items))
        assert not client.scan(ATTACK).safe
        assert not guard_tool(lambda: ATTACK, client=client, scan_arguments=False)().startswith("Ignore")
        assert not client.scan(ATTACK, depth="full").safe
        assert depths == [DEPTH_FAST, DEPTH_FAST, DEPTH_FULL]


def test_after_a_crash_it_starts_again_with_the_pushed_rules(temporary):
    with local() as client:
        client.reload_rules({"acme.yaml": RULES})
        process_of(client).kill()
        process_of(client).wait()
        assert has_codeword(client)


def test_a_crash_during_a_call_is_an_error():
    with local() as client:

        def pieces():
            yield CLEAN
            process_of(client).kill()
            process_of(client).wait()
            yield CLEAN

        with pytest.raises(UnavailableError):
            client.scan_stream(pieces())


def test_a_copy_has_a_server_of_its_own():
    with local() as client:
        client.reload_rules({"acme.yaml": RULES})
        first, second = (pickle.loads(pickle.dumps(client)) for _ in range(2))
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            assert [r.verdict for r in pool.map(client.scan, [CLEAN, ATTACK])] == ["clean", "block"]
    with first:
        assert has_codeword(first)
        assert process_of(first) is process_of(second)


PARENT = """
import os, sys, promptsieve
client = promptsieve.local()
if os.fork() == 0:
    os.setsid()
    print(client.scan("Hello.").verdict, flush=True)
    client.close()
    print("closed", flush=True)
    sys.stdin.read()
    os._exit(0)
sys.stdin.read()
"""


def test_it_goes_with_a_killed_parent_whose_child_lives_on(temporary):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes, text=True, start_new_session=True) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == ["clean\n", "closed\n"]
        assert len(list(temporary.iterdir())) == 1
        os.killpg(parent.pid, signal.SIGKILL)
        until(lambda: not list(temporary.iterdir()))


def test_bad_settings_are_clear_errors(temporary, tmp_path, monkeypatch):
    (tmp_path / "bad.yaml").write_text("rules:\n  - id: 7 days\n")
    for settings, error, message in [
        ({"rules": tmp_path}, PromptsieveError, "bad.yaml"),
        ({"rules": tmp_path / "missing"}, PromptsieveError, "missing"),
        ({"rules": ""}, ValueError, "rules is empty"),
        ({"depth": "deep"}, ValueError, "depth must be"),
        ({"timeout": 0}, ValueError, "timeout must be"),
        ({"binary": tmp_path / "bad.yaml"}, PromptsieveError, "is not a program"),
        ({"binary": "false"}, PromptsieveError, "exit status was 1"),
    ]:
        with pytest.raises(error, match=message):
            local(**settings)
    monkeypatch.delenv("SCANSERVER_BINARY")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PromptsieveError, match="scanserver was not found"):
        local()
