// A client for promptsieve, which finds prompt injection in text before a model reads it.

export type { CallFinding, CallResult, CallResults, CallSource, ChatMessage, FunctionCall, ToolCall } from "./calls.js";
export { Client, type ReloadOptions, type WatchOptions } from "./client.js";
export * from "./errors.js";
export type { BuiltinRuleId, RuleId } from "./gen/rule-ids.js";
export { type LocalOptions, local } from "./local.js";
export type { CallOptions, Depth, Field, Format, GateOptions, Kind, ScanOptions } from "./requests.js";
export * from "./results.js";
export { type CallGuardOptions, type GuardOptions, type UnsafeEvent, WithheldError } from "./screen.js";
export type { ClientOptions } from "./settings.js";
export type { Content, Source } from "./text.js";
export { guardTool, type ToolOptions } from "./tool.js";
