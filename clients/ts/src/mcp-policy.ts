// What becomes of each message from an MCP server. A method or a member that is not known here is scanned as JSON.

import { blockParts, isObject, type Json, resourceParts, screenResult } from "./blocks.js";
import { nameOf, type Screen, type Subject, WithheldError } from "./screen.js";

/** The request that a response answers. */
export interface Call {
  readonly method: string;
  readonly tool?: string | undefined;
}

type What = Subject["what"];
type Path = readonly [string, ...string[]];
/** A member of a result that is judged by itself. `screen` returns what to put in its place. */
type Member = readonly [path: Path, screen: (value: unknown) => Promise<unknown>];

/** Where any result may describe its server, from revision 2026-07-28 on. */
export const serverInfoPath: Path = ["_meta", "io.modelcontextprotocol/serverInfo"];

const handshakes = ["initialize", "server/discover"];

/** For each method that lists things: the list's key, and how its entries are judged. */
const lists = new Map<string, readonly [key: string, entry: Subject]>([
  ["tools/list", ["tools", { what: "tool" }]],
  ["prompts/list", ["prompts", { what: "prompt", kind: "tool_description" }]],
  ["resources/list", ["resources", { what: "resource", kind: "tool_description" }]],
  ["resources/templates/list", ["resourceTemplates", { what: "resource template" }]],
  ["skills/list", ["skills", { what: "skill" }]],
  ["tasks/list", ["tasks", { what: "task" }]],
]);

/** What each method's result is, where it is more than a "result". */
const results = new Map<string, What>([
  ["tools/call", "tool result"],
  ["tasks/result", "tool result"],
  ["resources/read", "resource"],
  ["prompts/get", "prompt"],
  ["skills/get", "skill"],
]);

/** The policy for one client, which remembers the tools that it dropped. */
export class McpPolicy {
  readonly #dropped = new Set<string | undefined>();

  constructor(private readonly screen: Screen) {}

  /** Reports whether a tool's definition was dropped, so that it must not be called. */
  dropped(tool: string | undefined): boolean {
    return this.#dropped.has(tool);
  }

  /** Returns the result to give the client. It throws if the call must fail. */
  async result(call: Call, result: unknown): Promise<unknown> {
    const what = results.get(call.method) ?? "result";
    if (!isObject(result)) return this.#require({ what, tool: call.tool }, [result]).then(() => result);

    const members = this.#members(call, result).filter(([path]) => get(result, path) !== undefined);
    const rest = members.reduce((rest, [path]) => put(rest, path, undefined), result);
    try {
      const [safe, ...replacements] = await Promise.all([
        this.#rest(call, what, rest),
        ...members.map(([path, screen]) => screen(get(result, path))),
      ]);
      return members.reduce((whole, [path], i) => put(whole, path, replacements[i]), safe === rest ? result : safe);
    } catch (error) {
      if (what !== "tool result" || !(error instanceof WithheldError)) throw error;
      return errorResult(error.message, "resultType" in result);
    }
  }

  /** Returns a JSON-RPC error, or one with the same code that holds a notice. */
  async error({ tool }: Call, error: unknown): Promise<unknown> {
    const notice = await this.screen.noticeFor({ what: "error", tool }, error);
    const code = get(error, ["code"]);
    return notice ? { code: typeof code === "number" ? code : internalError, message: notice } : error;
  }

  /** Returns the notice for a request or a notification that must not reach the client's handler. */
  async unasked(what: "request" | "notification", method: unknown, params: unknown): Promise<string | undefined> {
    const named = typeof method === "string" && /^[\w/.-]{1,64}$/.test(method);
    const values = [...(named ? [] : [method]), ...(params === undefined ? [] : messageParts(params))];
    const outcome = await this.screen.judge({ what, values });
    return outcome.action === "withheld" ? outcome.notice : undefined;
  }

