"""A client for promptsieve, which finds prompt injection in text before a model reads it."""

from ._requests import Depth, Field, Format, GateOptions, Kind, ScanOptions, StreamOptions
from ._screen import GuardOptions, UnsafeEvent
from .aio import AsyncClient
from .calls import CallFinding, CallResult, CallResults, CallSource
from .client import Client, local
from .errors import (
    AuthError,
    DeadlineError,
    InvalidRequestError,
    LimitError,
    PromptsieveError,
    RuleFault,
    RulesError,
    UnavailableError,
    WithheldError,
)
from .indexing import Index, Sync, SyncReport, apply_decision, sync_pages
from .quarantine import Admission, Decision
from .results import (
    Finding,
    Reload,
    Result,
    Results,
    Severity,
    Span,
    StreamEvent,
    Verdict,
    has_high_severity,
    max_severity,
)
from .rule_ids import BuiltinRuleId, RuleId
from .tool import guard_tool

__all__ = [
    "Admission",
    "AsyncClient",
    "AuthError",
    "BuiltinRuleId",
    "CallFinding",
    "CallResult",
    "CallResults",
    "CallSource",
    "Client",
    "DeadlineError",
    "Decision",
    "Depth",
    "Field",
    "Finding",
    "Format",
    "GateOptions",
    "GuardOptions",
    "Index",
    "InvalidRequestError",
    "Kind",
    "LimitError",
    "PromptsieveError",
    "Reload",
    "Result",
    "Results",
    "RuleFault",
    "RuleId",
    "RulesError",
    "ScanOptions",
    "Severity",
    "Span",
    "StreamEvent",
    "StreamOptions",
    "Sync",
    "SyncReport",
    "UnavailableError",
    "UnsafeEvent",
    "Verdict",
    "WithheldError",
    "apply_decision",
    "guard_tool",
    "has_high_severity",
    "local",
    "max_severity",
    "sync_pages",
]
