import { open } from "node:fs/promises";
import { Attempts } from "./attempts.js";
import * as calls from "./calls.js";
import { collect, Exchange } from "./exchange.js";
import { QuarantineService } from "./gen/promptsieve/v1/quarantine_pb.js";
import { ScannerService } from "./gen/promptsieve/v1/scanner_pb.js";
import { type Pool, Replicas } from "./replicas.js";
import type { CallOptions, Field, GateOptions, Item, ScanOptions } from "./requests.js";
import * as requests from "./requests.js";
import * as responses from "./responses.js";
import type { Admission, Decision, Reload, Result, Results, StreamEvent } from "./results.js";
import { type ClientOptions, privateSettings, type Settings, settings } from "./settings.js";
import { blocks, type Content, chunks, pieces, type Source } from "./text.js";

/** The deadline of a stream whose size is not known. Other requests get a second more for each MiB. */
const streamMs = 3_600_000;

/** The options of `reloadRules`. */
export interface ReloadOptions extends CallOptions {
  /** YAML text by file name, to replace all files pushed before. The default keeps those. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  /** Check the set and report what would change, but keep the live one. */
  readonly dryRun?: boolean | undefined;
}

/** The options of `watchDecisions`. */
export interface WatchOptions {
  /** That of the last decision that was applied. The default starts at the first. */
  readonly cursor?: string | undefined;
  /** Wait for more, through outages as long as the client's timeout (the default), or end once caught up. */
  readonly follow?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A client of `scanserver serve`. A call that cannot get an answer rejects with a `PromptsieveError`. */
export class Client {
  readonly #settings: Settings;
  readonly #replicas: Pool;

  /** Reads the settings. It does not connect. */
  constructor(options?: ClientOptions | string);
  /** @internal For `local`. */
  constructor(options: ClientOptions, server: Pool);
  constructor(options: ClientOptions | string = {}, server?: Pool) {
    this.#settings = (server ? privateSettings : settings)(
      typeof options === "string" ? { address: options } : options,
    );
    this.#replicas = server ?? new Replicas(this.#settings.addresses);
  }

  /** Judges one text of any size. */
  async scan(content: Content, options: ScanOptions = {}): Promise<Result> {
    const [result] = await this.#scanBatch([requests.item(content, options.name ?? "", options)], options);
    return result as Result;
  }

