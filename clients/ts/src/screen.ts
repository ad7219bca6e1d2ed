// The policy that every adapter shares. conformance/guard.json holds its cases.

import type { CallResult, ChatMessage, ToolCall } from "./calls.js";
import type { Client } from "./client.js";
import { UnavailableError } from "./errors.js";
import type { Depth, Field, Kind, ScanOptions } from "./requests.js";
import { together } from "./responses.js";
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
  /** Your name for where the text comes from, for allowances that are limited to `sources`. */
  readonly source?: string | undefined;
  /** Hears of all that was blocked, incomplete or not scanned. It is for your logs, not for the model. */
  readonly onUnsafe?: ((event: UnsafeEvent) => void) | undefined;
}

/** The options of a guard that sees an agent's calls. */
export interface CallGuardOptions extends GuardOptions {
  /** Refuse a call whose arguments carry an attack. The default is true. Turn it off for an agent that writes prompts. */
  readonly scanArguments?: boolean | undefined;
}

/** What a guard did, and why. */
export interface UnsafeEvent {
  /** Such as `tool result`. */
  readonly what: string;
  /** The tool's name, if it is known. A hostile server chooses it. */
  readonly tool: string | undefined;
  readonly action: "withheld" | "redacted" | "passed" | "asked";
  /** The scan, if there was one. */
  readonly result?: Judgement;
  /** The call check, if there was one. */
  readonly call?: CallResult;
  /** Why there was neither. */
  readonly error?: unknown;
}

/** Thrown in place of something that is not safe to show to a model, where a notice cannot be returned. */
export class WithheldError extends Error {
  override name = "WithheldError";
}

/** The kind that each thing is scanned as, by the word that its notice has. */
const kinds = {
  "tool result": "tool_output",
  "tool error": "tool_output",
  // An agent's own arguments are often orders, as a skill's text is. Only what betrays the user counts.
  "tool call": "skill",
  tool: "tool_description",
  instructions: "tool_description",
  "server description": "tool_description",
  "resource template": "tool_description",
  resource: "document",
  prompt: "skill",
  skill: "skill",
  task: "tool_output",
  "status message": "tool_output",
  error: "tool_output",
  request: "skill",
  notification: "tool_output",
  result: "tool_output",
} as const satisfies Record<string, Kind>;

/** What is being screened. */
export interface Subject {
  readonly what: keyof typeof kinds;
  /** In place of the usual one for `what`. */
  readonly kind?: Kind | undefined;
  readonly tool?: string | undefined;
  /** Skip values that cannot be read, such as an AbortSignal among arguments, and do not withhold for them. */
  readonly lenient?: boolean;
}

/** The parts of one thing, which are judged together. The first `redactable` of them may come back redacted. */
export interface Parts {
  readonly values: readonly unknown[];
  readonly redactable?: number;
}

/** What to do. `notice` is for the model, and holds nothing of the text. `error` is set if there was no scan. */
export type Outcome =
  | { readonly action: "passed" }
  | { readonly action: "redacted"; readonly values: readonly unknown[] }
  | { readonly action: "withheld"; readonly notice: string; readonly error?: unknown };

/** What to do with a call. `reason` is for a person, and quotes untrusted text. */
export type CallOutcome =
  | { readonly action: "passed" }
  | { readonly action: "asked"; readonly reason: string }
  | { readonly action: "withheld"; readonly notice: string };

/** Scans fields, and returns their results in order. */
export type Scan = (fields: readonly Field[], options: ScanOptions) => Promise<Result[]>;

/** Returns the `Scan` that asks the server every time. */
export function scanWith(client: Client): Scan {
  return async (fields, options) =>
    Object.values((await client.scanFields(new Map(fields.map((field, i) => [String(i), field])), options)).results);
}

/** The answer to a call of a tool whose definition was dropped. */
export const droppedTool = "[promptsieve withheld this tool: its definition is not safe.]";

/** Applies `GuardOptions` to values and calls. */
export class Screen {
  constructor(
    private readonly client: Client,
    private readonly options: CallGuardOptions,
    private readonly scan: Scan = scanWith(client),
  ) {}

  /** Judges one thing. */
  async judge(thing: Subject & Parts, signal?: AbortSignal): Promise<Outcome> {
    return (await this.judgeEach([thing], signal))[0] as Outcome;
  }

