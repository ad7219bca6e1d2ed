import multiprocessing
import pickle
import socket
import subprocess
import sys

import pytest
from harness import ATTACK, CLEAN, RULES
from opentelemetry.sdk.trace import TracerProvider
from scanserver import ROOT, SCAN_TOKEN

from promptsieve import AsyncClient, AuthError, Client, DeadlineError, LimitError, UnavailableError


def test_an_outage_is_an_error_from_every_method(connect, serve):
    server = serve()
    server.kill()
    client = connect(server.address, retries=0)
    for call in (
        lambda: client.scan(CLEAN),
        lambda: client.scan_fields({"a": CLEAN}),
        lambda: list(client.scan_many([CLEAN])),
        lambda: client.scan_stream([CLEAN]),
        lambda: client.gate("site", "https://example.com/", CLEAN),
        lambda: list(client.watch_decisions("site", follow=False)),
        client.reload_rules,
    ):
        with pytest.raises(UnavailableError, match=server.address):
            call()


def test_a_silent_server_meets_the_default_deadline(connect):
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(DeadlineError, match="timeout="):
        connect(f"127.0.0.1:{silent.getsockname()[1]}", timeout=0.2).scan(CLEAN)


def test_tokens(connect, server):
    with pytest.raises(AuthError, match="SCANSERVER_SCAN_TOKEN") as refused:
        connect(server.address, token="wrong").scan(CLEAN)
    assert refused.value.reason == "TOKEN_UNKNOWN"
    with pytest.raises(AuthError) as refused:
        connect(server.address, admin_token=None).reload_rules()
    assert refused.value.reason == "ADMIN_REQUIRED"


def test_settings_from_the_environment(connect, server, monkeypatch):
    monkeypatch.setenv("SCANSERVER_SERVER", server.address.replace("127.0.0.1", "localhost"))
    monkeypatch.setenv("SCANSERVER_SCAN_TOKEN", f"{SCAN_TOKEN}\n")
    assert connect(token=None, admin_token=None).scan(CLEAN).safe


@pytest.mark.parametrize("address", ["", "localhost", "http://localhost:8080", "localhost:0", "a:1,", []])
def test_a_bad_address_is_refused_at_once(address):
    with pytest.raises(ValueError, match="HOST:PORT"):
        Client(address)


def test_tls_is_the_default_off_loopback():
    addresses = Client("localhost:1, [::1]:1, 127.0.0.2:1, scanner.example.com:1")._settings.addresses
    assert [address.tls for address in addresses] == [False, False, False, True]


def test_mutual_tls(connect, serve, tmp_path):
    subprocess.run([ROOT / "clients/testing/certificate.sh", tmp_path], check=True, capture_output=True)
    cert, key = str(tmp_path / "cert.pem"), str(tmp_path / "key.pem")
    address = serve("--tls-cert", cert, "--tls-key", key, "--tls-client-ca", cert).address
    assert connect(address, ca_cert=cert, client_cert=cert, client_key=key).scan(CLEAN).safe
    for settings in ({}, {"ca_cert": cert}, {"client_cert": cert, "client_key": key}):
        with pytest.raises(UnavailableError, match="TLS"):
            connect(address, retries=0, **settings).scan(CLEAN)


def test_replicas_take_turns_and_one_may_die(connect, serve):
    first, second = serve(), serve()
    connect(first.address).reload_rules({"acme.yaml": RULES})
    client = connect([first.address, second.address], retries=0)
    versions = [client.scan(CLEAN).ruleset_version for _ in range(4)]
    assert versions[0] == versions[2] != versions[1] == versions[3]
    first.kill()
    for call in (lambda: client.scan(ATTACK), lambda: client.scan_stream(iter([ATTACK]))):
        assert [call().verdict for _ in range(4)] == ["block"] * 4


def test_a_rate_limit_is_waited_out_unless_the_deadline_is_nearer(connect, serve):
    client = connect(serve("--rate-limit", "10", "--rate-burst", "1").address)
    assert all(client.scan(CLEAN).safe for _ in range(3))
    client = connect(serve("--rate-limit", "0.001", "--rate-burst", "1").address)
    client.scan(CLEAN)
    with pytest.raises(LimitError) as refused:
        client.scan(CLEAN)
    assert (refused.value.reason, refused.value.retry_after > 30) == ("RATE_LIMITED", True)


def test_the_trace_reaches_the_server(connect, serve):
    server = serve("--log-level", "debug")
    client = connect(server.address)
    for call in (lambda: client.scan(CLEAN), lambda: list(client.scan_many([CLEAN]))):
        with TracerProvider().get_tracer("test").start_as_current_span("crawl") as span:
            call()
        assert "Scan" in server.await_log(f"{span.get_span_context().trace_id:032x}")


def test_a_used_client_can_be_pickled(sync_client):
    sync_client.scan(CLEAN)
    assert pickle.loads(pickle.dumps(sync_client)).scan(ATTACK).verdict == "block"
    assert repr(pickle.loads(pickle.dumps(AsyncClient("localhost:1", token="secret")))) == "AsyncClient('localhost:1')"


WORKERS = """
import multiprocessing, sys
from promptsieve import Client

client = Client()
client.scan(sys.argv[2])
with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
    print(*(result.verdict for result in pool.map(client.scan, sys.argv[2:])), client.scan(sys.argv[2]).verdict)
"""


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_worker_processes(server, method):
    command = [sys.executable, "-c", WORKERS, method, CLEAN, ATTACK]
    output = subprocess.check_output(command, env=server.environment(), text=True, timeout=60)
    assert output.split() == ["clean", "block", "clean"]
