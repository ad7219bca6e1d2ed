"""What the two clients share: settings, the choice of a replica, deadlines and retries."""

from __future__ import annotations

import itertools
import math
import random
import time
from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

import grpc
from opentelemetry import propagate

from . import _settings
from ._channel import Replica
from ._private import PrivateServer
from ._requests import Depth, GateOptions, Options
from ._settings import FilePath, Settings
from ._status import translate
from .errors import PromptsieveError, UnavailableError

if TYPE_CHECKING:
    from typing_extensions import Self

# The deadline of a stream whose size is not known. Other requests get a second more for each MiB.
STREAM_SECONDS = 3600.0
# Three years. A much later deadline overflows in gRPC, and has then passed at once.
_LONGEST_TIMEOUT = 1e8
_TIMEOUT, _RETRIES = 30.0, 4
_FIRST_DELAY, _LONGEST_DELAY = 0.1, 2.0
# A watch that lasted this long was connected, so its failure starts a new round of retries.
_SETTLED_SECONDS = 5.0


class Attempts:
    """The tries of one request: each replica in turn, then again after a growing delay."""

    def __init__(self, replicas: Sequence[Replica], first: int, token: str, timeout: float, retries: float) -> None:
        self._replicas, self._first, self._timeout, self._retries = replicas, first, timeout, retries
        self._failures = 0
        self._started = self._tried = time.monotonic()
        self.replica = replicas[first % len(replicas)]
        self.repeatable = not self.replica.address.unix  # Once its server has gone, a path may be anyone's.
        """If not, the request is sent again only when the server says that it did nothing."""
        headers = {"authorization": f"Bearer {token}"} if token else {}
        propagate.inject(headers)
        self.metadata = tuple(headers.items())

    def remaining(self) -> float:
        return min(self._started + self._timeout - time.monotonic(), _LONGEST_TIMEOUT)

    def send(self, method: Any, request: Any) -> Any:
        """Starts one try of a stub's method."""
        return method(request, timeout=self.remaining(), metadata=self.metadata)

    def error(self, failure: grpc.RpcError) -> PromptsieveError:
        return translate(failure, self.replica.address.target, expired=self.remaining() <= 0)

    def delay_after(self, failure: grpc.RpcError) -> float:
        """Moves to the next replica and returns the time to wait, or raises if there is no next try."""
        error = self.error(failure)
        if error.retry_after is None and not (self.repeatable and isinstance(error, UnavailableError)):
            raise error from failure
        self._failures += 1
        rounds, untried = divmod(self._failures, len(self._replicas))
        delay = 0.0
        if not untried:
            backoff = min(math.ldexp(_FIRST_DELAY, min(rounds - 1, 10)), _LONGEST_DELAY)
            delay = max(backoff, error.retry_after or 0) * random.uniform(1, 1.25)
        if rounds > self._retries or delay >= self.remaining():
            raise error from failure
        self.replica = self._replicas[(self._first + self._failures) % len(self._replicas)]
        self._tried = time.monotonic() + delay
        return delay

    def resume_after(self, failure: grpc.RpcError, progressed: bool) -> float:
        """As ``delay_after``, for a stream that may run for ever: only failures in a row count."""
        if progressed or time.monotonic() - self._tried > _SETTLED_SECONDS:
            self._failures, self._started = 0, time.monotonic()
        return self.delay_after(failure)


def is_outage(failure: grpc.RpcError) -> bool:
    """Reports whether a ping found nobody. Any other answer, even a refusal, shows a live replica."""
    return failure.code() == grpc.StatusCode.UNAVAILABLE


class BaseClient:
    """A client's settings, and its channels, which open on first use."""

    _api: ModuleType

    def __init__(
        self,
        address: str | Sequence[str] | None = None,
        *,
        token: str | None = None,
        admin_token: str | None = None,
        tls: bool | None = None,
        ca_cert: FilePath | None = None,
        client_cert: FilePath | None = None,
        client_key: FilePath | None = None,
        timeout: float = _TIMEOUT,
        retries: int = _RETRIES,
    ) -> None:
        """Reads the settings. It does not connect.

        Args:
            address: ``HOST:PORT``, or several to take in turn. Default: SCANSERVER_SERVER, or 127.0.0.1:50051.
            token: The scan token. Default: SCANSERVER_SCAN_TOKEN.
            admin_token: For ``reload_rules``. Default: SCANSERVER_ADMIN_TOKEN, or ``token``.
            tls: Default: on, except to loopback. SCANSERVER_TLS or a certificate turns it on,
                and SCANSERVER_PLAINTEXT off.
            ca_cert: A PEM file of the authorities to trust. Default: SCANSERVER_CA_CERT.
            client_cert: A PEM file for mutual TLS. Default: SCANSERVER_CLIENT_CERT.
            client_key: Its key. Default: SCANSERVER_CLIENT_KEY.
            timeout: Seconds that a request may take, retries included, plus one for each MiB sent.
            retries: How many more times to try each address, where that is safe.
        """
        ca = _settings.pem(ca_cert, "SCANSERVER_CA_CERT")
        cert = _settings.pem(client_cert, "SCANSERVER_CLIENT_CERT")
        key = _settings.pem(client_key, "SCANSERVER_CLIENT_KEY")
        if bool(cert) != bool(key):
            raise ValueError("client_cert and client_key must be given together")
        scan = _settings.token(token, "SCANSERVER_SCAN_TOKEN")
        admin = _settings.token(admin_token, "SCANSERVER_ADMIN_TOKEN")
        addresses = _settings.addresses(address, tls, ca, cert, key)
        self.__setstate__(Settings(addresses, scan or admin, admin or scan, timeout, retries))

    @classmethod
    def _with_settings(cls, settings: Settings) -> Self:
        client = cls.__new__(cls)
        client.__setstate__(settings)
        return client

    @classmethod
    def _of_private(cls, server: PrivateServer, depth: Depth = "full", timeout: float = _TIMEOUT) -> Self:
        Options(depth=depth)  # Refuses a misspelt one now.
        return cls._with_settings(Settings((), "", "", timeout, _RETRIES, depth, server))

    def __getstate__(self) -> Settings:
        return self._settings

    def __setstate__(self, settings: Settings) -> None:
        self._settings = settings
        self._replicas: dict[object, list[Replica]] = {}
        self._turns = itertools.count(random.randrange(len(settings.addresses) or 1))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({','.join(a.target for a in self._settings.addresses) or 'local'!r})"

    def _owner(self) -> object:
        """Returns what a channel is tied to: a process, or an event loop."""
        raise NotImplementedError

    def _options(self, options: GateOptions, **others: Any) -> Options:
        return Options(**{"depth": self._settings.depth, **others, **options})

    def _attempts(
        self, timeout: float | None, size: int = 0, *, admin: bool = False, patient: bool = False
    ) -> Attempts:
        settings, owner = self._settings, self._owner()
        replicas = self._replicas.get(owner)
        if settings.private:
            address = settings.private.address()
            if replicas is None or replicas[0].address is not address:
                replicas = self._replicas[owner] = [Replica(self._api, address)]
        elif replicas is None:
            replicas = self._replicas.setdefault(owner, [Replica(self._api, a) for a in settings.addresses])
        return Attempts(
            replicas,
            next(self._turns),
            settings.admin_token if admin else settings.scan_token,
            settings.timeout + size / (1 << 20) if timeout is None else timeout,
            math.inf if patient else settings.retries,
        )

    def _release(self) -> list[Replica]:
        return self._replicas.pop(self._owner(), [])
