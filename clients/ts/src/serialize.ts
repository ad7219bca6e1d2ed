// Turns any value into the text that a model might be shown of it.

import type { Field } from "./requests.js";
import { decode } from "./text.js";

/**
 * Returns a value as a field to scan: a string or bytes as they are, and anything else as JSON.
 * If `strict`, it throws for a value whose content cannot be seen, such as a stream or a `Response`.
 * It adds to `documents` the files in the value whose text JSON hides.
 */
export function serialize(value: unknown, strict: boolean, documents: Uint8Array[] = []): Field {
  if (typeof value === "string" || value instanceof Uint8Array) return { content: value };
  const ancestors: unknown[][] = [];

  function replace(this: Record<string, unknown>, key: string, converted: unknown): unknown {
    const original = this[key]; // Before toJSON, which spells a Buffer as numbers.
    const bytes = bytesOf(original);
    if (bytes && isDocument(bytes)) documents.push(bytes);
    if (bytes) return decode(bytes);
    if (ArrayBuffer.isView(original)) return null; // Numbers, such as an embedding.
    if (typeof converted === "bigint") return String(converted);
    if (typeof converted !== "object" || converted === null) return converted;

    while (ancestors.length > 0 && ancestors.at(-1)?.[1] !== this) ancestors.pop();
    if (ancestors.some(([ancestor]) => ancestor === original)) return undefined; // A cycle: it is being read already.
    const visible = contents(converted);
    if (visible === undefined && strict) throw new TypeError("the value's content cannot be read: await or collect it");
    ancestors.push([original, visible]);
    return visible;
  }
  return { content: JSON.stringify(value, replace) ?? "null", format: "json" };
}

function bytesOf(value: unknown): Buffer | undefined {
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  const isBytes = value instanceof Uint8Array || value instanceof DataView;
  return isBytes ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : undefined;
}

/** Knows the start of a zip or office file, of gzip, and of a PDF. A host may hand such bytes to the model as a file. */
function isDocument(bytes: Buffer): boolean {
  const head = bytes.toString("latin1", 0, 1024 + "%PDF-".length);
  return head.startsWith("PK\x03\x04") || head.startsWith("\x1f\x8b\x08") || head.includes("%PDF-");
}

function contents(value: object): unknown {
  if (Array.isArray(value)) return value;
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof AggregateError) return [{ ...value }, value.message, value.cause, value.errors];
  if (value instanceof Error) return { ...value, message: value.message, cause: value.cause };
  if (value instanceof String || value instanceof RegExp) return String(value);
  const hidden = Symbol.asyncIterator in value || Symbol.toStringTag in value;
  const plain = [null, Object.prototype].includes(Object.getPrototypeOf(value));
  return hidden || (!plain && Object.keys(value).length === 0) ? undefined : value;
}