  /** Judges each thing by itself, all in one scan. */
  async judgeEach(things: readonly (Subject & Parts)[], signal?: AbortSignal): Promise<Outcome[]> {
    const read = things.map((thing) => ({ thing, ...fieldsOf(thing) }));
    const redact = this.options.redact && things.some((thing) => thing.redactable);
    let results: Result[];
    try {
      const fields = read.flatMap(({ fields }) => fields ?? []);
      results = await this.scan(fields, { signal, redact, depth: this.options.depth, source: this.options.source });
    } catch (error) {
      signal?.throwIfAborted();
      return things.map((thing) => this.#unscanned(thing, error));
    }
    let taken = 0;
    return read.map(({ thing, fields, error }) => {
      if (!fields) return this.#unscanned(thing, error);
      taken += fields.length;
      return this.#decide(thing, results.slice(taken - fields.length, taken));
    });
  }

  /** Returns the entries of a list that are safe, each judged by itself. If the server gives no answer, it throws. */
  async filter<T>(subject: Subject, entries: readonly T[], signal?: AbortSignal): Promise<T[]> {
    const things = entries.map((entry) => ({ ...subject, tool: nameOf(entry), values: [entry] }));
    const outcomes = await this.judgeEach(things, signal);
    for (const outcome of outcomes) if (outcome.action === "withheld" && outcome.error) throw outcome.error;
    return entries.filter((_, i) => outcomes[i]?.action === "passed");
  }

  /** Returns the notice for a value, if it is to be withheld. What cannot be read in it is skipped. */
  async noticeFor(subject: Subject, value: unknown, signal?: AbortSignal): Promise<string | undefined> {
    const outcome = await this.judge({ ...subject, lenient: true, values: [value] }, signal);
    return outcome.action === "withheld" ? outcome.notice : undefined;
  }

  /** Returns the notice for a call that must not run because of what its own arguments say. */
  async judgeArguments(tool: string, values: readonly unknown[], signal?: AbortSignal): Promise<string | undefined> {
    if (this.options.scanArguments === false) return undefined;
    const outcome = await this.judge({ what: "tool call", tool, lenient: true, values }, signal);
    return outcome.action === "withheld" ? outcome.notice : undefined;
  }

  /** Checks a call against the conversation. One that is not clean, or cannot be checked, gets the host's `action`. */
  async checkCall(
    messages: readonly ChatMessage[],
    proposed: ToolCall,
    action: (call: CallResult | undefined) => CallOutcome["action"],
    signal?: AbortSignal,
  ): Promise<CallOutcome> {
    let found: Pick<UnsafeEvent, "call" | "error">;
    try {
      const [call] = (await this.client.checkCall(messages, [proposed], { signal })).results;
      if (call?.safe) return { action: "passed" };
      found = { call };
    } catch (error) {
      signal?.throwIfAborted();
      found = { error };
    }
    const taken = this.#failsOpen(found.error) ? "passed" : action(found.call);
    this.#report({ what: "tool call", tool: proposed.name }, { action: taken, ...found });
    if (taken === "asked") return { action: taken, reason: found.call?.reason || "The call could not be checked." };
    if (taken === "passed") return { action: taken };
    const traced = found.call && found.call.verdict !== "incomplete";
    const why = traced
      ? "a tool's result supplied its destination or command, and the user did not"
      : "it could not be checked in full";
    return { action: taken, notice: notice("tool call", why) };
  }

  #decide({ values, redactable = 0, ...subject }: Subject & Parts, parts: readonly Result[]): Outcome {
    const result = together(parts);
    if (result.safe) return { action: "passed" };
    if (this.options.redact && parts.every((part, i) => part.safe || (i < redactable && readInFull(part)))) {
      this.#report(subject, { action: "redacted", result });
      const safe = parts.slice(0, values.length).map((part, i) => (part.safe ? values[i] : restore(values[i], part)));
      return { action: "redacted", values: safe };
    }
    this.#report(subject, { action: "withheld", result });
    return { action: "withheld", notice: notice(subject.what, result.verdict === "block" ? injected : unread) };
  }

  #unscanned(subject: Subject, error: unknown): Outcome {
    const action = this.#failsOpen(error) ? "passed" : "withheld";
    this.#report(subject, { action, error });
    return action === "passed" ? { action } : { action, notice: notice(subject.what, unread), error };
  }

  /** A server that answered, if only that it is busy, is no outage: a caller can cause that. */
  #failsOpen(error: unknown): boolean {
    return this.options.failOpen === true && error instanceof UnavailableError && error.reason !== "BUSY";
  }

  #report({ what, tool }: Subject, event: Omit<UnsafeEvent, "what" | "tool">): void {
    this.options.onUnsafe?.({ what, tool, ...event });
  }
}

/** Returns an event as a line for a log. It holds no scanned text but the tool's name. */
export function describe({ action, what, tool, result, call, error }: UnsafeEvent): string {
  const judged = result ?? call;
  const rules = new Set(judged?.findings.map((finding) => finding.ruleId));
  const why = judged ? `${judged.verdict} (${[...rules].join(", ")})` : String(error);
  return `promptsieve ${action === "asked" ? "asked about" : action} a ${what} of ${JSON.stringify(tool)}: ${why}`;
}

/** Returns the name of a list's entry, if it has one. */
export function nameOf(entry: unknown): string | undefined {
  const name = (entry as { name?: unknown } | null)?.name;
  return typeof name === "string" ? name : undefined;
}

function fieldsOf({ what, kind = kinds[what], lenient, values }: Subject & Parts) {
  try {
    const documents: Uint8Array[] = [];
    const fields = values.map((value): Field => ({ ...serialize(value, !lenient, documents), kind }));
    return { fields: [...fields, ...documents.map((content) => ({ content, kind }))] };
  } catch (error) {
    return { error };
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

const [injected, unread] = ["it appears to hold a prompt injection", "it could not be scanned in full"];

function notice(what: Subject["what"], why: string): string {
  return `[promptsieve withheld this ${what}: ${why}.]`;
}
