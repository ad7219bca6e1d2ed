// The OpenClaw plugin. openclaw.plugin.json is its manifest.

import { Client } from "./client.js";
import { type GuardOptions, Screen, type UnsafeEvent } from "./screen.js";
import type { ClientOptions } from "./settings.js";
import { type BlockResult, screenResult } from "./tool-result.js";

/** `plugins.entries.promptsieve.config` in OpenClaw's configuration. */
export interface PluginConfig extends ClientOptions, Omit<GuardOptions, "onUnsafe"> {
  /** Scan each tool call's arguments too. The default is true. */
  readonly scanArguments?: boolean;
}

type ToolResult = BlockResult & { readonly details?: unknown };

/** The part of OpenClaw's plugin API that is used here, so that the package does not depend on the host. */
export interface PluginApi {
  readonly pluginConfig?: PluginConfig;
  readonly logger: { warn(message: string): void };
  registerAgentToolResultMiddleware(
    handler: (event: { toolName: string; result: ToolResult }) => Promise<{ result: ToolResult }>,
    options: { runtimes: ("openclaw" | "codex")[] },
  ): void;
  on(
    hook: "before_tool_call",
    handler: (event: {
      toolName: string;
      params: unknown;
    }) => Promise<{ block: true; blockReason: string } | undefined>,
  ): void;
}

function register(api: PluginApi): void {
  const config = api.pluginConfig ?? {};
  const onUnsafe = (event: UnsafeEvent) => api.logger.warn(describe(event));
  // Made on first use, inside the handlers: a bad setting must withhold results, not unload the plugin.
  let made: Screen | undefined;
  const screen = () => {
    try {
      made ??= new Screen(new Client(config), { ...config, onUnsafe });
      return made;
    } catch (error) {
      api.logger.warn(`promptsieve is misconfigured, so every tool fails: ${error}`);
      throw error;
    }
  };

  api.registerAgentToolResultMiddleware(
    async ({ toolName, result }) => {
      const subject = { what: "tool result", kind: "tool_output", tool: toolName } as const;
      const withheld = (content: ToolResult["content"]) => ({ content, details: { status: "error", withheld: true } });
      return { result: await screenResult<ToolResult>(screen(), subject, result, withheld) };
    },
    { runtimes: ["openclaw", "codex"] },
  );

  if (config.scanArguments === false) return;
  api.on("before_tool_call", async ({ toolName, params }) => {
    const outcome = await screen().judge({ what: "tool call", kind: "tool_output", tool: toolName }, [params]);
    return outcome.action === "withheld" ? { block: true, blockReason: outcome.notice } : undefined;
  });
}

function describe({ action, what, tool, result, error }: UnsafeEvent): string {
  const rules = new Set(result?.findings.map((finding) => finding.ruleId));
  const why = result ? `${result.verdict} (${[...rules].join(", ")})` : String(error);
  return `promptsieve ${action} a ${what} of ${JSON.stringify(tool)}: ${why}`;
}

export default {
  id: "promptsieve",
  name: "promptsieve",
  description: "Withholds tool results and blocks tool calls that carry a prompt injection.",
  register,
};
