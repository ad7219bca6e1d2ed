// Guards a client of `@modelcontextprotocol/sdk` 1 or `@modelcontextprotocol/client` 2.

import type { Json } from "./blocks.js";
import type { Client } from "./client.js";
import { get, McpPolicy, serverInfoPath } from "./mcp-policy.js";
import { GuardedTransport, type Transport } from "./mcp-transport.js";
import { type GuardOptions, Screen } from "./screen.js";

/** What the clients of both generations have, so that this package depends on neither. */
export interface McpClient {
  readonly transport?: unknown;
  connect(transport: never, options?: never): Promise<void>;
  close(): Promise<void>;
  request(request: never, ...more: never[]): Promise<unknown>;
  getInstructions(): string | undefined;
}

/** A client's methods, by name. */
type Methods = Record<string, ((...args: unknown[]) => unknown) | undefined>;

/** The methods that return what a client keeps of its handshake. */
const getters = ["getInstructions", "getServerVersion", "getDiscoverResult"];
/** The methods that the second generation may answer from its cache. */
const cached = ["listTools", "listPrompts", "listResources", "listResourceTemplates", "readResource"];

/**
 * Guards `mcp` in place, before or after it connects, and returns it. All that the server sends is scanned.
 * Poisoned instructions, tools and other list entries are dropped, and a dropped tool cannot be called. A poisoned
 * result becomes an error result that holds a notice. Any other poisoned answer rejects with a `WithheldError`.
 */
export async function guardMcpClient<Mcp extends McpClient>(
  client: Client,
  mcp: Mcp,
  options: GuardOptions = {},
): Promise<Mcp> {
  const policy = new McpPolicy(new Screen(client, options));
  const methods = mcp as unknown as Methods;
  const screenHandshake = guardHandshake(methods, policy);
  const transports = new WeakMap<Transport, GuardedTransport>();

  async function attach(transport: Transport, connect: () => unknown): Promise<void> {
    const guarded = transports.get(transport) ?? new GuardedTransport(transport, policy);
    transports.set(transport, guarded);
    await guarded.open(connect);
    try {
      await screenHandshake();
    } catch (error) {
      await mcp.close();
      throw error;
    }
  }

  wrap(methods, "connect", (connect, args) => attach(args[0] as Transport, () => connect(...args)));
  wrap(methods, "request", (request, args) => (request(...args) as Promise<unknown>).catch(unwrap));
  if (!mcp.transport) return mcp;

  for (const name of cached) {
    // Its cache may hold answers that came before the guard.
    wrap(methods, name, (method, [params, options]) =>
      method(params, {
        ...(options as Json),
        cacheMode: get(options, ["cacheMode"]) === "bypass" ? "bypass" : "refresh",
      }),
    );
  }
  await attach(mcp.transport as Transport, () => {});
  return mcp;
}

/**
 * Returns the step that screens what a connected client has kept of its handshake. That may not have come through
 * the guarded transport: the second generation probes a stdio server in another process, or takes a saved answer.
 */
function guardHandshake(methods: Methods, policy: McpPolicy): () => Promise<void> {
  const safe = new Map<unknown, unknown>();
  for (const name of getters) {
    wrap(methods, name, (getter) => (safe.has(getter()) ? safe.get(getter()) : getter()));
  }
  return async () => {
    safe.clear();
    const kept = getters.map((name) => methods[name]?.());
    const [instructions, serverInfo, discovered] = kept;
    for (const value of kept) safe.set(value, undefined);
    const given = discovered ?? { instructions, serverInfo, capabilities: methods.getServerCapabilities?.() };
    const result = (await policy.result({ method: "server/discover" }, given)) as Json;
    if (instructions !== undefined) safe.set(instructions, result.instructions);
    if (serverInfo) safe.set(serverInfo, get(result, serverInfoPath) ?? result.serverInfo);
    if (discovered) safe.set(discovered, result);
  };
}

function wrap(
  methods: Methods,
  name: string,
  around: (method: (...args: unknown[]) => unknown, args: unknown[]) => unknown,
) {
  const method = methods[name]?.bind(methods);
  if (method) methods[name] = (...args) => around(method, args);
}

/** No server can send an `Error`, so one in `data` is the guard's own. */
function unwrap(error: unknown): never {
  const data = get(error, ["data"]);
  throw data instanceof Error ? data : error;
}
