"""Reads responses. A value that this version does not know reads as the unsafe one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timezone
from typing import Any

from ._requests import Item, Options
from ._text import indices
from .calls import CallFinding, CallResult, CallResults, CallSource
from .errors import PromptsieveError
from .quarantine import Admission, Decision
from .results import Finding, Reload, Result, Results, Severity, Span, StreamEvent, Verdict
from .v1 import quarantine_pb2
from .v1 import scanner_pb2 as pb

_VERDICTS = {pb.Verdict.Value(f"VERDICT_{verdict.name}"): verdict for verdict in Verdict}
_SEVERITIES = {pb.Severity.Value(f"SEVERITY_{severity.name}"): severity for severity in Severity}


def _verdict(number: pb.Verdict) -> Verdict:
    return _VERDICTS.get(number, Verdict.INCOMPLETE)


def findings(found: Sequence[pb.Finding], text: str | None) -> tuple[Finding, ...]:
    """Converts findings, with spans into ``text`` if the content was a string and they are in no part."""
    if not found:
        return ()
    offsets = {offset for f in found if not f.part for offset in (f.span.start, f.span.end)}
    index = {offset: offset for offset in offsets} if text is None or text.isascii() else indices(text, offsets)
    return tuple(
        Finding(
            rule_id=f.rule_id,
            category=f.category,
            severity=_SEVERITIES.get(f.severity, Severity.HIGH),
            confidence=f.confidence,
            span=Span(
                start=f.span.start if f.part else index[f.span.start],
                end=f.span.end if f.part else index[f.span.end],
                unit="bytes" if text is None or f.part else "characters",
                line=f.span.line,
                column=f.span.column,
            ),
            snippet=f.snippet,
            decoders=tuple(f.decoders),
            context=tuple(f.context),
            json_pointer=f.json_pointer,
            fingerprint=f.fingerprint,
            description=f.description,
            verdict=_verdict(f.verdict),
            score=f.score,
            part=f.part,
            passage_fingerprint=f.passage_fingerprint,
            passage=f.passage,
            allowed=f.allowed,
            allowed_reason=f.allowed_reason,
        )
        for f in found
    )


def result(r: pb.FieldResult, version: str, text: str | None) -> Result:
    return Result(
        r.name,
        _verdict(r.verdict),
        r.score,
        findings(r.findings, text),
        r.omitted_findings,
        r.bytes_scanned,
        version,
        None,
        None,
        r.extracted,
    )


def read_in_full(r: Result) -> bool:
    """Reports whether a redacted copy can be trusted. An earned block hides a failure elsewhere in the text."""
    return r.verdict is not Verdict.INCOMPLETE and all(f.verdict is not Verdict.INCOMPLETE for f in r.findings)


def with_sanitized(r: Result, data: bytes, as_text: bool) -> Result:
    return replace(r, sanitized_text=data.decode(errors="replace")) if as_text else replace(r, sanitized_data=data)


def scan(response: pb.ScanResponse, items: list[Item], options: Options) -> list[Result]:
    answers, version = response.results, response.ruleset_version
    if len(answers) != len(items):
        raise PromptsieveError(f"the server sent {len(answers)} results for {len(items)} fields")
    converted = []
    for i, item in enumerate(items):
        r = result(answers[i], version, item.text)
        converted.append(
            with_sanitized(r, answers[i].sanitized_data, item.text is not None) if options.sanitizes else r
        )
    return converted


def results(names: Iterable[str], answers: list[Result]) -> Results:
    verdict = max({r.verdict for r in answers}, default=Verdict.CLEAN)
    return Results(verdict, tuple(f for r in answers for f in r.findings), dict(zip(names, answers, strict=True)))


def event(response: pb.ScanStreamResponse, text: str | None) -> StreamEvent:
    last = result(response.result, response.ruleset_version, text) if response.HasField("result") else None
    # Placing each provisional finding in one long string would take quadratic time, so those stay in bytes.
    return StreamEvent(findings(response.findings, None), response.sanitized_data, last)


def closing(last: StreamEvent | None) -> StreamEvent:
    """Returns the event with the result, which is held back until the stream has ended well."""
    if last is None:
        raise PromptsieveError("the stream ended without a result, so nothing was judged")
    return last


class Collector:
    """Gathers a stream's events into one result. It holds only the sanitised bytes."""

    result: Result

    def __init__(self, options: Options, as_text: bool) -> None:
        self._as_text, self._sanitizes = as_text, options.sanitizes
        self._data = bytearray()

    def add(self, event: StreamEvent) -> None:
        self._data += event.sanitized_data
        if event.result is not None:
            self.result = event.result
            if self._sanitizes:
                self.result = with_sanitized(event.result, bytes(self._data), self._as_text)


def call_check(response: pb.CheckCallResponse, proposed: int, origins: list[int]) -> CallResults:
    """``origins`` has the caller's index for each message that was sent."""
    if len(response.results) != proposed:
        raise PromptsieveError(f"the server sent {len(response.results)} results for {proposed} calls")
    answers = tuple(
        CallResult(r.id, _verdict(r.verdict), tuple(_call_finding(f, origins) for f in r.findings), r.reason)
        for r in response.results
    )
    return CallResults(max(r.verdict for r in answers), answers, response.ruleset_version)


def _call_finding(f: pb.CallFinding, origins: list[int]) -> CallFinding:
    s, source = f.source, None
    if f.HasField("source"):
        span = Span(s.span.start, s.span.end, "bytes", s.span.line, s.span.column)
        source = CallSource(origins[s.message], s.tool_call_id, s.tool, s.part, span, s.sentence, tuple(s.decoders))
    return CallFinding(f.rule_id, _verdict(f.verdict), f.description, f.json_pointer, f.value, source)


def reload(r: pb.ReloadRulesResponse) -> Reload:
    return Reload(r.ruleset_version, r.previous_version, tuple(r.added), tuple(r.changed), tuple(r.removed))


def _short_name(enum: Any, number: int, prefix: str) -> Any:
    value = enum.DESCRIPTOR.values_by_number.get(number)
    return value.name.removeprefix(prefix).lower() if value else "unspecified"


def _to_index(r: quarantine_pb2.GateResponse | quarantine_pb2.WatchDecisionsResponse) -> bytes | None:
    return (r.sanitized_data or r.sanitized_text.encode()) if r.WhichOneof("sanitized") else None


def admission(r: quarantine_pb2.GateResponse, item: Item) -> Admission:
    return Admission(
        admit=r.admit,
        reason=_short_name(quarantine_pb2.GateReason, r.reason, "GATE_REASON_"),
        data=_to_index(r),
        sha256=r.sha256,
        entry_id=r.entry_id,
        result=result(r.result, r.ruleset_version, item.text) if r.HasField("result") else None,
    )


def decision(r: quarantine_pb2.WatchDecisionsResponse) -> Decision:
    return Decision(
        cursor=r.cursor,
        entry_id=r.entry_id,
        url=r.url,
        decision=_short_name(quarantine_pb2.Decision, r.decision, "DECISION_"),
        data=_to_index(r),
        sha256=r.sha256,
        superseded=r.superseded,
        actor=r.actor,
        time=r.time.ToDatetime(timezone.utc),
        reopened=r.reopened,
    )
