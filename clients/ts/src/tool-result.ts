// Screens a result that is a list of content blocks, as MCP's and OpenClaw's are.

import { isUtf8 } from "node:buffer";
import type { Screen, Subject } from "./screen.js";

/** The parts of a content block that need more than a reading as JSON. */
export interface Block {
  readonly type: string;
  readonly text?: string;
  readonly data?: unknown;
  readonly resource?: Resource;
}

/** An MCP resource's contents. */
export interface Resource {
  readonly text?: string;
  readonly blob?: string;
  readonly mimeType?: string;
}

/** A tool's result. Whatever else it has is read as JSON. */
export interface BlockResult {
  readonly content?: readonly Block[];
}

/** Splits a resource into its description and its bodies. Media, which is not text to a model, is left out. */
export function resourceParts({ text, blob, ...description }: Resource): unknown[] {
  const data = Buffer.from(blob ?? "", "base64");
  // The declared type alone would let any text exempt itself.
  return [description, text ?? "", isMedia(description.mimeType, data) ? "" : data];
}

function isMedia(mimeType: string | undefined, data: Buffer): boolean {
  return /^(image\/(png|jpeg|gif|webp)|audio\/|video\/)/.test(mimeType ?? "") && !isUtf8(data);
}

/** Splits content blocks into their text and all else that a model may read. */
export function blockParts(content: readonly Block[]): [text: string, others: unknown[]] {
  // The model reads the text blocks as one, so an order may be split among them.
  const text = content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  const others = content.flatMap(({ resource, ...block }) => {
    const unread = block.type === "text" ? { text: "" } : ["image", "audio"].includes(block.type) ? { data: "" } : {};
    return [{ ...block, ...unread }, ...(resource ? resourceParts(resource) : [])];
  });
  return [text, others];
}

/** Returns `result`, a redacted copy, or what `withheld` makes of the notice. */
export async function screenResult<T extends BlockResult>(
  screen: Screen,
  subject: Subject,
  result: T,
  withheld: (content: { type: "text"; text: string }[]) => T,
): Promise<T> {
  const { content = [], ...rest } = result;
  const [text, others] = blockParts(content);
  const outcome = await screen.judge(subject, [text, rest, ...others], 2);
  if (outcome.action === "passed") return result;
  if (outcome.action === "withheld") return withheld([{ type: "text", text: outcome.notice }]);
  const [safeText, safeRest] = outcome.values;
  const blocks = safeText === text ? content : [{ type: "text", text: safeText }, ...content.filter(isNotText)];
  return { ...(safeRest as T), content: blocks };
}

function isNotText(block: Block): boolean {
  return block.type !== "text";
}
