// One ScanStream call, which writes while it reads.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { PromptsieveError } from "./errors.js";
import { ScannerService, type ScanOptions, type ScanStreamRequestSchema } from "./gen/promptsieve/v1/scanner_pb.js";
import type { Replica, WireOptions } from "./replicas.js";
import type { Item } from "./requests.js";
import * as responses from "./responses.js";
import type { Result, StreamEvent } from "./results.js";
import { deadlinePassed } from "./status.js";

/** A document on its way through a stream. `item` describes it, and `chunks` are its bytes. */
export class Exchange {
  /** Whether the source has been read from. Until then, another replica may be tried. */
  started = false;
  /** What the source threw, if it did. */
  sourceFailure: { readonly error: unknown } | undefined;

  constructor(
    private readonly item: Item,
    private readonly options: ScanOptions,
    private readonly chunks: AsyncIterable<Uint8Array>,
  ) {}

  /** Yields the events. The result is held back until the stream has ended well. */
  async *run(replica: Replica, wire: WireOptions): AsyncGenerator<StreamEvent> {
    const call = new AbortController();
    const abort = () => call.abort();
    wire.signal?.addEventListener("abort", abort);
    // Connect's own timer would outlive a stream that the caller leaves, and keep the process alive.
    const deadline = setTimeout(() => call.abort(deadlinePassed()), wire.timeoutMs);
    try {
      wire.signal?.throwIfAborted();
      let last: StreamEvent | undefined;
      const scanner = replica.streaming(ScannerService, call.signal);
      for await (const response of scanner.scanStream(this.#requests(), {
        headers: wire.headers,
        signal: call.signal,
      })) {
        const event = responses.event(response, this.item.text);
        if (event.result) last = event;
        else yield event;
      }
      if (!last || this.sourceFailure) {
        throw new PromptsieveError("the stream ended without a result, so nothing was judged");
      }
      yield last;
    } finally {
      clearTimeout(deadline);
      wire.signal?.removeEventListener("abort", abort);
      abort();
    }
  }

  async *#requests(): AsyncGenerator<MessageInitShape<typeof ScanStreamRequestSchema>> {
    const { name, kind, format, mediaType } = this.item;
    yield { part: { case: "start", value: { name, kind, format, mediaType, options: this.options } } };
    for await (const value of this.#read()) yield { part: { case: "chunk", value } };
  }

  /** Apart from `#requests`, because Connect throws its own errors into that. */
  async *#read(): AsyncGenerator<Uint8Array> {
    this.started = true;
    try {
      yield* this.chunks;
    } catch (error) {
      this.sourceFailure = { error };
      throw error;
    }
  }
}

/** Gathers a stream's events into one result. It holds only the sanitised bytes. */
export async function collect(events: AsyncIterable<StreamEvent>, options: ScanOptions, asText: boolean) {
  const data: Uint8Array[] = [];
  let result: Result | undefined;
  for await (const event of events) {
    if (event.sanitizedData.length > 0) data.push(event.sanitizedData);
    result = event.result;
  }
  const last = result as Result;
  return options.sanitize || options.redact ? responses.withSanitized(last, Buffer.concat(data), asText) : last;
}
