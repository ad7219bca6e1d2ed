// Guards a client of `@modelcontextprotocol/sdk`.

import type { Client as McpClient } from "@modelcontextprotocol/sdk/client/index.js";
import type { Client } from "./client.js";
import { type GuardOptions, Screen, type Subject } from "./screen.js";
import { WithheldError } from "./tool.js";
import { type Block, type BlockResult, blockParts, type Resource, resourceParts, screenResult } from "./tool-result.js";

interface Request {
  readonly method: string;
  readonly params?: { readonly name?: string };
}
type Reply = Record<string, unknown> & BlockResult;
type Send = (request: Request, schema: unknown, options?: { signal?: AbortSignal }) => Promise<Reply>;
type Call = Pick<Subject, "tool" | "signal">;

/** For each method that lists things for a model: the list's key, and what it lists. */
const lists = new Map([
  ["tools/list", { key: "tools", what: "tool" }],
  ["prompts/list", { key: "prompts", what: "prompt" }],
  ["resources/list", { key: "resources", what: "resource" }],
  ["resources/templates/list", { key: "resourceTemplates", what: "resource template" }],
]);

/**
 * Guards `mcp` in place, before or after it connects, and returns it. Poisoned instructions, tools and
 * other list entries are dropped, and a dropped tool cannot be called. A poisoned result becomes an
 * error result that holds a notice. A poisoned resource or prompt rejects with a `WithheldError`.
 */
export async function guardMcpClient<Mcp extends McpClient>(
  client: Client,
  mcp: Mcp,
  options: GuardOptions = {},
): Promise<Mcp> {
  const guard = new McpGuard(new Screen(client, options));
  // Every call goes through `request`, even those that the SDK makes itself when a list changes.
  const send = mcp.request.bind(mcp) as unknown as Send;
  const guarded: Send = (request, schema, options) =>
    guard.exchange(request, options?.signal, () => send(request, schema, options));
  mcp.request = guarded as unknown as Mcp["request"];

  const [getInstructions, early] = [mcp.getInstructions.bind(mcp), mcp.getInstructions()];
  if (early) {
    let safe: string | undefined;
    mcp.getInstructions = () => (getInstructions() === early ? safe : getInstructions());
    safe = await guard.instructions(early, {});
  }
  return mcp;
}

class McpGuard {
  readonly #dropped = new Set<string | undefined>();

  constructor(private readonly screen: Screen) {}

  async exchange({ method, params }: Request, signal: AbortSignal | undefined, send: () => Promise<Reply>) {
    const call = { signal, tool: method === "tools/call" ? params?.name : undefined };
    if (method === "tools/call" && this.#dropped.has(call.tool)) {
      const text = "[promptsieve withheld this tool: its definition is not safe.]";
      return { content: [{ type: "text", text }], isError: true };
    }
    const reply = await send().catch((error) => this.#rethrow(error, call));
    return this.#reply(method, reply, call);
  }

  async instructions(text: unknown, call: Call): Promise<string | undefined> {
    if (typeof text !== "string") return undefined;
    const outcome = await this.screen.judge({ ...call, what: "instructions", kind: "tool_description" }, [text]);
    return outcome.action === "passed" ? text : undefined;
  }

  async #reply(method: string, reply: Reply, call: Call): Promise<Reply> {
    const list = lists.get(method);
    if (list) {
      const entries = reply[list.key] as { name: string }[];
      const kept = await this.screen.filter({ ...call, what: list.what, kind: "tool_description" }, entries);
      if (method === "tools/list") {
        for (const { name } of entries) this.#dropped.add(name);
        for (const { name } of kept) this.#dropped.delete(name);
      }
      return { ...reply, [list.key]: kept };
    }
    switch (method) {
      case "initialize":
        return { ...reply, instructions: await this.instructions(reply.instructions, call) };
      case "tools/call":
      case "tasks/result": {
        const subject = { ...call, what: "tool result", kind: "tool_output" } as const;
        return screenResult(this.screen, subject, reply, (content) => ({ content, isError: true }));
      }
      case "resources/read":
        await this.#require(
          { ...call, what: "resource", kind: "document" },
          (reply.contents as Resource[]).flatMap(resourceParts),
        );
        return reply;
      case "prompts/get": {
        const content = (reply.messages as { content: Block }[]).map((message) => message.content);
        await this.#require({ ...call, what: "prompt", kind: "skill" }, [
          reply.description,
          ...blockParts(content).flat(),
        ]);
        return reply;
      }
      default:
        return reply;
    }
  }

  async #require(subject: Subject, values: unknown[]): Promise<void> {
    const outcome = await this.screen.judge(subject, values);
    if (outcome.action === "withheld") throw new WithheldError(outcome.notice);
  }

  /** Blanks an unsafe error in place, so that it keeps its class and its code. */
  async #rethrow(error: unknown, call: Call): Promise<never> {
    const notice = await this.screen.judgeError({ ...call, what: "error", kind: "tool_output" }, error);
    if (!notice) throw error;
    if (!(error instanceof Error && "data" in error)) throw new WithheldError(notice);
    throw Object.assign(error, { message: notice, stack: `${error.name}: ${notice}`, data: undefined });
  }
}
