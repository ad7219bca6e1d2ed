// Round robin over every IP address of every host. Connect's transport knows only one.

import { lookup } from "node:dns/promises";
import { addAbortListener } from "node:events";
import net from "node:net";
import tls from "node:tls";
import type { DescMessage, DescMethodUnary, DescService, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { type Client, createClient, type Transport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { UnavailableError } from "./errors.js";
import type { Address } from "./settings.js";

const connectMs = 5_000;
/** How long a replica that failed is tried last. */
const shunMs = 5_000;
/** How long the hosts' addresses are trusted, and how long after a failure. */
const resolveMs = { healthy: 30_000, failing: 100 };

/**
 * In megabytes, and so no limit. Node counts requests that wait to be sent against it, and for ever those
 * that were cut short. Past it, 10 by default, every answer on the connection is refused, and a call that the
 * server turns down before it has been sent waits out its deadline.
 */
const maxSessionMemory = 2 ** 31 - 1;

/** The largest reply, or message of a stream. It has room for 25 KiB of findings in each of 10,000 fields. */
const readMaxBytes = 256 << 20;

/** What one try sends, and what may end it. */
export interface WireOptions {
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal | undefined;
  readonly timeoutMs: number;
}

/** The connection to one IP address. It opens on first use, and does not keep an idle process alive. */
export class Replica {
  readonly session: Http2SessionManager;
  shunnedUntil = 0;

  constructor(
    readonly address: Address,
    readonly ip: string,
  ) {
    const baseUrl = `${address.tls ? "https" : "http"}://${address.target}`;
    const pings = { pingIntervalMs: 30_000, pingTimeoutMs: 10_000 };
    const createConnection = () => this.#connect();
    this.session = new Http2SessionManager(baseUrl, pings, { createConnection, maxSessionMemory });
  }

  /** Makes one unary call. */
  async unary<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    request: MessageInitShape<I>,
    { signal, timeoutMs, headers }: WireOptions,
  ): Promise<MessageShape<O>> {
    const failed = new AbortController();
    try {
      return (await this.#transport(failed.signal).unary(method, signal, timeoutMs, headers, request)).message;
    } catch (failure) {
      failed.abort();
      throw failure;
    }
  }

  /** Returns a client for one streaming call, which must abort `ended` when it is over. */
  streaming<Service extends DescService>(service: Service, ended: AbortSignal): Client<Service> {
    return createClient(service, this.#transport(ended));
  }

  /**
   * Returns the transport for one call, whose HTTP/2 stream is destroyed on `ended`. Connect only
   * closes a cancelled stream, which then waits for ever to be read, and keeps the process alive.
   */
  #transport(ended: AbortSignal): Transport {
    const { session } = this;
    const request: Http2SessionManager["request"] = async (...args) => {
      const stream = await session.request(...args);
      addAbortListener(ended, () => setImmediate(() => stream.destroy()));
      return stream;
    };
    const notifyResponseByteRead = session.notifyResponseByteRead.bind(session);
    const sessionManager = { authority: session.authority, request, notifyResponseByteRead };
    return createGrpcTransport({ baseUrl: session.authority, sessionManager, acceptCompression: [], readMaxBytes });
  }

  #connect(): net.Socket {
    const { host, port, tls: certs, socket: path } = this.address;
    const servername = net.isIP(host) ? undefined : host;
    const socket = certs
      ? tls.connect({ ...certs, host: this.ip, port, servername, ALPNProtocols: ["h2"] })
      : net.connect(path ? { path } : { host: this.ip, port });
    const timer = setTimeout(() => socket.destroy(new Error("the connection timed out")), connectMs).unref();
    return socket.once(certs ? "secureConnect" : "connect", () => clearTimeout(timer));
  }
}

/** A file of rules, as it is pushed. */
export type RuleFile = { name: string; content: string };

/** The servers that a client can call. */
export interface Pool {
  /** The files last pushed, for a server that does not store them: its successor must not judge by fewer rules. */
  pushed?: RuleFile[];
  /** Settles once `inTurn` has something to return. It is undefined if that is so already. */
  resolve(): Promise<void> | undefined;
  /** Returns every replica, in the order in which the next call should try them. */
  inTurn(): Replica[];
  /** Notes that a replica did not answer. */
  shun(replica: Replica): void;
  /** Closes the connections, and with them any calls in progress. */
  close(): void;
}

/** The replicas behind some addresses. */
export class Replicas implements Pool {
  readonly #addresses: readonly Address[];
  #replicas: Replica[] = [];
  #resolving: Promise<void> | undefined;
  #staleAt = 0;
  #turn = Math.floor(Math.random() * 1000);

  constructor(addresses: readonly Address[]) {
    this.#addresses = addresses;
  }

  /** Only the first look-up holds a call up. */
  resolve(): Promise<void> | undefined {
    if (performance.now() >= this.#staleAt) this.#resolving ??= this.#lookUp();
    return this.#replicas.length === 0 ? this.#resolving : undefined;
  }

  inTurn(): Replica[] {
    if (this.#replicas.length === 0) {
      const hosts = this.#addresses.map(({ host }) => host).join(", ");
      throw new UnavailableError(`promptsieve at ${hosts}: the name was not found. Check the address.`);
    }
    const now = performance.now();
    const healthy = this.#replicas.filter((replica) => replica.shunnedUntil <= now);
    const first = this.#turn++ % (healthy.length || 1);
    return [...healthy.splice(first), ...healthy, ...this.#replicas.filter((replica) => replica.shunnedUntil > now)];
  }

  shun(replica: Replica): void {
    replica.shunnedUntil = performance.now() + shunMs;
    this.#staleAt = Math.min(this.#staleAt, performance.now() + resolveMs.failing);
  }

  close(): void {
    for (const replica of this.#replicas) replica.session.abort();
  }

  /** A host that fails to resolve keeps the replicas that it had. One that is dropped closes once idle. */
  async #lookUp(): Promise<void> {
    const found = await Promise.all(
      this.#addresses.map(async (address) => {
        const known = this.#replicas.filter((replica) => replica.address === address);
        const ips = await lookup(address.host, { all: true }).catch(() => undefined);
        return ips?.map(({ address: ip }) => known.find((r) => r.ip === ip) ?? new Replica(address, ip)) ?? known;
      }),
    );
    this.#replicas = found.flat();
    this.#staleAt = this.#replicas.length > 0 ? performance.now() + resolveMs.healthy : 0;
    this.#resolving = undefined;
  }
}
