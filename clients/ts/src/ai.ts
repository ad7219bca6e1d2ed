// Guards a model and an agent of Vercel's AI SDK, version 6 or 7.

import { gateway, type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { answered, callOf, conversation, type Message, outputParts, partsOf, safeOutput } from "./ai-messages.js";
import { isObject, type Json } from "./blocks.js";
import type { Client } from "./client.js";
import { remembering } from "./recent.js";
import {
  type CallGuardOptions,
  describe,
  droppedTool,
  Screen,
  scanWith,
  type UnsafeEvent,
  WithheldError,
} from "./screen.js";

/** The options of `guardMiddleware`. */
export interface MiddlewareOptions extends CallGuardOptions {
  /** What to do with a call that the call check doubts. The default reports it to `onUnsafe`, and lets it run. */
  readonly checkCalls?: "report" | "refuse" | "off" | undefined;
}

/** The options of `guardAgent`. */
export interface AgentOptions extends CallGuardOptions {
  /** What to do with a call that the call check doubts. The default asks for the user's approval. */
  readonly checkCalls?: "ask" | MiddlewareOptions["checkCalls"];
}

type Params = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"];
type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

/**
 * Returns middleware for `wrapLanguageModel`. Unsafe tool results are withheld from the model, and unsafe
 * tools dropped. A call that is refused is replaced by a notice. Middleware cannot ask the user: `guardAgent` can.
 */
export function guardMiddleware(client: Client, options: MiddlewareOptions = {}) {
  const { checkCalls = "report" } = options;
  if (!["report", "refuse", "off"].includes(checkCalls)) {
    throw new TypeError(
      `checkCalls must be report, refuse or off, or ask for guardAgent: not ${JSON.stringify(checkCalls)}`,
    );
  }
  const screen = screenFor(client, options);
  const dropped = new WeakMap<Params, Set<unknown>>();

  /** Returns the notice, if this part of a model's answer is a call that must not run. */
  async function refusal(params: Params, part: Json): Promise<string | undefined> {
    if (part.type !== "tool-call" || part.providerExecuted) return undefined;
    if (dropped.get(params)?.has(part.toolName)) return droppedTool;
    const [call, signal] = [callOf(part), params.abortSignal];
    const notice = await screen.judgeArguments(call.name, [parsed(part.input)], signal);
    if (notice || checkCalls === "off") return notice;
    const action = () => (checkCalls === "refuse" ? "withheld" : "passed");
    const outcome = await screen.checkCall(conversation(params.prompt), call, action, signal);
    return outcome.action === "withheld" ? outcome.notice : undefined;
  }

  return {
    specificationVersion: "v3",
    async transformParams({ params }) {
      const [prompt, tools] = await Promise.all([screenResults(screen, params), screenTools(screen, params)]);
      const safe = { ...params, prompt, ...tools };
      dropped.set(safe, new Set(params.tools?.filter((tool) => !safe.tools?.includes(tool)).map(({ name }) => name)));
      return safe;
    },
    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      const notices = await Promise.all(result.content.map((part) => refusal(params, part)));
      return {
        ...result,
        content: result.content.map((part, i) => (notices[i] ? { type: "text", text: notices[i] } : part)),
      };
    },
    async wrapStream({ doStream, params }) {
      const result = await doStream();
      const guard = new TransformStream({
        async transform(part, stream) {
          const [id, delta] = [part.toolCallId, await refusal(params, part)];
          const notice = [
            { type: "text-start", id },
            { type: "text-delta", id, delta },
            { type: "text-end", id },
          ];
          for (const next of delta ? notice : [part]) stream.enqueue(next);
        },
      });
      return { ...result, stream: result.stream.pipeThrough(guard) };
    },
  } as LanguageModelMiddleware & { readonly specificationVersion: "v3" };
}

/**
 * Returns the settings of `generateText`, `streamText` or a `ToolLoopAgent`, guarded. The model gets
 * `guardMiddleware`, and a call that the call check doubts waits for the user's approval.
 */
export function guardAgent<Settings extends { readonly model: unknown }>(
  client: Client,
  settings: Settings,
  options: AgentOptions = {},
): Settings {
  const { checkCalls = "ask" } = options;
  const middleware = guardMiddleware(client, { ...options, checkCalls: checkCalls === "ask" ? "off" : checkCalls });
  const screen = screenFor(client, options);
  /** What each guarded setting was made from. `prepareCall` hands them back, and none is to be guarded twice. */
  const originals = new WeakMap<object, unknown>();

  function guard(given: Json): Json {
    const own = Object.fromEntries(Object.entries(given).map(([name, v]) => [name, originals.get(v as object) ?? v]));
    const safe: Record<string, unknown> = {};
    if (own.model) safe.model = wrapLanguageModel({ model: resolveModel(own.model), middleware });
    if (checkCalls === "ask" && (own.tools || own.toolApproval)) {
      Object.assign(safe, withApproval(screen, { ...settings, ...own }));
    }
    // These may swap the model or the tools.
    for (const name of ["prepareStep", "prepareCall"].filter((name) => own[name])) {
      safe[name] = async (...args: unknown[]) => {
        const changes = await evaluate(own[name], args);
        return isObject(changes) ? guard(changes) : changes;
      };
    }
    for (const [name, value] of Object.entries(safe)) originals.set(value as object, own[name] ?? {});
    return { ...given, ...safe };
  }
  return guard(settings) as Settings;
}

