"""Runs ``scanserver private`` for ``local()``. docs/private.md has that command's contract."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import json
import logging
import os
import shutil
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import grpc

from ._channel import Replica
from ._settings import Address, FilePath
from ._status import translate
from .errors import PromptsieveError
from .v1.scanner_pb2 import ReloadRulesRequest

_log = logging.getLogger("promptsieve")

_PROGRAM = "scanserver.exe" if sys.platform == "win32" else "scanserver"
_START_SECONDS, _STOP_SECONDS = 60.0, 5.0


def find_binary(given: FilePath | None = None) -> str:
    """Returns the absolute path of the program: the one given, this package's own, or the one on the path."""
    if given := given or os.environ.get("SCANSERVER_BINARY"):
        found = shutil.which(os.fspath(given))
        if not found:
            raise PromptsieveError(f"{given} is not a program: check binary=, or SCANSERVER_BINARY")
    elif not (found := _installed_binary() or shutil.which(_PROGRAM)):
        raise PromptsieveError(
            "scanserver was not found, as this copy of promptsieve was built without it. Install a wheel from "
            "`make dist`, or install Go and then promptsieve again with no cache, or set SCANSERVER_BINARY."
        )
    return os.path.abspath(found)


@functools.cache
def _installed_binary() -> str | None:
    """Asks the installer's record, because a virtual environment need not be on the path."""
    site = Path(__file__).parents[1]
    for package in importlib.metadata.distributions(name="promptsieve", path=[str(site)]):
        recorded = (line.partition(",")[0] for line in (package.read_text("RECORD") or "").splitlines())
        for name in recorded:
            if os.path.basename(name) == _PROGRAM:
                # Under --target, pip records where the file would otherwise have gone.
                places = (site / "bin" / _PROGRAM, site / name)
                return next((str(place) for place in places if place.is_file()), None)
    return None


class PrivateServer:
    """A server of this process's own. It starts when it is needed, and so again after a stop, a crash or a fork."""

    def __init__(self, binary: str, rules: str | None, pushed: bytes = b"") -> None:
        self._binary, self._rules = binary, rules
        self._pushed = pushed  # An encoded ReloadRulesRequest: a new process must not judge by fewer rules.
        self._lock = threading.Lock()
        self._process: _Process | None = None
        _servers.add(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # A pool unpickles a client for each task, and must not start a server for each.
        return shared, (self._binary, self._rules, self._pushed)

    def address(self) -> Address:
        """Returns the address of a running server."""
        with self._lock:
            if self._process is None or not self._process.is_running():
                self._stop()
                self._process = _Process(self._binary, self._rules, self._pushed)
            return self._process.address

    def remember(self, request: ReloadRulesRequest) -> None:
        """Notes a reload that succeeded."""
        if not request.dry_run and (request.files or request.clear_pushed):
            self._pushed = request.SerializeToString()

    def stop(self) -> None:
        """Stops the server if it runs, and waits until it has gone."""
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        if self._process is not None:
            self._process.stop()
            self._process = None

    def _leave_to_parent(self) -> None:
        self._lock = threading.Lock()
        if self._process is not None:
            self._process.disown()
            self._process = None


@functools.cache
def shared(binary: str, rules: str | None = None, pushed: bytes = b"") -> PrivateServer:
    """Returns the one server with these settings that lasts as long as this process."""
    return PrivateServer(binary, rules, pushed)


_servers: weakref.WeakSet[PrivateServer] = weakref.WeakSet()


def _after_fork() -> None:
    for server in _servers:
        server._leave_to_parent()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)


class _Process:
    """One run of the program. It is stopped at the latest when this object is collected, or Python exits."""

    def __init__(self, binary: str, rules: str | None, pushed: bytes) -> None:
        try:
            self._popen = popen = subprocess.Popen(
                [binary, "private", *([f"--rules={rules}"] if rules else [])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,  # A buffer has a lock, which a fork could copy while it is held.
                start_new_session=True,  # What kills our whole group must leave it to clear up.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise PromptsieveError(f"{binary} could not be started: {error}") from error
        assert popen.stdin and popen.stdout
        self._pipes = popen.stdin, popen.stdout
        sockets: list[str] = []
        self.stop = weakref.finalize(self, _stop, popen, popen.stdin, sockets)
        try:
            channel = _await_channel(popen, popen.stdout, binary)
            threading.Thread(target=_forward_log, args=(popen.stdout,), name="promptsieve-log", daemon=True).start()
            if "socket" in channel:
                sockets.append(channel["socket"])
                self.address = Address(channel["socket"], tls=False, unix=True)
            else:
                cert, key = channel["certificate"].encode(), channel["key"].encode()
                self.address = Address(channel["address"], tls=True, ca_cert=cert, client_cert=cert, client_key=key)
            if pushed:
                _push(self.address, pushed)
        except BaseException:
            self.stop()
            popen.stdout.close()
            raise

    def is_running(self) -> bool:
        return self.stop.alive and self._popen.poll() is None

    def disown(self) -> None:
        """Lets go of the parent's server in a forked child, whose copy of the pipe would keep it alive."""
        self.stop.detach()
        self._popen.returncode = 0
        for pipe in self._pipes:
            pipe.close()


def _lines(pipe: IO[bytes]) -> Iterator[str]:
    return (line.decode(errors="replace").rstrip() for line in pipe)


def _await_channel(popen: subprocess.Popen[bytes], output: IO[bytes], binary: str) -> dict[str, str]:
    deadline = threading.Timer(_START_SECONDS, popen.kill)
    deadline.daemon = True
    deadline.start()
    said = []
    try:
        for line in _lines(output):
            if line.startswith(('{"socket":', '{"address":')):
                return dict(json.loads(line))
            said.append(line)
        why = "\n".join(said) or f"it said nothing, and its exit status was {popen.wait()}"
    finally:
        deadline.cancel()
    raise PromptsieveError(f"{binary} did not start: {why}")


def _forward_log(output: IO[bytes]) -> None:
    with output, contextlib.suppress(ValueError):  # The pipe was closed here.
        for line in _lines(output):
            _log.warning("scanserver: %s", line)


def _push(address: Address, request: bytes) -> None:
    replica = Replica(grpc, address)
    with replica.channel:
        try:
            replica.scanner.ReloadRules(ReloadRulesRequest.FromString(request), timeout=_START_SECONDS)
        except grpc.RpcError as failure:
            raise translate(failure, address.target) from failure


def _stop(popen: subprocess.Popen[bytes], stdin: IO[bytes], sockets: list[str]) -> None:
    if popen.poll() is None:
        with contextlib.suppress(OSError):  # It has only just died.
            stdin.write(b"\n")
    stdin.close()
    try:
        popen.wait(_STOP_SECONDS)
    except subprocess.TimeoutExpired:
        popen.kill()
        popen.wait()
    for socket in sockets if popen.returncode else ():  # It had no chance to do this itself.
        with contextlib.suppress(OSError):
            os.unlink(socket)
            os.rmdir(os.path.dirname(socket))
