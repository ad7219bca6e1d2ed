"""What ``check_call`` returns. ``scanner.proto`` describes each field."""

from __future__ import annotations

from dataclasses import dataclass, field

from .results import Span, Verdict


@dataclass(frozen=True, slots=True)
class CallSource:
    """The sentence in a tool's result that supplied an argument."""

    message: int
    """An index into the messages that you gave."""
    tool_call_id: str
    tool: str
    part: str = field(repr=False)
    span: Span
    """In bytes of the result's text, or of its ``part``."""
    sentence: str = field(repr=False)
    """Show it to a person, and never to a model."""
    decoders: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CallFinding:
    """One argument, traced to the text that supplied it."""

    rule_id: str
    verdict: Verdict
    description: str
    json_pointer: str = field(repr=False)
    value: str = field(repr=False)
    """The destination or command."""
    source: CallSource | None


@dataclass(frozen=True, slots=True)
class CallResult:
    """The answer for one proposed call. Unless the verdict is clean, ask the user before making it."""

    id: str
    verdict: Verdict
    findings: tuple[CallFinding, ...]
    reason: str = field(repr=False)
    """One line for the person who is asked. It quotes untrusted text, so never show it to a model."""

    @property
    def safe(self) -> bool:
        """Whether the call may run without a question: only if it is clean."""
        return self.verdict is Verdict.CLEAN


@dataclass(frozen=True, slots=True)
class CallResults:
    """The answers for the proposed calls, in their order, and the worst of their verdicts."""

    verdict: Verdict
    results: tuple[CallResult, ...]
    ruleset_version: str

    @property
    def safe(self) -> bool:
        """Whether every call may run without a question."""
        return self.verdict is Verdict.CLEAN
