// A client for promptsieve, which finds prompt injection in text before a model reads it.

export { Client, type ReloadOptions, type WatchOptions } from "./client.js";
export * from "./errors.js";
export type { BuiltinRuleId, RuleId } from "./gen/rule-ids.js";
export type { CallOptions, Depth, Field, Format, GateOptions, Kind, ScanOptions } from "./requests.js";
export * from "./results.js";
export type { GuardOptions, UnsafeEvent } from "./screen.js";
export type { ClientOptions } from "./settings.js";
export type { Content, Source } from "./text.js";
export { guardTool, type ToolOptions, WithheldError } from "./tool.js";
