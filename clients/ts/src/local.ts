import { Client } from "./client.js";
import { PrivateServer, type ServerOptions } from "./private-server.js";
import type { ClientOptions } from "./settings.js";

/** The options of `local`. */
export interface LocalOptions extends ServerOptions, Pick<ClientOptions, "timeoutMs" | "retries"> {}

/**
 * Starts a private server, and returns its client once it is ready. Only this user can reach it, and it
 * stops with this process or on `close`. If it has stopped, the next call starts another. It has no gate.
 */
export async function local(options: LocalOptions = {}): Promise<Client> {
  const server = new PrivateServer(options);
  const client = new Client(options, server);
  await server.resolve();
  return client;
}
