"""A client for promptsieve, which finds prompt injection in text before a model reads it."""

from ._requests import Depth, Field, Format, GateOptions, Kind, ScanOptions
from .aio import AsyncClient
from .client import Client
from .errors import (
    AuthError,
    DeadlineError,
    InvalidRequestError,
    LimitError,
    PromptsieveError,
    RuleFault,
    RulesError,
    UnavailableError,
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

__all__ = [
    "Admission",
    "AsyncClient",
    "AuthError",
    "BuiltinRuleId",
    "Client",
    "DeadlineError",
    "Decision",
    "Depth",
    "Field",
    "Finding",
    "Format",
    "GateOptions",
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
    "Sync",
    "SyncReport",
    "UnavailableError",
    "Verdict",
    "apply_decision",
    "has_high_severity",
    "max_severity",
    "sync_pages",
]
