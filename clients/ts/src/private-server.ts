// Runs `scanserver private` for this process. docs/private.md has its contract.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync, rmdirSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { UnavailableError } from "./errors.js";
import { ScannerService } from "./gen/promptsieve/v1/scanner_pb.js";
import { type Pool, Replica, type RuleFile } from "./replicas.js";
import type { Address } from "./settings.js";

/** Which server to run. */
export interface ServerOptions {
  /** A folder of rules to lay over the built-in ones. It is reloaded when it changes. */
  readonly rules?: string | URL | undefined;
  /** The `scanserver` program. Default: SCANSERVER_BINARY, else the one in this package, else the one on the path. */
  readonly binary?: string | URL | undefined;
}

/** The line that the server prints when it is ready. */
type Channel = { socket: string } | { address: string; certificate: string; key: string };

const [startMs, stopMs] = [30_000, 2_000];
/** How much of a failed start's standard error is kept. */
const maxComplaint = 16 << 10;

/** Returns the path of the program in this package, if it was built with one. */
export function bundledBinary(): string | undefined {
  const path = fileURLToPath(
    new URL(`../bin/scanserver${process.platform === "win32" ? ".exe" : ""}`, import.meta.url),
  );
  return existsSync(path) ? path : undefined;
}

/** A pool of one server, which starts when it is needed and again if it has died. It ends with this process. */
export class PrivateServer implements Pool {
  readonly #binary: string;
  readonly #args: string[];
  #run: Run | undefined;
  pushed: RuleFile[] = [];

  constructor({ rules, binary }: ServerOptions) {
    const path = (given: string | URL) => (given instanceof URL ? fileURLToPath(given) : given);
    this.#binary = path(binary ?? (process.env.SCANSERVER_BINARY || bundledBinary() || "scanserver"));
    this.#args = ["private", ...(rules === undefined ? [] : [`--rules=${resolve(path(rules))}`])];
  }

  resolve(): Promise<void> | undefined {
    if (!this.#run || this.#run.ended) this.#run = new Run(this.#binary, this.#args, this.pushed);
    return this.#run.replica ? undefined : this.#run.ready;
  }

  inTurn(): Replica[] {
    if (!this.#run?.replica) throw new UnavailableError("promptsieve: the client was closed while its server started.");
    return [this.#run.replica];
  }

  /** There is no other to try, and `resolve` replaces one that has died. */
  shun(): void {}

  close(): void {
    this.#run?.stop();
    this.#run = undefined;
  }
}

/** One life of the server. */
class Run {
  readonly ready: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  replica: Replica | undefined;
  ended = false;

  constructor(binary: string, args: readonly string[], pushed: RuleFile[]) {
    this.#child = spawn(binary, args, { windowsHide: true });
    this.ready = this.#started(pushed).catch((cause) => {
      this.stop();
      const advice = cause.code === "ENOENT" ? ". Install a package from `make dist`, or set SCANSERVER_BINARY." : "";
      throw new UnavailableError(`promptsieve could not start ${binary}: ${cause.message}${advice}`, { cause });
    });
  }

  stop(): void {
    this.ended = true;
    this.replica?.session.abort();
    this.#child.stdin?.end("\n");
    setTimeout(() => this.#child.kill("SIGKILL"), stopMs).unref();
  }

  async #started(pushed: RuleFile[]): Promise<void> {
    const child = this.#child;
    let complaint = "";
    let timer: NodeJS.Timeout | undefined;
    const line = await new Promise<string>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`it was not ready in ${startMs / 1000} seconds`)), startMs);
      child.on("error", reject);
      child.once("close", (code, signal) => reject(new Error(complaint.trim() || `it ended with ${signal ?? code}`)));
      child.stdin.on("error", () => {}); // It may have gone before it is told to stop.
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        if (this.replica) process.stderr.write(text);
        else if (complaint.length < maxComplaint) complaint += text;
      });
      createInterface(child.stdout).once("line", resolve);
    }).finally(() => clearTimeout(timer));

    const address = parse(line);
    child.once("exit", (_code, signal) => {
      this.ended = true;
      if (signal && address.socket) removeSocket(address.socket);
    });
    const replica = new Replica(address, address.host);
    if (pushed.length > 0) {
      const wire = { headers: {}, signal: undefined, timeoutMs: startMs };
      await replica.unary(ScannerService.method.reloadRules, { files: pushed }, wire);
    }
    this.replica = replica;
    if (complaint) process.stderr.write(complaint);
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();
  }
}

function parse(line: string): Address {
  const channel: Channel = JSON.parse(line);
  if ("socket" in channel) return { target: "localhost", host: "localhost", port: 0, tls: undefined, ...channel };
  if (!channel.key) throw new Error("it did not say how to reach it");
  const { address: target, certificate: cert, key } = channel;
  const { hostname: host, port } = new URL(`https://${target}`);
  return { target, host, port: Number(port), tls: { ca: cert, cert, key } };
}

/** Clears up after a server that was killed outright. */
function removeSocket(path: string): void {
  try {
    rmSync(path);
    rmdirSync(dirname(path));
  } catch {
    // It has gone already.
  }
}
