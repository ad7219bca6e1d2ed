import type { Client } from "./client.js";
import type { Kind } from "./requests.js";
import { type GuardOptions, Screen } from "./screen.js";

/** The options of `guardTool`. */
export interface ToolOptions<Args extends unknown[]> extends GuardOptions {
  /** For `onUnsafe`. The default is the function's name. */
  readonly name?: string | undefined;
  /** The role of what the tool returns. The default is `tool_output`. */
  readonly kind?: Kind | undefined;
  /** Picks what to scan of the arguments, where a framework adds its own. The default is all of them. */
  readonly input?: ((...args: Args) => unknown) | undefined;
}

/** Thrown in place of a tool's own error, if that is not safe to show to a model. */
export class WithheldError extends Error {
  override name = "WithheldError";
}

/**
 * Wraps a tool so that its arguments, result and errors are scanned. With unsafe arguments the tool
 * does not run. For those, and in place of an unsafe result, the wrapper returns a notice for the model.
 */
export function guardTool<Args extends unknown[], Value, This = unknown>(
  client: Client,
  tool: (this: This, ...args: Args) => Value,
  options: ToolOptions<Args> = {},
): (this: This, ...args: Args) => Promise<Awaited<Value> | string> {
  const screen = new Screen(client, options);
  const subject = { tool: options.name ?? tool.name, kind: options.kind ?? "tool_output" };

  return async function (...args): Promise<Awaited<Value> | string> {
    const input = options.input ? [options.input(...args)] : args;
    const call = await screen.judge({ ...subject, what: "tool call", kind: "tool_output", lenient: true }, input);
    if (call.action === "withheld") return call.notice;

    let value: Awaited<Value>;
    try {
      value = await tool.apply(this, args);
    } catch (error) {
      const notice = await screen.judgeError({ ...subject, what: "tool error" }, error);
      throw notice ? new WithheldError(notice) : error;
    }
    const outcome = await screen.judge({ ...subject, what: "tool result" }, [value], 1);
    if (outcome.action === "withheld") return outcome.notice;
    return outcome.action === "redacted" ? (outcome.values[0] as Awaited<Value>) : value;
  };
}