  /** Judges each named field by itself. */
  async scanFields<Name extends string>(
    fields: Readonly<Record<Name, Content | Field>> | ReadonlyMap<Name, Content | Field>,
    options: ScanOptions = {},
  ): Promise<Results<Name>> {
    if (!(fields instanceof Map) && Object.prototype.toString.call(fields) !== "[object Object]") {
      throw new TypeError("fields must be an object or a Map, from name to content");
    }
    const entries: [string, Content | Field][] = fields instanceof Map ? [...fields] : Object.entries(fields);
    const items = entries.map(([name, value]) => requests.namedItem(value, name, options));
    const answers: Result[] = [];
    for (const batch of requests.batches(items)) answers.push(...(await this.#scanBatch(batch, options)));
    return responses.results(items, answers);
  }

  /** Judges a file of any size in constant memory. */
  async scanFile(path: string | URL, options: ScanOptions = {}): Promise<Result> {
    const file = await open(path);
    try {
      return await this.scanStream(blocks(file, requests.chunkBytes), {
        ...options,
        name: options.name ?? String(path),
      });
    } finally {
      await file.close();
    }
  }

  /**
   * Judges one document that comes as any iterable of strings or bytes, such as a Node or web stream.
   * Sanitised bytes, if asked for, are gathered in memory. `stream` hands them over as they come.
   */
  async scanStream(source: Source, options: ScanOptions = {}): Promise<Result> {
    if (typeof source !== "string") return collect(this.stream(source, options), requests.scanOptions(options), false);
    return this.#streamItem(requests.item(source, options.name ?? "", options), options, requests.chunkBytes);
  }

  /**
   * As `scanStream`, but yields progress. The last event has the result, and spans are in bytes.
   * The source is read no faster than the server scans. Leaving the loop cancels the call.
   */
  async *stream(source: Source, options: ScanOptions = {}): AsyncGenerator<StreamEvent, void> {
    const item = requests.item(new Uint8Array(), options.name ?? "", options);
    const exchange = new Exchange(item, requests.scanOptions(options), chunks(pieces(source), requests.chunkBytes));
    const attempts = this.#attempts({ signal: options.signal, timeoutMs: options.timeoutMs ?? streamMs });
    for (;;) {
      try {
        return yield* exchange.run(await attempts.next(), attempts.options());
      } catch (failure) {
        if (exchange.sourceFailure) throw exchange.sourceFailure.error;
        if (exchange.started) throw attempts.error(failure);
        await attempts.recover(failure, true);
      }
    }
  }

  /**
   * Judges the tool calls that an agent proposes, by the whole conversation before them. A call is not `safe`
   * if a tool's prose, and not the user, supplied its destination or command. Ask the user then.
   */
  async checkCall(
    messages: readonly calls.ChatMessage[],
    proposed: readonly (calls.ToolCall | calls.FunctionCall)[],
    options: CallOptions = {},
  ): Promise<calls.CallResults> {
    const request = calls.request(messages, proposed);
    const bytes = request.messages.reduce((sum, { content }) => sum + (content.value?.length ?? 0), 0);
    const response = await this.#attempts(options, bytes).call(ScannerService.method.checkCall, request);
    return calls.results(response, messages, proposed.length);
  }

  /**
   * Has the server read its rules folder again, and needs the admin token.
   * A bad set rejects with a `RulesError`, and the old one goes on serving.
   */
  async reloadRules(options: ReloadOptions = {}): Promise<Reload> {
    const files = Object.entries(options.files ?? {}).map(([name, content]) => ({ name, content }));
    const request = { files, clearPushed: options.files && files.length === 0, dryRun: options.dryRun };
    const attempts = this.#attempts(options, 0, { token: this.#settings.adminToken });
    const repeatable = options.dryRun ?? false; // A second push could undo another caller's.
    const response = await attempts.call(ScannerService.method.reloadRules, request, repeatable);
    if (options.files && !options.dryRun) this.#replicas.pushed &&= files;
    return responses.reload(response);
  }

  /** Asks whether a page may be indexed. A blocked one is queued for review. Send it as fetched. */
  async gate(source: string, url: string, content: Content, options: GateOptions = {}): Promise<Admission> {
    const item = requests.item(content, "", options); // Not named for the URL, or its author could choose the format.
    const request = { source, url, field: requests.field(item), depth: requests.scanOptions(options).depth };
    const attempts = this.#attempts(options, item.data.length);
    return responses.admission(await attempts.call(QuarantineService.method.gate, request), item);
  }

  /** Yields the source's decisions in order, none skipped, and reconnects by itself. */
  async *watchDecisions(source: string, options: WatchOptions = {}): AsyncGenerator<Decision, void> {
    let { cursor = "", follow = true, signal } = options;
    const attempts = this.#attempts({ signal }, 0, follow ? { retries: Number.POSITIVE_INFINITY } : {});
    for (;;) {
      const [request, call] = [{ source, cursor, stopAtEnd: !follow }, new AbortController()];
      try {
        const wire = {
          headers: attempts.headers,
          signal: AbortSignal.any(signal ? [call.signal, signal] : [call.signal]),
        };
        const quarantine = (await attempts.next()).streaming(QuarantineService, call.signal);
        for await (const response of quarantine.watchDecisions(request, wire)) {
          cursor = response.cursor;
          yield responses.decision(response);
        }
        return;
      } catch (failure) {
        await attempts.resume(failure, cursor !== request.cursor);
      } finally {
        call.abort();
      }
    }
  }

  /** Closes the connections and any private server, until the next call. An idle client keeps no process alive. */
  close(): void {
    this.#replicas.close();
  }

  #attempts({ signal, timeoutMs }: CallOptions, bytes = 0, own?: { token?: string; retries?: number }): Attempts {
    return new Attempts(this.#replicas, {
      token: own?.token ?? this.#settings.scanToken,
      retries: own?.retries ?? this.#settings.retries,
      timeoutMs: timeoutMs ?? this.#settings.timeoutMs + (1000 * bytes) / (1 << 20),
      signal,
    });
  }

  async #scanBatch(items: readonly Item[], options: ScanOptions): Promise<Result[]> {
    const bytes = items.reduce((sum, item) => sum + item.data.length, 0);
    const alone = items.length === 1 ? items[0] : undefined;
    if (alone && bytes > requests.messageBytes) return [await this.#streamItem(alone, options, requests.chunkBytes)];
    const request = { fields: items.map(requests.field), options: requests.scanOptions(options) };
    try {
      return responses.scan(await this.#attempts(options, bytes).call(ScannerService.method.scan, request), items);
    } catch (error) {
      if (!requests.tooLarge(error)) throw error;
    }
    if (alone) return [await this.#streamItem(alone, options, requests.smallChunkBytes)];
    const half = items.length >> 1;
    const first = await this.#scanBatch(items.slice(0, half), options);
    return [...first, ...(await this.#scanBatch(items.slice(half), options))];
  }

  /** Streams content that is in memory, and so can be sent again. */
  #streamItem(item: Item, options: ScanOptions, chunkBytes: number): Promise<Result> {
    const checked = requests.scanOptions(options);
    return this.#attempts(options, item.data.length).run((replica, wire) => {
      const events = new Exchange(item, checked, chunks(item.data, chunkBytes)).run(replica, wire);
      return collect(events, checked, item.text !== undefined);
    });
  }
}
