"""The one place where a gRPC status becomes an error of ours."""

from __future__ import annotations

import grpc
from google.rpc import error_details_pb2, status_pb2

from . import errors
from .v1 import scanner_pb2 as pb

_TOKEN_ADVICE = "Pass token= or admin_token=, or set SCANSERVER_SCAN_TOKEN or SCANSERVER_ADMIN_TOKEN."
_SERVER_ADVICE = "Check that `scanserver serve` runs there, that this is its gRPC port, and that both agree on TLS."
_METHOD_ADVICE = "That server is older than this client, or is the one of local(), which has no gate."

_BY_CODE: dict[grpc.StatusCode, tuple[type[errors.PromptsieveError], str]] = {
    grpc.StatusCode.UNAVAILABLE: (errors.UnavailableError, _SERVER_ADVICE),
    grpc.StatusCode.DEADLINE_EXCEEDED: (errors.DeadlineError, "Raise timeout=, or scan with depth='fast'."),
    grpc.StatusCode.UNAUTHENTICATED: (errors.AuthError, _TOKEN_ADVICE),
    grpc.StatusCode.PERMISSION_DENIED: (errors.AuthError, _TOKEN_ADVICE),
    grpc.StatusCode.RESOURCE_EXHAUSTED: (errors.LimitError, "Send less, or raise that limit on the server."),
    grpc.StatusCode.INVALID_ARGUMENT: (errors.InvalidRequestError, ""),
    grpc.StatusCode.FAILED_PRECONDITION: (errors.InvalidRequestError, ""),
    grpc.StatusCode.OUT_OF_RANGE: (errors.InvalidRequestError, ""),
    grpc.StatusCode.UNIMPLEMENTED: (errors.PromptsieveError, _METHOD_ADVICE),
}


def translate(failure: grpc.RpcError, address: str, *, expired: bool = False) -> errors.PromptsieveError:
    """Returns the typed error for a failed call to ``address``, whose deadline may have passed."""
    info, retry, rules = error_details_pb2.ErrorInfo(), error_details_pb2.RetryInfo(), pb.RuleErrors()
    bad = error_details_pb2.BadRequest()
    for key, value in tuple(failure.trailing_metadata() or ()):  # type: ignore[misc]
        if key == "grpc-status-details-bin":  # type: ignore[has-type]
            for detail in status_pb2.Status.FromString(value).details:  # type: ignore[has-type]
                for known in (info, retry, rules, bad):
                    detail.Unpack(known)

    code = failure.code()
    if expired and code == grpc.StatusCode.CANCELLED:
        code = grpc.StatusCode.DEADLINE_EXCEEDED  # The server's timer fired before ours, and it reset the stream.
    kind, advice = _BY_CODE.get(code, (errors.PromptsieveError, ""))
    if info.reason and kind in (errors.UnavailableError, errors.DeadlineError):
        advice = ""  # The server answered, and its message says what to do.
    elif not info.reason and kind is errors.LimitError:
        advice = "Send less."  # The limit is a proxy's, or this client's own on replies.
    elif not info.reason and code == grpc.StatusCode.INTERNAL:
        # A proxy reset the stream, or a failed write made grpc.aio lose the true status (grpc/grpc#36066).
        kind, advice = errors.UnavailableError, "The server went away or refused the call: its log says which."
    message = f"promptsieve at {address}: {(failure.details() or failure.code().name).rstrip('.')}. {advice}".rstrip()

    error = errors.RulesError(message) if rules.errors else kind(message)
    if isinstance(error, errors.RulesError):
        error.faults = tuple(errors.RuleFault(e.file, e.line, e.column, e.message) for e in rules.errors)
        error.omitted = rules.omitted
    if isinstance(error, errors.InvalidRequestError) and bad.field_violations:
        error.field = bad.field_violations[0].field
    error.reason = info.reason
    if retry.HasField("retry_delay"):
        error.retry_after = retry.retry_delay.ToTimedelta().total_seconds()
    return error
