// The call check's request and answer.

import { create } from "@bufbuild/protobuf";
import { PromptsieveError } from "./errors.js";
import { type CheckCallRequest, CheckCallRequestSchema } from "./gen/promptsieve/v1/calls_pb.js";
import type * as pb from "./gen/promptsieve/v1/scanner_pb.js";
import { span, verdict } from "./responses.js";
import type { Span, Verdict } from "./results.js";
import { type Content, encode, indices } from "./text.js";

/** One call of a tool. `arguments` is a JSON text, or any value to write as one. */
export interface ToolCall {
  readonly id?: string | undefined;
  readonly name: string;
  readonly arguments?: unknown;
}

/** A call in OpenAI's chat format. */
export interface FunctionCall {
  readonly id?: string | undefined;
  readonly function: Omit<ToolCall, "id">;
}

/** One turn of a conversation. Messages in OpenAI's chat format are taken as they are. */
export interface ChatMessage {
  /** Only `system`, `developer` and `user` are trusted. Send a retrieved passage or an attachment as `tool`. */
  readonly role: "system" | "developer" | "user" | "assistant" | "tool";
  readonly content?: Content | readonly { readonly type: string; readonly text?: string }[] | null | undefined;
  /** The content's `Content-Type`, if it has one. */
  readonly mediaType?: string | undefined;
  /** The calls that an `assistant` message made. */
  readonly toolCalls?: readonly (ToolCall | FunctionCall)[] | undefined;
  /** The id of the call that a `tool` message answers. */
  readonly toolCallId?: string | undefined;
  readonly tool_calls?: ChatMessage["toolCalls"] | null;
  readonly tool_call_id?: string | undefined;
}

/** A sentence in a tool's result. `scanner.proto` describes each field. */
export interface CallSource {
  /** The result's index among the messages. */
  readonly message: number;
  readonly toolCallId: string;
  readonly tool: string;
  readonly part: string;
  readonly span: Span;
  /** Quotes untrusted text: do not show it to a model. */
  readonly sentence: string;
  readonly decoders: readonly string[];
}

/** One argument, traced to the text that supplied it. */
export interface CallFinding {
  readonly ruleId: string;
  readonly verdict: Verdict;
  readonly description: string;
  readonly jsonPointer: string;
  /** The destination or command. */
  readonly value: string;
  /** Undefined if no one place supplied it. */
  readonly source: CallSource | undefined;
}

/** The answer for one proposed call. */
export interface CallResult {
  readonly id: string;
  /** Ask the user if it is `suspicious` or `incomplete`. */
  readonly verdict: Verdict;
  /** Whether the call may run without a question: only if it is clean. */
  readonly safe: boolean;
  readonly findings: readonly CallFinding[];
  /** The worst finding in one line, for the person who is asked. Do not show it to a model. */
  readonly reason: string;
}

/** The answer for all the proposed calls, with their worst verdict. */
export interface CallResults extends Pick<CallResult, "verdict" | "safe"> {
  /** In the order of the calls. */
  readonly results: readonly CallResult[];
  readonly rulesetVersion: string;
}

const { freeze } = Object;

/** Returns the API's request. */
export function request(
  messages: readonly ChatMessage[],
  calls: readonly (ToolCall | FunctionCall)[],
): CheckCallRequest {
  if (!Array.isArray(messages) || !Array.isArray(calls)) throw new TypeError("messages and calls must be arrays");
  return create(CheckCallRequestSchema, { messages: messages.map(message), calls: calls.map(toolCall) });
}

function message(m: ChatMessage) {
  return {
    role: m.role,
    content: { case: "data", value: encode(contentOf(m)) } as const,
    mediaType: m.mediaType,
    toolCalls: (m.toolCalls ?? m.tool_calls ?? []).map(toolCall),
    toolCallId: m.toolCallId ?? m.tool_call_id,
  };
}

/** Any other part is refused, since it may be a tool's result in a user's turn, and would be trusted or lost. */
function contentOf({ content }: ChatMessage): Content {
  if (!Array.isArray(content)) return (content ?? "") as Content;
  const texts = content.flatMap(({ type, text }) => {
    if (type === "text" && typeof text === "string") return [text];
    if (["image_url", "input_audio", "refusal"].includes(type)) return [];
    throw new TypeError("a message's parts must be text: send a tool's result or a file as a message of role tool");
  });
  return texts.join("\n");
}

function toolCall(call: ToolCall | FunctionCall) {
  const { name, arguments: given } = "function" in call ? call.function : call;
  return { id: call.id, name, arguments: typeof given === "string" ? given : JSON.stringify(given ?? {}) };
}

/** Converts the answer for `count` calls. */
export function results(r: pb.CheckCallResponse, messages: readonly ChatMessage[], count: number): CallResults {
  if (r.results.length !== count) {
    throw new PromptsieveError(`the server sent ${r.results.length} results for ${count} calls`);
  }
  const each = r.results.map(({ id, reason, findings, verdict }) =>
    freeze({ id, reason, ...judged(verdict), findings: freeze(findings.map((f) => finding(f, messages))) }),
  );
  return freeze({ ...judged(r.verdict), results: freeze(each), rulesetVersion: r.rulesetVersion });
}

function judged(value: pb.Verdict): Pick<CallResult, "verdict" | "safe"> {
  return { verdict: verdict(value), safe: verdict(value) === "clean" };
}

function finding(f: pb.CallFinding, messages: readonly ChatMessage[]): CallFinding {
  const { ruleId, description, jsonPointer, value } = f;
  const from = f.source && source(f.source, messages[f.source.message]?.content);
  return freeze({ ruleId, verdict: verdict(f.verdict), description, jsonPointer, value, source: from });
}

function source(s: pb.CallSource, content: ChatMessage["content"]): CallSource {
  const { message, toolCallId, tool, part, sentence } = s;
  const offsets = [Number(s.span?.start ?? 0), Number(s.span?.end ?? 0)];
  const index = typeof content === "string" && !part ? indices(content, offsets) : undefined;
  return freeze({ message, toolCallId, tool, part, sentence, span: span(s.span, index), decoders: freeze(s.decoders) });
}
