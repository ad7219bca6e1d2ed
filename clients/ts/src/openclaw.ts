// The OpenClaw plugin. openclaw.plugin.json is its manifest.

import { blockParts, isObject, type Json, screenResult } from "./blocks.js";
import type { CallResult, ChatMessage } from "./calls.js";
import { Client } from "./client.js";
import { Conversations } from "./conversations.js";
import { bundledBinary, PrivateServer } from "./private-server.js";
import { type CallGuardOptions, type CallOutcome, describe, Screen, type UnsafeEvent } from "./screen.js";
import type { ClientOptions } from "./settings.js";

/** `plugins.entries.promptsieve.config` in OpenClaw's configuration. */
export interface PluginConfig extends ClientOptions, Omit<CallGuardOptions, "onUnsafe"> {
  /** A folder of rules for the private server. */
  readonly rules?: string;
  /** What to do with a call that the call check doubts. The default asks the user. */
  readonly checkCalls?: "ask" | "report" | "refuse" | "off";
}

/** What OpenClaw says of the run, with each event. */
interface Context {
  readonly runtime?: string;
  readonly sessionKey?: string;
  readonly sessionId?: string;
  readonly runId?: string;
  readonly abortSignal?: AbortSignal;
  readonly inputProvenance?: unknown;
}

/** The events of the hooks that are used here. */
interface Events {
  before_tool_call: { toolName: string; toolCallId?: string; params: unknown };
  before_message_write: { message: unknown };
  llm_input: { systemPrompt?: string; prompt: string; historyMessages: unknown[] };
  session_end: { reason?: string };
}

type ResultEvent = { toolName: string; toolCallId?: string; threadId?: string; result: Json };

/** The part of OpenClaw's plugin API that is used here, so that the package does not depend on the host. */
export interface PluginApi {
  readonly pluginConfig?: PluginConfig;
  readonly config?: { plugins?: { entries?: { promptsieve?: { hooks?: { allowConversationAccess?: boolean } } } } };
  readonly logger: { warn(message: string): void };
  registerAgentToolResultMiddleware(
    handler: (event: ResultEvent, context?: Context) => Promise<{ result: Json }>,
    options: { runtimes: ("openclaw" | "codex")[] },
  ): void;
  on<Hook extends keyof Events>(
    hook: Hook,
    handler: (event: Events[Hook], context?: Context) => unknown,
    options?: { timeoutMs: number },
  ): void;
}

/** OpenClaw gives a hook 15 seconds. A scan must end first, so that its failure is told as ours. */
const [defaultTimeoutMs, marginMs] = [10_000, 5_000];

const own = {
  conversations: new Conversations(),
  /** The runs whose model has read an unsafe result that could not be withheld, by their session. */
  exposed: new Map<string, string | undefined>(),
  screenFor,
};
// OpenClaw loads this module twice, and calls the hooks of one copy and the middleware of the other.
const everywhere = globalThis as Record<symbol, typeof own | undefined>;
everywhere[Symbol.for("promptsieve.openclaw")] ??= own;
const shared = everywhere[Symbol.for("promptsieve.openclaw")] ?? own;
const { conversations, exposed } = shared;

function register(api: PluginApi): void {
  const config = { timeoutMs: defaultTimeoutMs, ...api.pluginConfig };
  const { checkCalls = "ask" } = config;
  const log = (event: UnsafeEvent) => api.logger.warn(describe(event));
  // Made inside the handlers: a bad setting must withhold results, not unload the plugin.
  const screen = (onUnsafe = log) => {
    try {
      return shared.screenFor(config, onUnsafe);
    } catch (error) {
      api.logger.warn(`promptsieve is misconfigured, so every tool fails: ${error}`);
      throw error;
    }
  };

  async function screenToolResult({ toolName, toolCallId, threadId, result }: ResultEvent, context: Context = {}) {
    // OpenClaw only relays the results of Codex's own tools, which have no thread, and discards the answer.
    const relayed = context.runtime === "codex" && threadId === undefined;
    const tooLate = (event: UnsafeEvent) => {
      if (event.action !== "passed") exposed.set(sessionOf(context), context.runId);
      api.logger.warn(`${describe({ ...event, action: "passed" })}. Codex gives its own tools' results to the model.`);
    };
    const withheld = (text: string) => ({
      content: [{ type: "text", text }],
      details: { status: "error", withheld: true },
    });
    const safe = await screenResult(screen(relayed ? tooLate : log), toolName, result, withheld);
    const read = relayed ? result : safe;
    if (checkCalls !== "off")
      conversations.add(sessionOf(context), { role: "tool", toolCallId, content: textOf(read) });
    return { result: read };
  }

  async function judgeCall({ toolName, toolCallId, params }: Events["before_tool_call"], context: Context = {}) {
    const [session, signal] = [sessionOf(context), context.abortSignal];
    const notice = await screen().judgeArguments(toolName, [params], signal);
    if (notice) return answer({ action: "withheld", notice });
    if (checkCalls === "off") return undefined;

    const [messages, call] = [conversations.get(session), { id: toolCallId, name: toolName, arguments: params }];
    conversations.add(session, { role: "assistant", toolCalls: [call] });
    const action = (checked: CallResult | undefined) => {
      if (checkCalls === "report") return "passed";
      return checkCalls === "refuse" || checked?.verdict === "block" ? "withheld" : "asked";
    };
    const outcome = messages.length > 0 ? await screen().checkCall(messages, call, action, signal) : undefined;
    const afterAttack = exposed.has(session) && exposed.get(session) === context.runId && checkCalls !== "report";
    if (outcome && outcome.action !== "passed") return answer(outcome);
    const reason = "The model has read an unsafe result, which Codex does not let promptsieve withhold.";
    return afterAttack ? answer({ action: "asked", reason }) : undefined;
  }

  api.registerAgentToolResultMiddleware(screenToolResult, { runtimes: ["openclaw", "codex"] });
  api.on("before_tool_call", judgeCall, { timeoutMs: 2 * config.timeoutMs + marginMs });
  if (checkCalls !== "off") followConversations(api);
}