/** Adds the call check to the approvals that the settings have: `needsApproval` in version 6, `toolApproval` in 7. */
function withApproval(screen: Screen, settings: Json): Json {
  const tools = (settings.tools ?? {}) as Readonly<Record<string, Json>>;
  // The SDK leaves these out of the messages that it gives an approval.
  const system = [settings.instructions ?? settings.system ?? []].flat();
  const trusted = system.map((m): Message => ({ role: "system", content: isObject(m) ? m.content : m }));

  /** Returns the question for the user, if there is one. */
  async function question(toolName: string, input: unknown, { toolCallId, messages }: Json) {
    const history = messages as Message[];
    // The SDK comes back once the user has answered, and version 6 refuses a call that then needs no approval.
    if (answered(history, toolCallId)) return "The call needs your approval.";
    const call = callOf({ toolCallId, toolName, input });
    const outcome = await screen.checkCall(conversation([...trusted, ...history]), call, () => "asked");
    return outcome.action === "asked" ? outcome.reason : undefined;
  }

  async function toolApproval(options: Json): Promise<unknown> {
    const { toolCall, toolsContext, messages, runtimeContext } = options;
    const { toolName, toolCallId, input } = toolCall as { toolName: string } & Json;
    const context = (toolsContext as Json | undefined)?.[toolName];
    const args = [input, { toolCallId, messages, runtimeContext, context, toolContext: context }];
    const own = await ownApproval(settings.toolApproval, toolName, options, args, tools[toolName]?.needsApproval);
    if ((isObject(own) ? own.type : own) === "denied") return own;
    const reason = await question(toolName, input, { toolCallId, messages });
    return reason ? { type: "user-approval", reason } : own;
  }

  const asking = Object.entries(tools).map(([name, tool]) => {
    const needsApproval = async (input: unknown, options: Json) =>
      Boolean((await question(name, input, options)) || (await evaluate(tool.needsApproval, [input, options])));
    return [name, { ...tool, needsApproval }];
  });
  return { tools: Object.fromEntries(asking), toolApproval };
}

/** Returns what version 7 would decide without the guard: by one function, by the tool's entry, or by the tool. */
async function ownApproval(config: unknown, name: string, options: Json, args: unknown[], needsApproval: unknown) {
  if (typeof config === "function") return config(options);
  if (isObject(config) && Object.hasOwn(config, name) && config[name]) return evaluate(config[name], args);
  return (await evaluate(needsApproval, args)) ? "user-approval" : undefined;
}

function evaluate(setting: unknown, args: unknown[]): unknown {
  return typeof setting === "function" ? setting(...args) : setting;
}

function screenFor(client: Client, options: CallGuardOptions): Screen {
  // Nothing else would show a call that is only reported.
  const warn = (event: UnsafeEvent) =>
    event.what === "tool call" && event.action === "passed" && console.warn(describe(event));
  return new Screen(client, { ...options, onUnsafe: options.onUnsafe ?? warn }, remembering(scanWith(client)));
}

async function screenResults(screen: Screen, { prompt, abortSignal }: Params): Promise<Params["prompt"]> {
  const results = prompt.flatMap(partsOf).filter((part) => part.type === "tool-result");
  const things = results.map(({ toolName, output }) => ({
    what: "tool result" as const,
    tool: String(toolName),
    ...outputParts(output),
  }));
  const outcomes = await screen.judgeEach(things, abortSignal);
  const judged = new Map(results.map((part, i) => [part, outcomes[i]]));
  const safePart = (part: Json) => {
    const outcome = judged.get(part);
    return outcome ? { ...part, output: safeOutput(part.output, outcome) } : part;
  };
  const safe = prompt.map((m) => (Array.isArray(m.content) ? { ...m, content: partsOf(m).map(safePart) } : m));
  return safe as Params["prompt"];
}

async function screenTools(screen: Screen, { tools, toolChoice, abortSignal }: Params): Promise<Partial<Params>> {
  if (!tools?.length) return {};
  const kept = await screen.filter({ what: "tool", lenient: true }, tools, abortSignal);
  const chosen = toolChoice?.type === "tool" ? kept.filter(({ name }) => name === toolChoice.toolName) : kept;
  const forced = toolChoice?.type === "tool" || toolChoice?.type === "required";
  if (forced && chosen.length === 0 && kept.length < tools.length) throw new WithheldError(droppedTool);
  return kept.length > 0 ? { tools: kept } : { tools: undefined, toolChoice: undefined };
}

function resolveModel(model: unknown): Model {
  if (typeof model !== "string") return model as Model;
  return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model);
}

/** A model gives its arguments as a JSON text, or as what should have been one. */
function parsed(input: unknown): unknown {
  try {
    return JSON.parse(input as string);
  } catch {
    return input;
  }
}
