// Builds requests, and groups fields into calls that the server will take.

import { create } from "@bufbuild/protobuf";
import { LimitError } from "./errors.js";
import * as pb from "./gen/promptsieve/v1/scanner_pb.js";
import { type Content, encode } from "./text.js";

/** The role that a text plays for the model that reads it. */
export type Kind = Lowercase<Exclude<keyof typeof pb.Kind, "UNSPECIFIED">>;
/** How a text is marked up. */
export type Format = Lowercase<Exclude<keyof typeof pb.Format, "UNSPECIFIED">>;
/** `full` uses the neural networks. `fast` does not, and catches less. */
export type Depth = Lowercase<Exclude<keyof typeof pb.Depth, "UNSPECIFIED">>;

/** The options of every call. */
export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** The time that each request may take, retries included, in place of the default. */
  readonly timeoutMs?: number | undefined;
}

/** The options of `gate`. */
export interface GateOptions extends CallOptions {
  /** The default is `document`. */
  readonly kind?: Kind | undefined;
  /** The default is `auto`. */
  readonly format?: Format | undefined;
  /** Its `Content-Type`, if it has one. It gives the charset of bytes that are not UTF-8. */
  readonly mediaType?: string | undefined;
  /** The default is `full`. */
  readonly depth?: Depth | undefined;
}

/** The options of every scanning method. */
export interface ScanOptions extends GateOptions {
  /** A label or path, which guides the choice of format. */
  readonly name?: string | undefined;
  /** Also return the text without its smuggling channels. */
  readonly sanitize?: boolean | undefined;
  /** As `sanitize`, and replace hostile passages with a marker. */
  readonly redact?: boolean | undefined;
  /** Report weak rules outside suspicious passages too. */
  readonly includeWeak?: boolean | undefined;
  /** Give each finding its `passage`. */
  readonly includePassages?: boolean | undefined;
  /** The crawl, site or server that the text came from, for allowances that are limited to `sources`. */
  readonly source?: string | undefined;
}

/** Content with a kind, format or media type of its own, for `scanFields`. */
export interface Field {
  readonly content: Content;
  readonly kind?: Kind | undefined;
  readonly format?: Format | undefined;
  readonly mediaType?: string | undefined;
}

/** One field on its way to the server. `text` is the caller's string, if it was one. */
export interface Item {
  readonly name: string;
  readonly text: string | undefined;
  readonly data: Uint8Array;
  readonly kind: pb.Kind;
  readonly format: pb.Format;
  readonly mediaType: string;
}

/** The server takes 16 MiB and 10,000 fields by default, but proxies often stop at gRPC's own 4 MiB. */
export const messageBytes = 3 << 20;
const messageFields = 1000;
/** The size of a stream's chunks. */
export const chunkBytes = 256 << 10;
/** The chunk size for a server that has refused a message as too large. */
export const smallChunkBytes = 8 << 10;

/** Returns the look-up of a proto enum's values by their short names. */
function names(what: string, values: Record<string, string | number>): (name: string) => number {
  const byName = new Map<string, number>();
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "number" && value > 0) byName.set(name.toLowerCase(), value);
  }
  return (name) => {
    const value = byName.get(name);
    if (value) return value;
    throw new TypeError(`${what} must be one of ${[...byName.keys()].join(", ")}, not ${JSON.stringify(name)}`);
  };
}

const [kindOf, formatOf, depthOf] = [names("kind", pb.Kind), names("format", pb.Format), names("depth", pb.Depth)];

/** Checks and encodes one field. */
export function item(content: Content, name: string, { kind, format, mediaType = "" }: GateOptions): Item {
  const text = typeof content === "string" ? content : undefined;
  const data = encode(content);
  return { name, text, data, kind: kindOf(kind ?? "document"), format: formatOf(format ?? "auto"), mediaType };
}

/** As `item`, for a value of `scanFields`. */
export function namedItem(value: Content | Field, name: string, options: GateOptions): Item {
  if (typeof value !== "object" || value === null || !("content" in value)) return item(value, name, options);
  return item(value.content, name, {
    kind: value.kind ?? options.kind,
    format: value.format ?? options.format,
    mediaType: value.mediaType ?? options.mediaType,
  });
}

/** Returns an item as the API's message. */
export function field({ name, data, kind, format, mediaType }: Item): pb.Field {
  return create(pb.FieldSchema, { name, kind, format, mediaType, content: { case: "data", value: data } });
}

/** Checks the options, and returns them as the API's message. */
export function scanOptions({
  depth,
  sanitize,
  redact,
  includeWeak,
  includePassages,
  source,
}: ScanOptions): pb.ScanOptions {
  const given = { sanitize, redact, includeWeak, includePassages, source };
  return create(pb.ScanOptionsSchema, { depth: depthOf(depth ?? "full"), ...given });
}

/** Groups items in order. An item over `messageBytes` is alone in its batch. */
export function* batches(items: readonly Item[]): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const next of items) {
    if (batch.length === messageFields || (batch.length > 0 && bytes + next.data.length > messageBytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(next);
    bytes += next.data.length;
  }
  if (batch.length > 0) yield batch;
}

/** Reports whether smaller messages would be taken. */
export function tooLarge(error: unknown): boolean {
  return error instanceof LimitError && ["MESSAGE_TOO_LARGE", "TOO_MANY_FIELDS"].includes(error.reason);
}
