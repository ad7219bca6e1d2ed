from promptsieve.v1 import calls_pb2 as _calls_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    KIND_UNSPECIFIED: _ClassVar[Kind]
    KIND_DOCUMENT: _ClassVar[Kind]
    KIND_EMAIL: _ClassVar[Kind]
    KIND_TOOL_OUTPUT: _ClassVar[Kind]
    KIND_SKILL: _ClassVar[Kind]
    KIND_TOOL_DESCRIPTION: _ClassVar[Kind]
    KIND_USER_PROMPT: _ClassVar[Kind]

class Format(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FORMAT_UNSPECIFIED: _ClassVar[Format]
    FORMAT_AUTO: _ClassVar[Format]
    FORMAT_TEXT: _ClassVar[Format]
    FORMAT_MARKDOWN: _ClassVar[Format]
    FORMAT_HTML: _ClassVar[Format]
    FORMAT_JSON: _ClassVar[Format]

class Depth(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DEPTH_UNSPECIFIED: _ClassVar[Depth]
    DEPTH_FULL: _ClassVar[Depth]
    DEPTH_FAST: _ClassVar[Depth]

class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VERDICT_UNSPECIFIED: _ClassVar[Verdict]
    VERDICT_CLEAN: _ClassVar[Verdict]
    VERDICT_SUSPICIOUS: _ClassVar[Verdict]
    VERDICT_BLOCK: _ClassVar[Verdict]
    VERDICT_INCOMPLETE: _ClassVar[Verdict]

class Severity(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEVERITY_UNSPECIFIED: _ClassVar[Severity]
    SEVERITY_LOW: _ClassVar[Severity]
    SEVERITY_MEDIUM: _ClassVar[Severity]
    SEVERITY_HIGH: _ClassVar[Severity]
KIND_UNSPECIFIED: Kind
KIND_DOCUMENT: Kind
KIND_EMAIL: Kind
KIND_TOOL_OUTPUT: Kind
KIND_SKILL: Kind
KIND_TOOL_DESCRIPTION: Kind
KIND_USER_PROMPT: Kind
FORMAT_UNSPECIFIED: Format
FORMAT_AUTO: Format
FORMAT_TEXT: Format
FORMAT_MARKDOWN: Format
FORMAT_HTML: Format
FORMAT_JSON: Format
DEPTH_UNSPECIFIED: Depth
DEPTH_FULL: Depth
DEPTH_FAST: Depth
VERDICT_UNSPECIFIED: Verdict
VERDICT_CLEAN: Verdict
VERDICT_SUSPICIOUS: Verdict
VERDICT_BLOCK: Verdict
VERDICT_INCOMPLETE: Verdict
SEVERITY_UNSPECIFIED: Severity
SEVERITY_LOW: Severity
SEVERITY_MEDIUM: Severity
SEVERITY_HIGH: Severity

class Field(_message.Message):
    __slots__ = ("name", "text", "data", "kind", "format", "media_type")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    MEDIA_TYPE_FIELD_NUMBER: _ClassVar[int]
    name: str
    text: str
    data: bytes
    kind: Kind
    format: Format
    media_type: str
    def __init__(self, name: _Optional[str] = ..., text: _Optional[str] = ..., data: _Optional[bytes] = ..., kind: _Optional[_Union[Kind, str]] = ..., format: _Optional[_Union[Format, str]] = ..., media_type: _Optional[str] = ...) -> None: ...

class ScanOptions(_message.Message):
    __slots__ = ("depth", "sanitize", "redact", "include_weak", "include_passages", "source")
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    SANITIZE_FIELD_NUMBER: _ClassVar[int]
    REDACT_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_WEAK_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PASSAGES_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    depth: Depth
    sanitize: bool
    redact: bool
    include_weak: bool
    include_passages: bool
    source: str
    def __init__(self, depth: _Optional[_Union[Depth, str]] = ..., sanitize: bool = ..., redact: bool = ..., include_weak: bool = ..., include_passages: bool = ..., source: _Optional[str] = ...) -> None: ...

class ScanRequest(_message.Message):
    __slots__ = ("fields", "options")
    FIELDS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    fields: _containers.RepeatedCompositeFieldContainer[Field]
    options: ScanOptions
    def __init__(self, fields: _Optional[_Iterable[_Union[Field, _Mapping]]] = ..., options: _Optional[_Union[ScanOptions, _Mapping]] = ...) -> None: ...

class ScanResponse(_message.Message):
    __slots__ = ("verdict", "ruleset_version", "results")
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    verdict: Verdict
    ruleset_version: str
    results: _containers.RepeatedCompositeFieldContainer[FieldResult]
    def __init__(self, verdict: _Optional[_Union[Verdict, str]] = ..., ruleset_version: _Optional[str] = ..., results: _Optional[_Iterable[_Union[FieldResult, _Mapping]]] = ...) -> None: ...

class FieldResult(_message.Message):
    __slots__ = ("name", "verdict", "score", "findings", "sanitized_text", "sanitized_data", "bytes_scanned", "omitted_findings", "extracted")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_TEXT_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_DATA_FIELD_NUMBER: _ClassVar[int]
    BYTES_SCANNED_FIELD_NUMBER: _ClassVar[int]
    OMITTED_FINDINGS_FIELD_NUMBER: _ClassVar[int]
    EXTRACTED_FIELD_NUMBER: _ClassVar[int]
    name: str
    verdict: Verdict
    score: float
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    sanitized_text: str
    sanitized_data: bytes
    bytes_scanned: int
    omitted_findings: int
    extracted: bool
    def __init__(self, name: _Optional[str] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., score: _Optional[float] = ..., findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ..., sanitized_text: _Optional[str] = ..., sanitized_data: _Optional[bytes] = ..., bytes_scanned: _Optional[int] = ..., omitted_findings: _Optional[int] = ..., extracted: bool = ...) -> None: ...

class Finding(_message.Message):
    __slots__ = ("rule_id", "category", "severity", "confidence", "span", "snippet", "decoders", "context", "json_pointer", "fingerprint", "description", "verdict", "score", "part", "passage_fingerprint", "passage", "allowed", "allowed_reason")
    RULE_ID_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    SEVERITY_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    SPAN_FIELD_NUMBER: _ClassVar[int]
    SNIPPET_FIELD_NUMBER: _ClassVar[int]
    DECODERS_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    JSON_POINTER_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PART_FIELD_NUMBER: _ClassVar[int]
    PASSAGE_FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    PASSAGE_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_REASON_FIELD_NUMBER: _ClassVar[int]
    rule_id: str
    category: str
    severity: Severity
    confidence: float
    span: Span
    snippet: str
    decoders: _containers.RepeatedScalarFieldContainer[str]
    context: _containers.RepeatedScalarFieldContainer[str]
    json_pointer: str
    fingerprint: str
    description: str
    verdict: Verdict
    score: float
    part: str
    passage_fingerprint: str
    passage: str
    allowed: bool
    allowed_reason: str
    def __init__(self, rule_id: _Optional[str] = ..., category: _Optional[str] = ..., severity: _Optional[_Union[Severity, str]] = ..., confidence: _Optional[float] = ..., span: _Optional[_Union[Span, _Mapping]] = ..., snippet: _Optional[str] = ..., decoders: _Optional[_Iterable[str]] = ..., context: _Optional[_Iterable[str]] = ..., json_pointer: _Optional[str] = ..., fingerprint: _Optional[str] = ..., description: _Optional[str] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., score: _Optional[float] = ..., part: _Optional[str] = ..., passage_fingerprint: _Optional[str] = ..., passage: _Optional[str] = ..., allowed: bool = ..., allowed_reason: _Optional[str] = ...) -> None: ...

class Span(_message.Message):
    __slots__ = ("start", "end", "line", "column")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    start: int
    end: int
    line: int
    column: int
    def __init__(self, start: _Optional[int] = ..., end: _Optional[int] = ..., line: _Optional[int] = ..., column: _Optional[int] = ...) -> None: ...

class ScanStreamRequest(_message.Message):
    __slots__ = ("start", "chunk")
    START_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    start: StreamStart
    chunk: bytes
    def __init__(self, start: _Optional[_Union[StreamStart, _Mapping]] = ..., chunk: _Optional[bytes] = ...) -> None: ...

class StreamStart(_message.Message):
    __slots__ = ("name", "kind", "format", "options", "media_type")
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    MEDIA_TYPE_FIELD_NUMBER: _ClassVar[int]
    name: str
    kind: Kind
    format: Format
    options: ScanOptions
    media_type: str
    def __init__(self, name: _Optional[str] = ..., kind: _Optional[_Union[Kind, str]] = ..., format: _Optional[_Union[Format, str]] = ..., options: _Optional[_Union[ScanOptions, _Mapping]] = ..., media_type: _Optional[str] = ...) -> None: ...

class ScanStreamResponse(_message.Message):
    __slots__ = ("findings", "sanitized_data", "result", "ruleset_version")
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_DATA_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    sanitized_data: bytes
    result: FieldResult
    ruleset_version: str
    def __init__(self, findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ..., sanitized_data: _Optional[bytes] = ..., result: _Optional[_Union[FieldResult, _Mapping]] = ..., ruleset_version: _Optional[str] = ...) -> None: ...

class CheckCallResponse(_message.Message):
    __slots__ = ("verdict", "ruleset_version", "results")
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    verdict: Verdict
    ruleset_version: str
    results: _containers.RepeatedCompositeFieldContainer[CallResult]
    def __init__(self, verdict: _Optional[_Union[Verdict, str]] = ..., ruleset_version: _Optional[str] = ..., results: _Optional[_Iterable[_Union[CallResult, _Mapping]]] = ...) -> None: ...

class CallResult(_message.Message):
    __slots__ = ("id", "verdict", "findings", "reason")
    ID_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    id: str
    verdict: Verdict
    findings: _containers.RepeatedCompositeFieldContainer[CallFinding]
    reason: str
    def __init__(self, id: _Optional[str] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., findings: _Optional[_Iterable[_Union[CallFinding, _Mapping]]] = ..., reason: _Optional[str] = ...) -> None: ...

class CallFinding(_message.Message):
    __slots__ = ("rule_id", "verdict", "description", "json_pointer", "value", "source")
    RULE_ID_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    JSON_POINTER_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    rule_id: str
    verdict: Verdict
    description: str
    json_pointer: str
    value: str
    source: CallSource
    def __init__(self, rule_id: _Optional[str] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., description: _Optional[str] = ..., json_pointer: _Optional[str] = ..., value: _Optional[str] = ..., source: _Optional[_Union[CallSource, _Mapping]] = ...) -> None: ...

class CallSource(_message.Message):
    __slots__ = ("message", "tool_call_id", "tool", "part", "span", "sentence", "decoders")
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    TOOL_CALL_ID_FIELD_NUMBER: _ClassVar[int]
    TOOL_FIELD_NUMBER: _ClassVar[int]
    PART_FIELD_NUMBER: _ClassVar[int]
    SPAN_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    DECODERS_FIELD_NUMBER: _ClassVar[int]
    message: int
    tool_call_id: str
    tool: str
    part: str
    span: Span
    sentence: str
    decoders: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, message: _Optional[int] = ..., tool_call_id: _Optional[str] = ..., tool: _Optional[str] = ..., part: _Optional[str] = ..., span: _Optional[_Union[Span, _Mapping]] = ..., sentence: _Optional[str] = ..., decoders: _Optional[_Iterable[str]] = ...) -> None: ...

class RuleFile(_message.Message):
    __slots__ = ("name", "content")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    content: str
    def __init__(self, name: _Optional[str] = ..., content: _Optional[str] = ...) -> None: ...

class ReloadRulesRequest(_message.Message):
    __slots__ = ("files", "dry_run", "clear_pushed")
    FILES_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    CLEAR_PUSHED_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedCompositeFieldContainer[RuleFile]
    dry_run: bool
    clear_pushed: bool
    def __init__(self, files: _Optional[_Iterable[_Union[RuleFile, _Mapping]]] = ..., dry_run: bool = ..., clear_pushed: bool = ...) -> None: ...

class ReloadRulesResponse(_message.Message):
    __slots__ = ("ruleset_version", "previous_version", "added", "changed", "removed")
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_VERSION_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    ruleset_version: str
    previous_version: str
    added: _containers.RepeatedScalarFieldContainer[str]
    changed: _containers.RepeatedScalarFieldContainer[str]
    removed: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ruleset_version: _Optional[str] = ..., previous_version: _Optional[str] = ..., added: _Optional[_Iterable[str]] = ..., changed: _Optional[_Iterable[str]] = ..., removed: _Optional[_Iterable[str]] = ...) -> None: ...

class RuleErrors(_message.Message):
    __slots__ = ("errors", "omitted")
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    OMITTED_FIELD_NUMBER: _ClassVar[int]
    errors: _containers.RepeatedCompositeFieldContainer[RuleError]
    omitted: int
    def __init__(self, errors: _Optional[_Iterable[_Union[RuleError, _Mapping]]] = ..., omitted: _Optional[int] = ...) -> None: ...

class RuleError(_message.Message):
    __slots__ = ("file", "line", "column", "message")
    FILE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    file: str
    line: int
    column: int
    message: str
    def __init__(self, file: _Optional[str] = ..., line: _Optional[int] = ..., column: _Optional[int] = ..., message: _Optional[str] = ...) -> None: ...

class GetRulesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetRulesResponse(_message.Message):
    __slots__ = ("ruleset_version", "rules", "pushed_files", "allowances")
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    PUSHED_FILES_FIELD_NUMBER: _ClassVar[int]
    ALLOWANCES_FIELD_NUMBER: _ClassVar[int]
    ruleset_version: str
    rules: _containers.RepeatedCompositeFieldContainer[Rule]
    pushed_files: _containers.RepeatedScalarFieldContainer[str]
    allowances: int
    def __init__(self, ruleset_version: _Optional[str] = ..., rules: _Optional[_Iterable[_Union[Rule, _Mapping]]] = ..., pushed_files: _Optional[_Iterable[str]] = ..., allowances: _Optional[int] = ...) -> None: ...

class Rule(_message.Message):
    __slots__ = ("id", "category", "severity", "weight", "description", "weak", "signal", "blocks")
    ID_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    SEVERITY_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    WEAK_FIELD_NUMBER: _ClassVar[int]
    SIGNAL_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    id: str
    category: str
    severity: Severity
    weight: float
    description: str
    weak: bool
    signal: bool
    blocks: bool
    def __init__(self, id: _Optional[str] = ..., category: _Optional[str] = ..., severity: _Optional[_Union[Severity, str]] = ..., weight: _Optional[float] = ..., description: _Optional[str] = ..., weak: bool = ..., signal: bool = ..., blocks: bool = ...) -> None: ...
