// Reads content blocks, as MCP's and OpenClaw's are. A shape that is not known is read as JSON.

import { isUtf8 } from "node:buffer";
import type { Screen } from "./screen.js";

/** A JSON object whose members have not been checked. */
export type Json = Readonly<Record<string, unknown>>;

/** Reports whether a value is an object, and no array. */
export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reports whether a value is a block of text. */
export function isText(block: unknown): block is Json & { type: "text"; text: string } {
  return isObject(block) && block.type === "text" && typeof block.text === "string";
}

/** Returns what there is to read in a file, given as bytes or base64. Media is not text to a model, and gives "". */
export function fileBody(data: unknown, mediaType: unknown): unknown {
  const bytes = typeof data === "string" && /^[\w+/\r\n-]*={0,2}\s*$/.test(data) ? Buffer.from(data, "base64") : data;
  const media = /^(image\/(png|jpeg|gif|webp)|audio\/|video\/)/i.test(String(mediaType));
  // The declared type alone would let any text exempt itself.
  return media && bytes instanceof Uint8Array && !isUtf8(bytes) ? "" : (bytes ?? "");
}

/** Splits an MCP resource into its description and its bodies. */
export function resourceParts(resource: unknown): unknown[] {
  if (!isObject(resource)) return [resource];
  const { text = "", blob, ...description } = resource;
  return [description, text, fileBody(blob, description.mimeType)];
}

/** Splits content blocks into their text, and then all else that a model may read. */
export function blockParts(content: readonly unknown[], split = otherParts): [text: string, ...others: unknown[]] {
  // The model reads the text blocks as one, so an order may be split among them.
  const texts = content.filter(isText).map((block) => block.text);
  const others = content.flatMap((block) => {
    if (!isText(block)) return isObject(block) ? split(block) : [block];
    return Object.keys(block).length > 2 ? [{ ...block, text: "" }] : [];
  });
  return [texts.join("\n"), ...others];
}

function otherParts({ resource, ...block }: Json): unknown[] {
  const media = block.type === "image" || block.type === "audio";
  // A host gives such a block to the model as media, whatever its type is.
  const own = media ? [{ ...block, data: "" }, fileBody(block.data, "image/png")] : [block];
  return resource === undefined ? own : [...own, ...resourceParts(resource)];
}

/** Returns the blocks with `text` in place of all their text. */
export function withText(content: readonly unknown[], text: unknown): unknown[] {
  return [{ type: "text", text }, ...content.filter((block) => !isText(block))];
}

/** Returns a tool's `result`, a redacted copy, or what `withheld` makes of the notice. */
export async function screenResult(
  screen: Screen,
  tool: string | undefined,
  result: Json,
  withheld: (notice: string) => Json,
): Promise<Json> {
  const { content, ...beside } = result;
  const [blocks, rest] = Array.isArray(content) ? [content, beside] : [[], result];
  const [text, ...others] = blockParts(blocks);
  const outcome = await screen.judge({ what: "tool result", tool, values: [text, rest, ...others], redactable: 2 });
  if (outcome.action === "passed") return result;
  if (outcome.action === "withheld") return withheld(outcome.notice);
  const [safeText, safeRest] = outcome.values as [string, Json];
  return rest === result ? safeRest : { ...safeRest, content: safeText === text ? blocks : withText(blocks, safeText) };
}
