// Reads the messages of Vercel's AI SDK. A caller's and a model's have the same shape, in versions 6 and 7.

import { blockParts, fileBody, isObject, isText, type Json, withText } from "./blocks.js";
import type { ChatMessage, ToolCall } from "./calls.js";
import type { Outcome, Parts } from "./screen.js";
import { serialize } from "./serialize.js";

/** A message, whose content is a string or a list of parts. */
export interface Message {
  readonly role: string;
  readonly content: unknown;
}

/** Returns a message's parts. */
export function partsOf({ content }: Message): readonly Json[] {
  return Array.isArray(content) ? content : [{ type: "text", text: content }];
}

/** Splits a tool's output into what a model may read. The first part is its value, or all its text. */
export function outputParts(output: unknown): Parts {
  if (!isObject(output) || !("value" in output)) return { values: [output] };
  const { value, ...rest } = output;
  const values = isContent(output) ? blockParts(output.value, fileParts) : [value];
  return { values: Object.keys(rest).length > 1 ? [...values, rest] : values, redactable: 1 };
}

/** Returns the output that the model is to get. */
export function safeOutput(output: unknown, outcome: Outcome): unknown {
  if (outcome.action === "passed") return output;
  if (outcome.action === "withheld") return { type: "error-text", value: outcome.notice };
  const [value] = outcome.values;
  return { ...(output as Json), value: isContent(output) ? withText(output.value, value) : value };
}

/** Returns a `tool-call` part as the call check takes it. */
export function callOf({ toolCallId, toolName, input }: Json): ToolCall {
  return { id: String(toolCallId), name: String(toolName), arguments: input };
}

/** Returns the messages as the call check takes them. Results and attachments are not the user's words. */
export function conversation(messages: readonly Message[]): ChatMessage[] {
  return messages.flatMap((message) => {
    const parts = partsOf(message);
    const role = message.role as ChatMessage["role"];
    const toolCalls = parts.filter((part) => part.type === "tool-call").map(callOf);
    const own = role === "tool" ? [] : [{ role, content: parts.filter(isText), toolCalls }];
    return [...own, ...parts.flatMap(untrusted)];
  });
}

/** Reports whether the last message answers a request to approve this call. */
export function answered(messages: readonly Message[], toolCallId: unknown): boolean {
  const answers = messages
    .slice(-1)
    .flatMap(partsOf)
    .filter(({ type }) => type === "tool-approval-response");
  const ids = new Set(answers.map(({ approvalId }) => approvalId));
  return messages.flatMap(partsOf).some((part) => part.toolCallId === toolCallId && ids.has(part.approvalId));
}

function untrusted(part: Json): ChatMessage[] {
  const result = part.type === "tool-result";
  const values = result ? outputParts(part.output).values : part.type === "file" ? fileParts(part).slice(1) : [];
  const toolCallId = result ? String(part.toolCallId) : undefined;
  return values
    .filter((value) => value !== "")
    .map((value) => ({ role: "tool", toolCallId, content: serialize(value, false).content }));
}

function isContent(output: unknown): output is { value: unknown[] } {
  return isObject(output) && output.type === "content" && Array.isArray(output.value);
}

/** Splits a file into its description and its body. The body of one that the provider fetches cannot be read. */
function fileParts({ data, url, ...description }: Json): unknown[] {
  const tagged = isObject(data) && typeof data.type === "string" ? data : { type: "data", data };
  if (tagged.type === "text") return [description, tagged.text];
  const given = url ?? tagged.url ?? tagged.data ?? data;
  const address = given instanceof URL ? given.href : given;
  const [header, mediaType] = (typeof address === "string" && /^data:([^,;]*)[^,]*;base64,/i.exec(address)) || [];
  if (header) return [description, fileBody((address as string).slice(header.length), mediaType)];
  const body = address instanceof ArrayBuffer ? new Uint8Array(address) : address;
  // A provider gives any image to the model as one, whatever its format is.
  return [
    description,
    fileBody(body, /^image\b/i.test(String(description.mediaType)) ? "image/png" : description.mediaType),
  ];
}
