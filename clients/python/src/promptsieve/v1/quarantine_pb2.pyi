from google.protobuf import timestamp_pb2 as _timestamp_pb2
from promptsieve.v1 import scanner_pb2 as _scanner_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MODE_UNSPECIFIED: _ClassVar[Mode]
    MODE_ON: _ClassVar[Mode]
    MODE_SHADOW: _ClassVar[Mode]
    MODE_OFF: _ClassVar[Mode]

class State(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STATE_UNSPECIFIED: _ClassVar[State]
    STATE_PENDING: _ClassVar[State]
    STATE_ALLOWED: _ClassVar[State]
    STATE_PURGED: _ClassVar[State]
    STATE_SUPERSEDED: _ClassVar[State]

class Decision(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DECISION_UNSPECIFIED: _ClassVar[Decision]
    DECISION_ALLOW: _ClassVar[Decision]
    DECISION_PURGE: _ClassVar[Decision]
    DECISION_REOPEN: _ClassVar[Decision]

class GateReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GATE_REASON_UNSPECIFIED: _ClassVar[GateReason]
    GATE_REASON_PASSED: _ClassVar[GateReason]
    GATE_REASON_ALLOWED: _ClassVar[GateReason]
    GATE_REASON_PASSAGES_ALLOWED: _ClassVar[GateReason]
    GATE_REASON_SHADOW: _ClassVar[GateReason]
    GATE_REASON_OFF: _ClassVar[GateReason]
    GATE_REASON_HELD: _ClassVar[GateReason]
    GATE_REASON_PURGED: _ClassVar[GateReason]
    GATE_REASON_INCOMPLETE: _ClassVar[GateReason]
MODE_UNSPECIFIED: Mode
MODE_ON: Mode
MODE_SHADOW: Mode
MODE_OFF: Mode
STATE_UNSPECIFIED: State
STATE_PENDING: State
STATE_ALLOWED: State
STATE_PURGED: State
STATE_SUPERSEDED: State
DECISION_UNSPECIFIED: Decision
DECISION_ALLOW: Decision
DECISION_PURGE: Decision
DECISION_REOPEN: Decision
GATE_REASON_UNSPECIFIED: GateReason
GATE_REASON_PASSED: GateReason
GATE_REASON_ALLOWED: GateReason
GATE_REASON_PASSAGES_ALLOWED: GateReason
GATE_REASON_SHADOW: GateReason
GATE_REASON_OFF: GateReason
GATE_REASON_HELD: GateReason
GATE_REASON_PURGED: GateReason
GATE_REASON_INCOMPLETE: GateReason

class GateRequest(_message.Message):
    __slots__ = ("source", "url", "field", "depth")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    source: str
    url: str
    field: _scanner_pb2.Field
    depth: _scanner_pb2.Depth
    def __init__(self, source: _Optional[str] = ..., url: _Optional[str] = ..., field: _Optional[_Union[_scanner_pb2.Field, _Mapping]] = ..., depth: _Optional[_Union[_scanner_pb2.Depth, str]] = ...) -> None: ...

class GateResponse(_message.Message):
    __slots__ = ("admit", "result", "sanitized_text", "sanitized_data", "sha256", "entry_id", "reason", "mode", "ruleset_version")
    ADMIT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_TEXT_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_DATA_FIELD_NUMBER: _ClassVar[int]
    SHA256_FIELD_NUMBER: _ClassVar[int]
    ENTRY_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    admit: bool
    result: _scanner_pb2.FieldResult
    sanitized_text: str
    sanitized_data: bytes
    sha256: str
    entry_id: str
    reason: GateReason
    mode: Mode
    ruleset_version: str
    def __init__(self, admit: bool = ..., result: _Optional[_Union[_scanner_pb2.FieldResult, _Mapping]] = ..., sanitized_text: _Optional[str] = ..., sanitized_data: _Optional[bytes] = ..., sha256: _Optional[str] = ..., entry_id: _Optional[str] = ..., reason: _Optional[_Union[GateReason, str]] = ..., mode: _Optional[_Union[Mode, str]] = ..., ruleset_version: _Optional[str] = ...) -> None: ...

class Entry(_message.Message):
    __slots__ = ("id", "source", "url", "content_sha256", "state", "version", "shadow", "superseded", "score", "rule_ids", "size_bytes", "ruleset_version", "first_seen", "last_seen", "released")
    ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    CONTENT_SHA256_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    SHADOW_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDED_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    RULE_IDS_FIELD_NUMBER: _ClassVar[int]
    SIZE_BYTES_FIELD_NUMBER: _ClassVar[int]
    RULESET_VERSION_FIELD_NUMBER: _ClassVar[int]
    FIRST_SEEN_FIELD_NUMBER: _ClassVar[int]
    LAST_SEEN_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    id: str
    source: str
    url: str
    content_sha256: str
    state: State
    version: int
    shadow: bool
    superseded: bool
    score: float
    rule_ids: _containers.RepeatedScalarFieldContainer[str]
    size_bytes: int
    ruleset_version: str
    first_seen: _timestamp_pb2.Timestamp
    last_seen: _timestamp_pb2.Timestamp
    released: bool
    def __init__(self, id: _Optional[str] = ..., source: _Optional[str] = ..., url: _Optional[str] = ..., content_sha256: _Optional[str] = ..., state: _Optional[_Union[State, str]] = ..., version: _Optional[int] = ..., shadow: bool = ..., superseded: bool = ..., score: _Optional[float] = ..., rule_ids: _Optional[_Iterable[str]] = ..., size_bytes: _Optional[int] = ..., ruleset_version: _Optional[str] = ..., first_seen: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., last_seen: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., released: bool = ...) -> None: ...

class ListEntriesRequest(_message.Message):
    __slots__ = ("source", "state", "rule_id", "page_size", "page_token", "passage_key", "search")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    RULE_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    PASSAGE_KEY_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    source: str
    state: State
    rule_id: str
    page_size: int
    page_token: str
    passage_key: str
    search: str
    def __init__(self, source: _Optional[str] = ..., state: _Optional[_Union[State, str]] = ..., rule_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., passage_key: _Optional[str] = ..., search: _Optional[str] = ...) -> None: ...

class ListEntriesResponse(_message.Message):
    __slots__ = ("entries", "next_page_token", "pending_count")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    PENDING_COUNT_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    next_page_token: str
    pending_count: int
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., pending_count: _Optional[int] = ...) -> None: ...

class GetEntryRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class GetEntryResponse(_message.Message):
    __slots__ = ("entry", "content", "result", "history")
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    entry: Entry
    content: bytes
    result: _scanner_pb2.FieldResult
    history: _containers.RepeatedCompositeFieldContainer[HistoryEvent]
    def __init__(self, entry: _Optional[_Union[Entry, _Mapping]] = ..., content: _Optional[bytes] = ..., result: _Optional[_Union[_scanner_pb2.FieldResult, _Mapping]] = ..., history: _Optional[_Iterable[_Union[HistoryEvent, _Mapping]]] = ...) -> None: ...

class HistoryEvent(_message.Message):
    __slots__ = ("action", "actor", "note", "time")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    action: str
    actor: str
    note: str
    time: _timestamp_pb2.Timestamp
    def __init__(self, action: _Optional[str] = ..., actor: _Optional[str] = ..., note: _Optional[str] = ..., time: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class DecideRequest(_message.Message):
    __slots__ = ("id", "decision", "note", "expected_version")
    ID_FIELD_NUMBER: _ClassVar[int]
    DECISION_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_VERSION_FIELD_NUMBER: _ClassVar[int]
    id: str
    decision: Decision
    note: str
    expected_version: int
    def __init__(self, id: _Optional[str] = ..., decision: _Optional[_Union[Decision, str]] = ..., note: _Optional[str] = ..., expected_version: _Optional[int] = ...) -> None: ...

class DecideResponse(_message.Message):
    __slots__ = ("entry",)
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    entry: Entry
    def __init__(self, entry: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class WatchDecisionsRequest(_message.Message):
    __slots__ = ("source", "cursor", "stop_at_end")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    STOP_AT_END_FIELD_NUMBER: _ClassVar[int]
    source: str
    cursor: str
    stop_at_end: bool
    def __init__(self, source: _Optional[str] = ..., cursor: _Optional[str] = ..., stop_at_end: bool = ...) -> None: ...

class WatchDecisionsResponse(_message.Message):
    __slots__ = ("cursor", "entry_id", "source", "url", "decision", "sanitized_text", "sanitized_data", "sha256", "superseded", "actor", "time", "reopened")
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    ENTRY_ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    DECISION_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_TEXT_FIELD_NUMBER: _ClassVar[int]
    SANITIZED_DATA_FIELD_NUMBER: _ClassVar[int]
    SHA256_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDED_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    REOPENED_FIELD_NUMBER: _ClassVar[int]
    cursor: str
    entry_id: str
    source: str
    url: str
    decision: Decision
    sanitized_text: str
    sanitized_data: bytes
    sha256: str
    superseded: bool
    actor: str
    time: _timestamp_pb2.Timestamp
    reopened: bool
    def __init__(self, cursor: _Optional[str] = ..., entry_id: _Optional[str] = ..., source: _Optional[str] = ..., url: _Optional[str] = ..., decision: _Optional[_Union[Decision, str]] = ..., sanitized_text: _Optional[str] = ..., sanitized_data: _Optional[bytes] = ..., sha256: _Optional[str] = ..., superseded: bool = ..., actor: _Optional[str] = ..., time: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., reopened: bool = ...) -> None: ...

class Source(_message.Message):
    __slots__ = ("name", "mode", "auto_purge")
    NAME_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    AUTO_PURGE_FIELD_NUMBER: _ClassVar[int]
    name: str
    mode: Mode
    auto_purge: bool
    def __init__(self, name: _Optional[str] = ..., mode: _Optional[_Union[Mode, str]] = ..., auto_purge: bool = ...) -> None: ...

class GetSourceRequest(_message.Message):
    __slots__ = ("source",)
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    source: str
    def __init__(self, source: _Optional[str] = ...) -> None: ...

class GetSourceResponse(_message.Message):
    __slots__ = ("source",)
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    source: Source
    def __init__(self, source: _Optional[_Union[Source, _Mapping]] = ...) -> None: ...

class UpdateSourceRequest(_message.Message):
    __slots__ = ("source", "mode", "auto_purge")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    AUTO_PURGE_FIELD_NUMBER: _ClassVar[int]
    source: str
    mode: Mode
    auto_purge: bool
    def __init__(self, source: _Optional[str] = ..., mode: _Optional[_Union[Mode, str]] = ..., auto_purge: bool = ...) -> None: ...

class UpdateSourceResponse(_message.Message):
    __slots__ = ("source",)
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    source: Source
    def __init__(self, source: _Optional[_Union[Source, _Mapping]] = ...) -> None: ...

class PassageGroup(_message.Message):
    __slots__ = ("key", "fingerprint", "text", "rule_id", "pages", "pages_with_other_findings", "sample_entry_id")
    KEY_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    RULE_ID_FIELD_NUMBER: _ClassVar[int]
    PAGES_FIELD_NUMBER: _ClassVar[int]
    PAGES_WITH_OTHER_FINDINGS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_ENTRY_ID_FIELD_NUMBER: _ClassVar[int]
    key: str
    fingerprint: str
    text: str
    rule_id: str
    pages: int
    pages_with_other_findings: int
    sample_entry_id: str
    def __init__(self, key: _Optional[str] = ..., fingerprint: _Optional[str] = ..., text: _Optional[str] = ..., rule_id: _Optional[str] = ..., pages: _Optional[int] = ..., pages_with_other_findings: _Optional[int] = ..., sample_entry_id: _Optional[str] = ...) -> None: ...

class ListPassagesRequest(_message.Message):
    __slots__ = ("source", "page_size", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: str
    page_size: int
    page_token: str
    def __init__(self, source: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListPassagesResponse(_message.Message):
    __slots__ = ("groups", "next_page_token", "backlog")
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    BACKLOG_FIELD_NUMBER: _ClassVar[int]
    groups: _containers.RepeatedCompositeFieldContainer[PassageGroup]
    next_page_token: str
    backlog: int
    def __init__(self, groups: _Optional[_Iterable[_Union[PassageGroup, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., backlog: _Optional[int] = ...) -> None: ...

class Allowance(_message.Message):
    __slots__ = ("id", "fingerprint", "passage", "source", "reason", "actor", "create_time", "revoked_by", "revoke_time", "released", "still_held")
    ID_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    PASSAGE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    REVOKED_BY_FIELD_NUMBER: _ClassVar[int]
    REVOKE_TIME_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    STILL_HELD_FIELD_NUMBER: _ClassVar[int]
    id: str
    fingerprint: str
    passage: str
    source: str
    reason: str
    actor: str
    create_time: _timestamp_pb2.Timestamp
    revoked_by: str
    revoke_time: _timestamp_pb2.Timestamp
    released: int
    still_held: int
    def __init__(self, id: _Optional[str] = ..., fingerprint: _Optional[str] = ..., passage: _Optional[str] = ..., source: _Optional[str] = ..., reason: _Optional[str] = ..., actor: _Optional[str] = ..., create_time: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., revoked_by: _Optional[str] = ..., revoke_time: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., released: _Optional[int] = ..., still_held: _Optional[int] = ...) -> None: ...

class CreateAllowanceRequest(_message.Message):
    __slots__ = ("passage", "fingerprint", "source", "reason")
    PASSAGE_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    passage: str
    fingerprint: str
    source: str
    reason: str
    def __init__(self, passage: _Optional[str] = ..., fingerprint: _Optional[str] = ..., source: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class CreateAllowanceResponse(_message.Message):
    __slots__ = ("allowance", "backlog")
    ALLOWANCE_FIELD_NUMBER: _ClassVar[int]
    BACKLOG_FIELD_NUMBER: _ClassVar[int]
    allowance: Allowance
    backlog: int
    def __init__(self, allowance: _Optional[_Union[Allowance, _Mapping]] = ..., backlog: _Optional[int] = ...) -> None: ...

class ListAllowancesRequest(_message.Message):
    __slots__ = ("source", "search", "revoked", "page_size", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: str
    search: str
    revoked: bool
    page_size: int
    page_token: str
    def __init__(self, source: _Optional[str] = ..., search: _Optional[str] = ..., revoked: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListAllowancesResponse(_message.Message):
    __slots__ = ("allowances", "next_page_token")
    ALLOWANCES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    allowances: _containers.RepeatedCompositeFieldContainer[Allowance]
    next_page_token: str
    def __init__(self, allowances: _Optional[_Iterable[_Union[Allowance, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RevokeAllowanceRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class RevokeAllowanceResponse(_message.Message):
    __slots__ = ("allowance", "backlog")
    ALLOWANCE_FIELD_NUMBER: _ClassVar[int]
    BACKLOG_FIELD_NUMBER: _ClassVar[int]
    allowance: Allowance
    backlog: int
    def __init__(self, allowance: _Optional[_Union[Allowance, _Mapping]] = ..., backlog: _Optional[int] = ...) -> None: ...