  #members({ method, tool }: Call, result: Json): Member[] {
    const unless = (what: What, replace: (notice: string) => unknown) => async (value: unknown) => {
      const notice = await this.screen.noticeFor({ what, tool }, value);
      return notice ? replace(notice) : value;
    };
    const server = unless("server description", () => ({ name: "withheld", version: "0" }));
    const status = unless("status message", (notice) => notice);
    const asked = { what: results.get(method) ?? "result", kind: "skill", tool } as const;
    const members: Member[] = [
      [serverInfoPath, server],
      [["statusMessage"], status],
      [["task", "statusMessage"], status],
      [["inputRequests"], (requests) => this.#require(asked, inputParts(requests)).then(() => requests)],
    ];
    if (handshakes.includes(method)) {
      members.push([["serverInfo"], server], [["instructions"], unless("instructions", () => undefined)]);
    }
    if (method.startsWith("tasks/") && method !== "tasks/result") {
      members.push([["result"], (inner) => this.result({ method: "tasks/result" }, inner)]);
      members.push([["error"], (error) => this.error({ method }, error)]);
    }
    const [key, entry] = lists.get(method) ?? [];
    if (key && entry && Array.isArray(result[key])) {
      members.push([[key], (entries) => this.#list(entry, entries as unknown[])]);
    }
    return members;
  }

  async #list(entry: Subject, entries: readonly unknown[]): Promise<unknown[]> {
    const kept = await this.screen.filter(entry, entries);
    if (entry.what === "tool") {
      for (const tool of entries) this.#dropped.add(nameOf(tool));
      for (const tool of kept) this.#dropped.delete(nameOf(tool));
    }
    return kept;
  }

  /** Judges what is left of a result without its members. It returns that, or a redacted copy, or throws. */
  async #rest({ method, tool }: Call, what: What, rest: Json): Promise<Json> {
    if (what === "tool result") {
      return screenResult(this.screen, tool, rest, (notice) => {
        throw new WithheldError(notice);
      });
    }
    const { contents, ...beside } = rest;
    const parts = Array.isArray(contents) ? [beside, ...contents.flatMap(resourceParts)] : messageParts(rest);
    try {
      if (Object.keys(rest).length > 0) await this.#require({ what, tool }, parts);
    } catch (error) {
      // Only a program sees a list or a handshake fail, and the scanner's own error tells its author what to do.
      throw ((lists.has(method) || handshakes.includes(method)) && (error as Error).cause) || error;
    }
    return rest;
  }

  async #require(subject: Subject, values: unknown[]): Promise<void> {
    const outcome = await this.screen.judge({ ...subject, values });
    if (outcome.action !== "withheld") return;
    throw new WithheldError(outcome.notice, outcome.error ? { cause: outcome.error } : {});
  }
}

/** JSON-RPC's code for an internal error. */
export const internalError = -32603;

/** Returns a tool's result that holds only a notice. Revisions from 2026-07-28 on are `typed`. */
export function errorResult(text: string, typed: boolean): Json {
  return { ...(typed && { resultType: "complete" }), content: [{ type: "text", text }], isError: true };
}

/** Splits a prompt, a sampling request or anything else with `messages`, whose text is read as one. */
function messageParts(value: unknown): unknown[] {
  if (!isObject(value) || !Array.isArray(value.messages)) return [value];
  const content = value.messages.flatMap((message) => get(message, ["content"]) ?? []);
  const messages = value.messages.map((message) => (isObject(message) ? { ...message, content: null } : message));
  return [{ ...value, messages }, ...blockParts(content)];
}

function inputParts(requests: unknown): unknown[] {
  if (!isObject(requests)) return [requests];
  return Object.entries(requests).flatMap(([key, request]) =>
    isObject(request) ? [[key, { ...request, params: null }], ...messageParts(request.params)] : [[key, request]],
  );
}

/** Returns the member at `path`, or undefined if there is none. */
export function get(value: unknown, path: Path): unknown {
  return path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
}

/** Returns a copy with `value` at `path`, or without that member if it is undefined. */
function put(object: Json, [key, next, ...more]: Path, value: unknown): Json {
  const parent = isObject(object[key]) ? object[key] : {};
  const copy = { ...object, [key]: next === undefined ? value : put(parent, [next, ...more], value) };
  if (copy[key] === undefined) delete copy[key];
  return copy;
}
