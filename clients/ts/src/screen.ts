// The policy that the tool wrapper, the MCP wrapper and the OpenClaw plugin share.

import type { Client } from "./client.js";
import { UnavailableError } from "./errors.js";
import type { Depth, Kind } from "./requests.js";
import type { Judgement, Result } from "./results.js";
import { serialize } from "./serialize.js";
import { decode } from "./text.js";

/** How a guard acts. */
export interface GuardOptions {
  /** Replace the hostile passages of a result, and pass the rest on. Incomplete results are still withheld. */
  readonly redact?: boolean | undefined;
  /** Pass text on unscanned while the server cannot be reached. The default withholds it. */
  readonly failOpen?: boolean | undefined;
  readonly depth?: Depth | undefined;
  /** Hears of all that was blocked, incomplete or not scanned. It is for your logs, not for the model. */
  readonly onUnsafe?: ((event: UnsafeEvent) => void) | undefined;
}

/** What a guard did, and why. */
export interface UnsafeEvent {
  /** Such as `tool result`. */
  readonly what: string;
  /** The tool's name, if it is known. A hostile server chooses it. */
  readonly tool: string | undefined;
  readonly action: "withheld" | "redacted" | "passed";
  /** The scan, if there was one. */
  readonly result?: Judgement;
  /** Why there was none. */
  readonly error?: unknown;
}

/** What is being screened. */
export interface Subject {
  readonly what: string;
  readonly kind: Kind;
  readonly tool?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Skip values that cannot be read, such as an AbortSignal among arguments, and do not withhold for them. */
  readonly lenient?: boolean;
}

/** What to do. `notice` is for the model, and holds nothing of the text. */
export type Outcome =
  | { readonly action: "passed" }
  | { readonly action: "redacted"; readonly values: readonly unknown[] }
  | { readonly action: "withheld"; readonly notice: string };

/** Applies `GuardOptions` to values. */
export class Screen {
  constructor(
    private readonly client: Client,
    private readonly options: GuardOptions,
  ) {}

  /** Judges the parts of one thing together. The first `redactable` of them may come back redacted. */
  async judge(subject: Subject, values: readonly unknown[], redactable = 0): Promise<Outcome> {
    const redact = this.options.redact && redactable > 0;
    let scan: Awaited<ReturnType<Screen["scan"]>>;
    try {
      scan = await this.scan(subject, values, redact);
    } catch (error) {
      if (this.#failsOpen(subject, error)) return { action: "passed" };
      return { action: "withheld", notice: notice(subject) };
    }
    if (scan.safe) return { action: "passed" };

    const parts = Object.values(scan.results);
    if (redact && parts.every((part, i) => part.safe || (i < redactable && readInFull(part)))) {
      this.#report(subject, { action: "redacted", result: scan });
      return { action: "redacted", values: parts.map((part, i) => (part.safe ? values[i] : restore(values[i], part))) };
    }
    this.#report(subject, { action: "withheld", result: scan });
    return { action: "withheld", notice: notice(subject, scan) };
  }

  /** Returns the entries that are safe, each judged by itself. If they cannot be scanned, it throws. */
  async filter<T extends { name?: string }>(subject: Subject, entries: readonly T[]): Promise<T[]> {
    let parts: Result[];
    try {
      parts = Object.values((await this.scan(subject, entries, false)).results);
    } catch (error) {
      if (this.#failsOpen(subject, error)) return [...entries];
      throw error;
    }
    return entries.filter(({ name }, i) => {
      const result = parts[i];
      if (!result?.safe) this.#report({ ...subject, tool: name }, { action: "withheld", result });
      return result?.safe;
    });
  }

  /** Scans what was thrown, which hosts show to the model too. It returns the notice, if that is to be withheld. */
  async judgeError(subject: Subject, error: unknown): Promise<string | undefined> {
    const outcome = await this.judge({ ...subject, lenient: true }, [error]);
    return outcome.action === "withheld" ? outcome.notice : undefined;
  }

  private scan({ kind, signal, lenient }: Subject, values: readonly unknown[], redact: boolean | undefined) {
    const fields = new Map(values.map((value, i) => [String(i), serialize(value, !lenient)]));
    return this.client.scanFields(fields, { kind, signal, redact, depth: this.options.depth });
  }

  /** Reports a failed scan. A server that answered, if only that it is busy, is no outage: a caller can cause that. */
  #failsOpen(subject: Subject, error: unknown): boolean {
    subject.signal?.throwIfAborted();
    const open = this.options.failOpen === true && error instanceof UnavailableError && error.reason !== "BUSY";
    this.#report(subject, { action: open ? "passed" : "withheld", error });
    return open;
  }

  #report({ what, tool }: Subject, event: Pick<UnsafeEvent, "action" | "result" | "error">): void {
    this.options.onUnsafe?.({ what, tool, ...event });
  }
}

/** An earned block hides a failure elsewhere in the text, so this looks for that failure's finding as well. */
function readInFull({ verdict, findings }: Result): boolean {
  return verdict === "block" && findings.every((finding) => finding.verdict !== "incomplete");
}

function restore(original: unknown, { sanitizedText, sanitizedData }: Result): unknown {
  if (original instanceof Uint8Array) return sanitizedData;
  const text = sanitizedText ?? decode(sanitizedData ?? new Uint8Array());
  return typeof original === "string" ? text : JSON.parse(text);
}

function notice({ what }: Subject, result?: Judgement): string {
  const why = result?.verdict === "block" ? "it appears to hold a prompt injection" : "it could not be scanned in full";
  return `[promptsieve withheld this ${what}: ${why}.]`;
}
