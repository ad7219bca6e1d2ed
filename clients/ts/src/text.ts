// Turns the caller's strings into UTF-8, and the server's byte offsets back into indices.

import type { FileHandle } from "node:fs/promises";
import { Readable } from "node:stream";

/** A text, or bytes that are read as UTF-8. */
export type Content = string | Uint8Array;

/** One document: whole, or in pieces from any iterable, such as a Node or web stream. */
export type Source = Content | Iterable<Content> | AsyncIterable<Content>;

/** A slow source's chunk is sent part full after this long, so the server does not find the stream idle. */
const flushMs = 1000;

/** Returns content as bytes. A lone surrogate becomes U+FFFD. */
export function encode(content: Content): Uint8Array {
  if (typeof content === "string") return Buffer.from(content);
  if (content instanceof Uint8Array) return content;
  throw new TypeError(`content must be a string or a Uint8Array, not ${content === null ? "null" : typeof content}`);
}

/** Reads UTF-8, and keeps a byte order mark. */
export function decode(data: ArrayBufferView): string {
  return Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString();
}

/** Maps offsets into `encode(text)` to indices into `text`, in one pass. */
export function indices(text: string, offsets: number[]): Map<number, number> {
  const found = new Map<number, number>();
  let [index, bytes] = [0, 0];
  for (const offset of offsets.toSorted((a, b) => a - b)) {
    while (bytes < offset && index < text.length) {
      const point = text.codePointAt(index) ?? 0;
      bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      index += point < 0x10000 ? 1 : 2;
    }
    found.set(offset, index);
  }
  return found;
}

/** Returns a source's pieces, or throws if it is not a source. */
export function pieces(source: Source): Iterable<Content> | AsyncIterable<Content> {
  if (typeof source === "string" || source instanceof Uint8Array) return [source];
  if (source instanceof Readable) {
    if (source.readableEnded) throw new TypeError("the stream has been read to its end, so nothing is left to scan");
    // One that fails before it is read would end the process. It gives its error again when read.
    source.on("error", () => {});
  }
  if (source && typeof source === "object" && (Symbol.iterator in source || Symbol.asyncIterator in source)) {
    return source;
  }
  throw new TypeError("the source must be a string, a Uint8Array, or an iterable of them");
}

/** Yields a source's bytes in chunks of at most `size`. A chunk is valid until the next is asked for. */
export async function* chunks(source: Source, size: number): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(size);
  let [used, sentAt] = [0, performance.now()];
  for await (const data of encoded(source)) {
    for (let start = 0; start < data.length; start += size) {
      const part = data.subarray(start, start + size);
      if (used + part.length > size) yield take();
      if (part.length === size) {
        yield part;
      } else {
        buffer.set(part, used);
        used += part.length;
      }
    }
    if (used > 0 && performance.now() - sentAt > flushMs) yield take();
  }
  if (used > 0) yield take();

  function take(): Uint8Array {
    const chunk = buffer.subarray(0, used);
    [used, sentAt] = [0, performance.now()];
    return chunk;
  }
}

/** Reads a file through one buffer, which spares the collector much work. A block is valid until the next. */
export async function* blocks(file: FileHandle, size: number): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(size);
  for (;;) {
    const { bytesRead } = await file.read(buffer, 0, size);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Encodes each piece. A final high surrogate waits, in case the next piece completes its pair. */
async function* encoded(source: Source): AsyncGenerator<Uint8Array> {
  let surrogate = "";
  for await (const piece of pieces(source)) {
    if (typeof piece === "string") {
      const text = surrogate + piece;
      surrogate = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      yield encode(surrogate ? text.slice(0, -1) : text);
    } else {
      if (surrogate) yield encode(surrogate);
      surrogate = "";
      yield encode(piece);
    }
  }
  yield encode(surrogate);
}
