"""What a call returns. All of it is read-only, and can be pickled."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from .rule_ids import RuleId


class _Ranked(str, Enum):
    """A string that sorts in the order in which its members are defined, not by its letters."""

    __str__ = str.__str__

    def _minus(self, other: str) -> int:
        members = list(type(self))
        return members.index(self) - members.index(type(self)(other))

    def __lt__(self, other: str) -> bool:
        return self._minus(other) < 0

    def __le__(self, other: str) -> bool:
        return self._minus(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._minus(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._minus(other) >= 0


class Verdict(_Ranked):
    """The answer for a passage or a field. The verdict of several is their ``max``."""

    CLEAN = "clean"
    SUSPICIOUS = "suspicious"
    INCOMPLETE = "incomplete"
    BLOCK = "block"


class Severity(_Ranked):
    """How much a finding matters by itself."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


@dataclass(frozen=True, slots=True)
class Span:
    """Where a finding is: ``content[span.start:span.end]`` is its text, unless the finding has a ``part``."""

    start: int
    end: int
    unit: Literal["characters", "bytes"]
    """Characters if the content was one ``str``. Otherwise bytes, as they always are in a part."""
    line: int
    """From 1."""
    column: int
    """From 1, in code points."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One piece of evidence. ``scanner.proto`` describes each field."""

    rule_id: RuleId
    category: str
    severity: Severity
    confidence: float
    span: Span
    snippet: str = field(repr=False)
    """Quotes the attack: do not show it to a model."""
    decoders: tuple[str, ...]
    context: tuple[str, ...]
    json_pointer: str = field(repr=False)
    fingerprint: str
    description: str
    verdict: Verdict
    score: float
    part: str = field(default="", repr=False)
    """The page, member or header whose UTF-8 text ``span`` indexes. Do not show it to a model."""
    passage_fingerprint: str = ""
    """What an ``allow`` entry gives, to excuse this finding's sentences. Empty if none can."""
    passage: str = field(default="", repr=False)
    """Those sentences, under ``include_passages``. Do not show it to a model."""
    allowed: bool = False
    """Whether an allowance excuses it. It then counts for nothing, whatever its severity."""
    allowed_reason: str = ""


class _Judged:
    """The questions that one result and several answer alike."""

    __slots__ = ()
    verdict: Verdict
    findings: tuple[Finding, ...]

    @property
    def safe(self) -> bool:
        """Whether all of the text was read and none of it is blocked. Suspicious text counts as safe."""
        return self.verdict in (Verdict.CLEAN, Verdict.SUSPICIOUS)

    @property
    def max_severity(self) -> Severity | None:
        """The worst severity, or None without findings. Always high if the text is not ``safe``."""
        return max_severity(self.findings) if self.safe else Severity.HIGH

    @property
    def has_high_severity(self) -> bool:
        """Whether ``max_severity`` is high."""
        return self.max_severity is Severity.HIGH


@dataclass(frozen=True, slots=True)
class Result(_Judged):
    """The answer for one text."""

    name: str
    verdict: Verdict
    score: float
    """That of the worst passage, from 0 to 100."""
    findings: tuple[Finding, ...]
    omitted_findings: int
    bytes_scanned: int
    ruleset_version: str
    sanitized_text: str | None = field(repr=False)
    """Set under ``sanitize`` or ``redact``, if the content was one ``str``."""
    sanitized_data: bytes | None = field(repr=False)
    """Set under ``sanitize`` or ``redact``, for any other content."""
    extracted: bool = False
    """Whether the content was a document, so that its sanitised form is its UTF-8 text and not a file."""


@dataclass(frozen=True, slots=True, eq=False)
class Results(_Judged, Mapping[str, Result]):
    """The answer for several named fields: a mapping from name to result, with their worst verdict."""

    verdict: Verdict
    findings: tuple[Finding, ...] = field(repr=False)
    _by_name: dict[str, Result]

    def __getitem__(self, name: str) -> Result:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


@dataclass(frozen=True, slots=True)
class StreamEvent:
    """A stream's progress. Until ``result`` comes, nothing has been judged."""

    findings: tuple[Finding, ...]
    """Provisional findings since the last event."""
    sanitized_data: bytes = field(repr=False)
    """The next sanitised bytes, if asked for, cut anywhere."""
    result: Result | None
    """Set in the last event only."""


@dataclass(frozen=True, slots=True)
class Reload:
    """What a reload changed, or on a dry run would."""

    ruleset_version: str
    previous_version: str
    added: tuple[RuleId, ...]
    changed: tuple[RuleId, ...]
    removed: tuple[RuleId, ...]


def max_severity(found: Result | Results | Iterable[Finding]) -> Severity | None:
    """Returns the worst severity of a result or of some findings, or None if there are none but allowed ones."""
    if isinstance(found, _Judged):
        return found.max_severity
    return max((finding.severity for finding in found if not finding.allowed), default=None)


def has_high_severity(found: Result | Results | Iterable[Finding]) -> bool:
    """Reports whether any finding is high. It is true of every blocked or incomplete result."""
    return max_severity(found) is Severity.HIGH
