"""The channel to one address."""

from __future__ import annotations

import os
from types import ModuleType
from urllib.parse import quote

import grpc

from ._settings import Address
from .v1.quarantine_pb2_grpc import QuarantineServiceStub
from .v1.scanner_pb2_grpc import ScannerServiceStub

# The largest reply, or message of a stream. It has room for 25 KiB of findings in each of 10,000 fields.
_REPLY_BYTES = 256 << 20

_CHANNEL_OPTIONS = (
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.max_receive_message_length", _REPLY_BYTES),
    ("grpc.enable_http_proxy", 0),
    ("grpc.enable_retries", 0),  # Attempts does that, and the built-in layer slows every call.
    ("grpc.use_local_subchannel_pool", 1),
    # Shorter than the default retries take, so the first call after a restart connects.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.min_reconnect_backoff_ms", 5_000),  # Despite its name, the time allowed to connect.
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
)


class Replica:
    """The channel to one address. ``api`` is ``grpc`` or ``grpc.aio``."""

    def __init__(self, api: ModuleType, address: Address) -> None:
        self.address = address
        target = f"unix:{quote(os.fsencode(address.target))}" if address.unix else f"dns:///{address.target}"
        if address.tls:
            credentials = grpc.ssl_channel_credentials(address.ca_cert, address.client_key, address.client_cert)
            self.channel = api.secure_channel(target, credentials, _CHANNEL_OPTIONS)
        else:
            self.channel = api.insecure_channel(target, _CHANNEL_OPTIONS)
        self.scanner = ScannerServiceStub(self.channel)
        self.quarantine = QuarantineServiceStub(self.channel)
        # A call that cannot be repeated is preceded by this one, which can, to find a live replica.
        self.ping = self.channel.unary_unary("/grpc.health.v1.Health/Check")
