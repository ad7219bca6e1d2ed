"""Where to connect and how, from arguments or the environment."""

from __future__ import annotations

import ipaddress
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from ._private import PrivateServer
    from ._requests import Depth

FilePath: TypeAlias = str | os.PathLike[str]

DEFAULT_ADDRESS = "127.0.0.1:50051"
_ADDRESS = re.compile(r"(?P<host>[\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>\d{1,5})")


@dataclass(frozen=True, slots=True)
class Address:
    """One ``HOST:PORT``, whose host may resolve to several replicas, or the path of a ``unix`` socket."""

    target: str
    tls: bool
    ca_cert: bytes | None = field(default=None, repr=False)
    client_cert: bytes | None = field(default=None, repr=False)
    client_key: bytes | None = field(default=None, repr=False)
    unix: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    """All that a client needs to connect. It is what a pickled client carries, secrets included."""

    addresses: tuple[Address, ...]
    scan_token: str = field(repr=False)
    admin_token: str = field(repr=False)
    timeout: float
    retries: int
    depth: Depth = "full"
    private: PrivateServer | None = None
    """The server of ``local()``, which stands in for ``addresses``."""

    def __post_init__(self) -> None:
        if not self.timeout > 0 or self.retries < 0:
            raise ValueError("timeout must be above 0, and retries at least 0")


def addresses(
    given: str | Sequence[str] | None, tls: bool | None, ca: bytes | None, cert: bytes | None, key: bytes | None
) -> tuple[Address, ...]:
    given = given if given is not None else os.environ.get("SCANSERVER_SERVER") or DEFAULT_ADDRESS
    if tls is None:
        tls = True if ca or cert or _flag("SCANSERVER_TLS") else False if _flag("SCANSERVER_PLAINTEXT") else None
    parsed = []
    for address in given.split(",") if isinstance(given, str) else given or [""]:
        match = _ADDRESS.fullmatch(address.strip())
        if not match or not 0 < int(match["port"]) < 1 << 16:
            raise ValueError(f"the address must be the server's gRPC HOST:PORT, as in {DEFAULT_ADDRESS}: {address!r}")
        parsed.append(Address(match[0], not _is_loopback(match["host"]) if tls is None else tls, ca, cert, key))
    return tuple(parsed)


def rules_folder(given: FilePath | None) -> str | None:
    """Returns an absolute path, so that a restart finds the folder wherever the process has moved."""
    if given is not None and not os.fspath(given):
        raise ValueError("rules is empty: give a folder, or None for the built-in rules alone")
    return None if given is None else os.path.abspath(given)


def token(given: str | None, variable: str) -> str:
    value = (given if given is not None else os.environ.get(variable, "")).strip()
    if not (value.isascii() and value.isprintable()):
        raise ValueError(f"a token must be printable ASCII: check the argument, or {variable}")
    return value


def pem(given: FilePath | None, variable: str) -> bytes | None:
    path = given or os.environ.get(variable)
    return Path(path).read_bytes() if path else None


def _flag(variable: str) -> bool:
    return os.environ.get(variable, "").strip().lower() in ("1", "true", "yes")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
