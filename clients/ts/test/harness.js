// Runs the real bin/scanserver for the tests.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { Client } from "promptsieve";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const samples = JSON.parse(readFileSync(join(root, "clients/testing/samples.json"), "utf8"));
export const tokens = { token: "scan-token-for-tests", adminToken: "admin-token-for-tests" };

for (const name of Object.keys(process.env)) if (name.startsWith("SCANSERVER_")) delete process.env[name];

const scratch = mkdtempSync(join(tmpdir(), "promptsieve-"));
const servers = [];
after(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  rmSync(scratch, { recursive: true, maxRetries: 3 });
});

/** Returns a new folder, which is removed after the tests. */
export const folder = () => mkdtempSync(join(scratch, "t"));

class Server {
  address = "127.0.0.1:0";
  #data = folder();

  constructor(flags) {
    this.flags = flags;
  }

  /** Starts it, on the gRPC port and the data that it had before. */
  async start() {
    const ports = ["--grpc-addr", this.address, "--http-addr", "127.0.0.1:0"];
    const access = ["--scan-token", tokens.token, "--admin-token", tokens.adminToken];
    const args = ["serve", ...ports, ...access, "--data-dir", this.#data, ...this.flags];
    this.process = spawn(join(root, "bin/scanserver"), args, { stdio: ["ignore", "ignore", "pipe"] });
    this.exit = once(this.process, "exit");
    this.log = on(createInterface(this.process.stderr), "line", { close: ["close"] });
    ({ grpc_addr: this.address, http_addr: this.httpAddress } = JSON.parse(await this.awaitLog('"serving"')));
    return this;
  }

  async awaitLog(text) {
    for (let seen = ""; ; ) {
      const { value, done } = await this.log.next();
      if (done) throw new Error(`the server exited:${seen}`);
      if (value[0].includes(text)) return value[0];
      seen += `\n${value[0]}`;
    }
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }

  client(options) {
    return new Client({ address: this.address, ...tokens, ...options });
  }

  async decide(entryId, decision) {
    const response = await fetch(`http://${this.httpAddress}/v1/entries/${entryId}:decide`, {
      method: "POST",
      headers: { authorization: `Bearer ${tokens.adminToken}`, "content-type": "application/json" },
      body: JSON.stringify({ decision: `DECISION_${decision.toUpperCase()}` }),
    });
    if (!response.ok) throw new Error(await response.text());
  }
}

/** Starts a server on free loopback ports, which is stopped after the tests. */
export async function serve(...flags) {
  const server = new Server(flags);
  servers.push(server);
  return server.start();
}

/** Returns a client whose server has died. */
export async function outage() {
  const server = await serve();
  await server.kill();
  return server.client({ retries: 0 });
}

export async function toArray(values) {
  const all = [];
  for await (const value of values) all.push(value);
  return all;
}
