"""Where to connect and how, from arguments or the environment."""

from __future__ import annotations

import ipaddress
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

FilePath: TypeAlias = str | os.PathLike[str]

DEFAULT_ADDRESS = "127.0.0.1:50051"
_ADDRESS = re.compile(r"(?P<host>[\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>\d{1,5})")


@dataclass(frozen=True, slots=True)
class Address:
    """One ``HOST:PORT``. The host may resolve to several replicas."""

    target: str
    tls: bool


@dataclass(frozen=True, slots=True)
class Settings:
    """All that a client needs to connect. It is what a pickled client carries, secrets included."""

    addresses: tuple[Address, ...]
    scan_token: str = field(repr=False)
    admin_token: str = field(repr=False)
    ca_cert: bytes | None = field(repr=False)
    client_cert: bytes | None = field(repr=False)
    client_key: bytes | None = field(repr=False)
    timeout: float
    retries: int


def addresses(given: str | Sequence[str] | None, tls: bool | None, has_certs: bool) -> tuple[Address, ...]:
    given = given if given is not None else os.environ.get("SCANSERVER_SERVER") or DEFAULT_ADDRESS
    if tls is None:
        tls = True if has_certs or _flag("SCANSERVER_TLS") else False if _flag("SCANSERVER_PLAINTEXT") else None
    parsed = []
    for address in given.split(",") if isinstance(given, str) else given or [""]:
        match = _ADDRESS.fullmatch(address.strip())
        if not match or not 0 < int(match["port"]) < 1 << 16:
            raise ValueError(f"the address must be the server's gRPC HOST:PORT, as in {DEFAULT_ADDRESS}: {address!r}")
        parsed.append(Address(match[0], not _is_loopback(match["host"]) if tls is None else tls))
    return tuple(parsed)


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
