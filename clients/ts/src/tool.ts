import type { Client } from "./client.js";
import type { Kind } from "./requests.js";
import { type CallGuardOptions, Screen, WithheldError } from "./screen.js";

/** The options of `guardTool`. */
export interface ToolOptions<Args extends unknown[]> extends CallGuardOptions {
  /** For `onUnsafe`. The default is the function's name. */
  readonly name?: string | undefined;
  /** The role of what the tool returns. The default is `tool_output`. */
  readonly kind?: Kind | undefined;
  /** Picks what to scan of the arguments, where a framework adds its own. The default is all of them. */
  readonly input?: ((...args: Args) => unknown) | undefined;
}

/**
 * Wraps a tool so that its result and errors are scanned. If its arguments carry an attack, the tool
 * does not run. Then, and in place of an unsafe result, the wrapper returns a notice for the model.
 */
export function guardTool<Args extends unknown[], Value, This = unknown>(
  client: Client,
  tool: (this: This, ...args: Args) => Value,
  options: ToolOptions<Args> = {},
): (this: This, ...args: Args) => Promise<Awaited<Value> | string> {
  const screen = new Screen(client, options);
  const subject = { tool: options.name ?? tool.name, kind: options.kind };

  return async function (...args): Promise<Awaited<Value> | string> {
    const refusal = await screen.judgeArguments(subject.tool, options.input ? [options.input(...args)] : args);
    if (refusal) return refusal;

    let value: Awaited<Value>;
    try {
      value = await tool.apply(this, args);
    } catch (error) {
      const notice = await screen.noticeFor({ ...subject, what: "tool error" }, error);
      throw notice ? new WithheldError(notice) : error;
    }
    const outcome = await screen.judge({ ...subject, what: "tool result", values: [value], redactable: 1 });
    if (outcome.action === "withheld") return outcome.notice;
    return outcome.action === "redacted" ? (outcome.values[0] as Awaited<Value>) : value;
  };
}
