// The tries of one request: each replica in turn, then again after a growing delay.

import { setTimeout as sleep } from "node:timers/promises";
import type { DescMessage, DescMethodUnary, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { context, propagation } from "@opentelemetry/api";
import { DeadlineError, PromptsieveError, UnavailableError } from "./errors.js";
import type { Pool, Replica, WireOptions } from "./replicas.js";
import { deadlinePassed, translate } from "./status.js";

const [firstDelayMs, longestDelayMs] = [100, 2_000];
/** A watch that lasted this long was connected, so its failure starts a new round of retries. */
const settledMs = 5_000;
/** Nearly 28 hours: gRPC's header for a deadline has room for eight digits. */
const longestTimeoutMs = 99_999_999;

/** What a request may spend, and what it sends with each try. */
export interface Policy {
  readonly token: string;
  readonly timeoutMs: number;
  readonly retries: number;
  readonly signal: AbortSignal | undefined;
}

/** The state of one request across its tries. */
export class Attempts {
  readonly headers: Record<string, string> = {};
  readonly #replicas: Pool;
  readonly #policy: Policy;
  #untried: Replica[] = [];
  #current: Replica | undefined;
  #rounds = 0;
  #started = performance.now();
  #tried = this.#started;

  constructor(replicas: Pool, policy: Policy) {
    if (typeof policy.timeoutMs !== "number" || Number.isNaN(policy.timeoutMs)) {
      throw new TypeError("timeoutMs must be a number");
    }
    this.#replicas = replicas;
    this.#policy = policy;
    if (policy.token) this.headers.authorization = `Bearer ${policy.token}`;
    propagation.inject(context.active(), this.headers);
  }

  /** Sends a request until it is answered. One that is not `repeatable` is sent again only if it did nothing. */
  async run<T>(send: (replica: Replica, options: WireOptions) => Promise<T>, repeatable = true): Promise<T> {
    for (;;) {
      try {
        return await send(await this.next(), this.options());
      } catch (failure) {
        await this.recover(failure, repeatable || neverSent(failure));
      }
    }
  }

  /** As `run`, for a unary method. */
  call<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    request: MessageInitShape<I>,
    repeatable = true,
  ): Promise<MessageShape<O>> {
    return this.run((replica, wire) => replica.unary(method, request, wire), repeatable);
  }

  /** Returns the replica for the next try. */
  async next(): Promise<Replica> {
    this.#policy.signal?.throwIfAborted();
    if (this.#policy.timeoutMs <= 0) throw new DeadlineError("promptsieve: the deadline passed before the call began.");
    if (this.#untried.length === 0) {
      const resolving = this.#replicas.resolve();
      if (resolving) await this.#inTime(resolving);
      this.#untried = this.#replicas.inTurn();
    }
    this.#tried = performance.now();
    this.#current = this.#untried.shift() as Replica;
    return this.#current;
  }

  /** Returns the options for one try. A time that has run out is sent as the least there is. */
  options(): WireOptions {
    return { headers: this.headers, signal: this.#policy.signal, timeoutMs: Math.max(1, this.#remainingMs()) };
  }

  /** Returns the error that the caller should see for a failed try. */
  error(failure: unknown): unknown {
    if (this.#policy.signal?.aborted) return this.#policy.signal.reason;
    if (!(failure instanceof ConnectError) || !this.#current) return failure;
    // The server's timer may fire before ours, and it then resets the stream.
    const late = failure.code === Code.Canceled && this.#remainingMs() <= 0;
    const error = translate(late ? deadlinePassed() : failure, this.#current.address.target);
    if (error instanceof UnavailableError && error.reason !== "BUSY") this.#replicas.shun(this.#current);
    return error;
  }

  /** Waits until the next try is due, or throws if there is none. */
  async recover(failure: unknown, repeatable: boolean): Promise<void> {
    const error = this.error(failure);
    if (!(error instanceof PromptsieveError)) throw error;
    if (error.retryAfterMs === undefined && !(repeatable && error instanceof UnavailableError)) throw error;
    let delay = 0;
    if (this.#untried.length === 0) {
      const backoff = Math.min(firstDelayMs * 2 ** this.#rounds++, longestDelayMs);
      delay = Math.max(backoff, error.retryAfterMs ?? 0) * (1 + Math.random() / 4);
    }
    if (this.#rounds > this.#policy.retries || delay >= this.#remainingMs()) throw error;
    // An abort ends the wait, and `next` reports it.
    if (delay > 0) await sleep(delay, undefined, { signal: this.#policy.signal }).catch(() => {});
  }

  /** As `recover`, for a stream that may run for ever: only failures in a row count. */
  resume(failure: unknown, progressed: boolean): Promise<void> {
    if (progressed || performance.now() - this.#tried > settledMs) {
      [this.#rounds, this.#started, this.#tried] = [0, performance.now(), performance.now()];
    }
    return this.recover(failure, true);
  }

  #remainingMs(): number {
    return Math.min(Math.ceil(this.#started + this.#policy.timeoutMs - performance.now()), longestTimeoutMs);
  }

  /** Waits for a name's look-up or a server's start, which cannot itself be cancelled. */
  async #inTime(resolving: Promise<void>): Promise<void> {
    const done = new AbortController();
    const signal = AbortSignal.any(this.#policy.signal ? [done.signal, this.#policy.signal] : [done.signal]);
    const expiry = sleep(Math.max(1, this.#remainingMs()), undefined, { signal }).then(() => {
      throw new DeadlineError("promptsieve: the deadline passed while the server was looked up or started.");
    });
    await Promise.race([resolving, expiry]).finally(() => done.abort());
  }
}

function neverSent(failure: unknown): boolean {
  return failure instanceof ConnectError && (failure.cause as NodeJS.ErrnoException | undefined)?.syscall === "connect";
}
