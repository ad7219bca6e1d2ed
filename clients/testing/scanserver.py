"""Runs the real ``bin/scanserver`` for tests and benchmarks."""

from __future__ import annotations

import json
import os
import queue
import subprocess
import tempfile
import threading
import urllib.request
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("SCANSERVER_BINARY") or ROOT / "bin" / "scanserver")
SCAN_TOKEN, ADMIN_TOKEN = "scan-token-for-tests", "admin-token-for-tests"


class Server:
    """A server on free loopback ports, with its own data folder."""

    def __init__(self, *flags: str) -> None:
        self._flags, self._data = flags, tempfile.TemporaryDirectory()
        self.address = self.http_address = "127.0.0.1:0"
        self.start()

    def start(self) -> None:
        """Starts it, on the gRPC port and the data that it had before."""
        command = [str(BINARY), "serve", "--grpc-addr", self.address, "--http-addr", "127.0.0.1:0"]
        command += ["--data-dir", self._data.name, "--scan-token", SCAN_TOKEN, "--admin-token", ADMIN_TOKEN]
        self._process = subprocess.Popen([*command, *self._flags], stderr=subprocess.PIPE, env={}, text=True)
        self._log: queue.Queue[str] = queue.Queue()
        threading.Thread(target=_copy_lines, args=(self._process, self._log), daemon=True).start()
        serving = json.loads(self.await_log('"serving"'))
        self.address, self.http_address = serving["grpc_addr"], serving["http_addr"]

    def await_log(self, text: str) -> str:
        """Returns the next line of the log that holds ``text``."""
        seen = []
        while line := self._log.get(timeout=60):
            if text in line:
                return line
            seen.append(line)
        raise RuntimeError("the server exited:\n" + "".join(seen))

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def environment(self) -> dict[str, str]:
        """Returns an environment in which a client with no arguments finds this server."""
        others = {name: value for name, value in os.environ.items() if not name.startswith("SCANSERVER_")}
        tokens = {"SCANSERVER_SCAN_TOKEN": SCAN_TOKEN, "SCANSERVER_ADMIN_TOKEN": ADMIN_TOKEN}
        return others | tokens | {"SCANSERVER_SERVER": self.address}

    def http(self, path: str, body: object = None) -> Any:
        """Calls the JSON API as the administrator."""
        return call(self.http_address, ADMIN_TOKEN, path, body)

    def decide(self, entry_id: str, decision: str) -> None:
        self.http(f"/v1/entries/{entry_id}:decide", {"decision": f"DECISION_{decision.upper()}"})

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._data.cleanup()


def call(address: str, token: str, path: str, body: object = None) -> Any:
    """Calls the JSON API of any server."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
    request = urllib.request.Request(f"http://{address}{path}", data, headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)


def _copy_lines(process: subprocess.Popen[str], log: queue.Queue[str]) -> None:
    assert process.stderr is not None
    with process.stderr:
        for line in process.stderr:
            log.put(line)
    log.put("")