/** Notes what users say. With leave to read conversations, each run starts from the history that the model has. */
function followConversations(api: PluginApi): void {
  api.on("before_message_write", ({ message }, context = {}) => {
    if (isObject(message) && message.role === "user") conversations.add(sessionOf(context), ...chatMessages(message));
  });
  api.on("session_end", ({ reason }, context = {}) => {
    if (reason === "compaction") return;
    conversations.forget(sessionOf(context));
    exposed.delete(sessionOf(context));
  });
  if (!api.config?.plugins?.entries?.promptsieve?.hooks?.allowConversationAccess) return;
  api.on("llm_input", ({ systemPrompt, historyMessages, prompt }, context = {}) => {
    const session = sessionOf(context);
    // Some runtimes keep the history to themselves.
    if (historyMessages.length > 0) conversations.forget(session);
    const messages = [...historyMessages, { role: "user", content: prompt, provenance: context.inputProvenance }];
    conversations.add(session, { role: "system", content: systemPrompt }, ...messages.flatMap(chatMessages));
  });
}

const clients = new Map<string, Client>();

function screenFor(config: PluginConfig, onUnsafe: (event: UnsafeEvent) => void): Screen {
  const key = JSON.stringify(config);
  const client = clients.get(key) ?? connect(config);
  clients.set(key, client);
  return new Screen(client, { ...config, onUnsafe });
}

/** Without an address, a package that holds the program runs its own server. */
function connect(config: PluginConfig): Client {
  const remote = config.address || process.env.SCANSERVER_SERVER || !(bundledBinary() || process.env.SCANSERVER_BINARY);
  if (remote && config.rules) throw new TypeError("rules is for the private server: give a shared server its own");
  return remote ? new Client(config) : new Client(config, new PrivateServer({ rules: config.rules }));
}

function answer(outcome: Exclude<CallOutcome, { action: "passed" }>) {
  if (outcome.action === "withheld") return { block: true, blockReason: outcome.notice };
  const [title, description] = ["Did you ask for this tool call?", [...outcome.reason].slice(0, 500).join("")];
  return { requireApproval: { title, description, severity: "warning", allowedDecisions: ["allow-once", "deny"] } };
}

function sessionOf({ sessionKey, sessionId }: Context): string {
  return sessionKey ?? sessionId ?? "";
}

function textOf({ content }: Json): string {
  return Array.isArray(content) ? blockParts(content, () => [])[0] : typeof content === "string" ? content : "";
}

/** Converts a message of OpenClaw's transcript. Only a user's is trusted, and not if another agent sent it. */
function chatMessages(message: unknown): ChatMessage[] {
  if (!isObject(message)) return [];
  const { role, content, toolCallId = "", provenance } = message;
  const relayed = isObject(provenance) && provenance.kind === "inter_session";
  if (role === "user") return [{ role: relayed ? "tool" : role, content: textOf(message) }];
  if (role === "toolResult") return [{ role: "tool", content: textOf(message), toolCallId: String(toolCallId) }];
  const toolCalls = (Array.isArray(content) ? content : []).filter((block) => block?.type === "toolCall");
  return [{ role: "assistant", content: textOf(message), toolCalls }];
}

export default {
  id: "promptsieve",
  name: "promptsieve",
  description:
    "Withholds tool results that carry a prompt injection, and asks about calls that a stranger's text led to.",
  register,
};
