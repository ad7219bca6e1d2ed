// Screens each message between an MCP transport and its client. Both generations of the SDK have this interface.

import { isObject, type Json } from "./blocks.js";
import { type Call, errorResult, get, internalError, type McpPolicy } from "./mcp-policy.js";
import { droppedTool, WithheldError } from "./screen.js";

type Handler = (message: Json, extra?: unknown) => void;

/** The part of the SDK's `Transport` that is used here. */
export interface Transport {
  onmessage?: Handler | undefined;
  onclose?: (() => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  send(message: Json, options?: { requestSignal?: AbortSignal }): Promise<void>;
  close(): Promise<void>;
}

/** How many messages are scanned at once, and how many may wait. Past that, only answers to requests are kept. */
const [maxScanning, maxWaiting] = [16, 10_000];

/** Changes a transport in place, since the SDK knows its own transports by their identity. */
export class GuardedTransport {
  readonly #pending = new Map<unknown, Call>();
  /** What has passed. The SDK chains handlers, so one message may come to several. */
  readonly #passed = new WeakSet<Json>();
  readonly #send: Transport["send"];
  /** Messages are scanned side by side, and delivered in the order in which they came. */
  #delivered = Promise.resolve();
  /** Requests are numbered in order, and those before this one were sent before the guard came. */
  #firstId = Number.POSITIVE_INFINITY;
  #waiting = 0;
  #closed = false;

  constructor(
    private readonly transport: Transport,
    private readonly policy: McpPolicy,
  ) {
    let onmessage: Handler | undefined;
    const set = (handler: Handler | undefined) => {
      onmessage = handler && ((message, extra) => this.#receive(message, (safe) => handler(safe, extra)));
    };
    set(transport.onmessage);
    Object.defineProperty(transport, "onmessage", { get: () => onmessage, set, configurable: true, enumerable: true });

    this.#send = transport.send.bind(transport);
    transport.send = (message, options) => this.#sendGuarded(message, options);
    const close = transport.close.bind(transport);
    transport.close = () => {
      this.#closed = true;
      return close();
    };
  }

  /** Runs `connect`. The client then stays open for the last words of a server that answers and exits. */
  async open(connect: () => unknown): Promise<void> {
    this.#closed = false;
    await connect();
    const { onclose } = this.transport;
    this.transport.onclose = () => {
      if (this.#closed || this.#waiting === 0) onclose?.();
      else this.#inTurn(async () => onclose?.());
    };
  }

  async #sendGuarded(message: Json, options: Parameters<Transport["send"]>[1]): Promise<void> {
    const { id, method, params } = message;
    if (method === "notifications/cancelled") this.#pending.delete(key(get(params, ["requestId"])));
    if (id === undefined || typeof method !== "string") return this.#send(message, options);

    const call = { method, tool: method === "tools/call" ? String(get(params, ["name"])) : undefined };
    if (call.tool !== undefined && this.policy.dropped(call.tool)) {
      const typed = get(params, ["_meta", "io.modelcontextprotocol/protocolVersion"]) !== undefined;
      const answer = { jsonrpc: "2.0", id, result: errorResult(droppedTool, typed) };
      this.#passed.add(answer);
      return this.transport.onmessage?.(answer);
    }
    this.#pending.set(key(id), call);
    if (typeof id === "number") this.#firstId = Math.min(this.#firstId, id);
    options?.requestSignal?.addEventListener("abort", () => this.#pending.delete(key(id)));
    try {
      await this.#send(message, options);
    } catch (error) {
      this.#pending.delete(key(id));
      throw await this.#screenFailure(call, error);
    }
  }

  /** An HTTP transport's error quotes the server's page. It is blanked in place, to keep its class and status. */
  async #screenFailure(call: Call, error: unknown): Promise<unknown> {
    const safe = await this.policy.error(call, error);
    if (safe === error) return error;
    const message = String(get(safe, ["message"]));
    if (!(error instanceof Error)) return new WithheldError(message);
    const own = { message, stack: `${error.name}: ${message}`, cause: undefined };
    const data = "data" in error ? { data: { status: get(error, ["data", "status"]) } } : {};
    for (const [name, value] of Object.entries({ ...own, ...data })) Object.defineProperty(error, name, { value });
    return error;
  }

  #receive(message: Json, deliver: (message: Json) => void): void {
    if (!isObject(message)) return;
    if (this.#passed.has(message)) {
      deliver(message);
      return;
    }
    const answers = message.method === undefined;
    const call = answers ? this.#pending.get(key(message.id)) : undefined;
    if (call) this.#pending.delete(key(message.id));
    if (!call && this.#waiting >= maxWaiting) {
      this.transport.onerror?.(new WithheldError("promptsieve dropped a message: too many wait to be scanned."));
      return;
    }
    const screen = () => (answers ? this.#response(message, call ?? { method: "" }) : this.#unasked(message));
    const early = this.#waiting < maxScanning ? screen() : undefined;
    early?.catch(() => {}); // It is awaited in its turn.
    this.#inTurn(async () => {
      const safe = this.#closed ? undefined : await (early ?? screen());
      if (!safe || this.#closed) return;
      // An answer that came before its request was not judged by that request's method.
      if (answers && !call && Number(message.id) >= this.#firstId) return;
      this.#passed.add(safe);
      deliver(safe);
    });
  }

  #inTurn(step: () => Promise<void>): void {
    this.#waiting++;
    this.#delivered = this.#delivered
      .then(step)
      .catch((error) => this.transport.onerror?.(error))
      .finally(() => this.#waiting--);
  }

  async #response({ jsonrpc, id, result, error }: Json, call: Call): Promise<Json> {
    try {
      if (error !== undefined) return { jsonrpc, id, error: await this.policy.error(call, error) };
      return { jsonrpc, id, result: await this.policy.result(call, result) };
    } catch (failure) {
      // The client is in this process, so `data` can carry the error itself to the caller.
      const message = failure instanceof Error ? failure.message : String(failure);
      return { jsonrpc, id, error: { code: internalError, message, data: failure } };
    }
  }

  async #unasked({ jsonrpc, id, method, params }: Json): Promise<Json | undefined> {
    const notice = await this.policy.unasked(id === undefined ? "notification" : "request", method, params);
    if (!notice) return { jsonrpc, ...(id !== undefined && { id }), method, ...(params !== undefined && { params }) };
    if (id !== undefined) {
      const refusal = this.#send({ jsonrpc, id, error: { code: internalError, message: notice } });
      refusal.catch((error) => this.transport.onerror?.(error));
    }
    return undefined;
  }
}

/** The SDK takes "3" as the answer to request 3. */
function key(id: unknown): unknown {
  return Number.isNaN(Number(id)) ? id : Number(id);
}
