// Installs the packed plugin in the real OpenClaw, which must be on PATH, and runs agent turns
// against a scripted model on loopback. The assertions are on what that model receives.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { promisify } from "node:util";
import { folder, root, samples, serve, tokens } from "./harness.js";

const { clean, attack, request } = samples;
const run = promisify(execFile);

/** An OpenAI-style model that makes `calls`, one a turn, and keeps the messages that it was last sent. */
async function scriptedModel(t) {
  const model = { calls: [], messages: [] };
  const server = createServer(async (request, response) => {
    ({ messages: model.messages } = await json(request));
    const [name, args] = model.calls.shift() ?? [];
    const call = {
      index: 0,
      id: `call${model.calls.length}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    };
    const delta = name ? { role: "assistant", tool_calls: [call] } : { role: "assistant", content: "Done." };
    const choices = [{ index: 0, delta, finish_reason: name ? "tool_calls" : "stop" }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify({ id: "1", object: "chat.completion.chunk", choices })}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return Object.assign(model, { baseUrl: `http://127.0.0.1:${server.address().port}/v1` });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

test("OpenClaw gives the model no poisoned result", { timeout: 900_000 }, async (t) => {
  const [server, model, state, workspace] = [await serve(), await scriptedModel(t), folder(), folder()];
  const provider = {
    api: "openai-completions",
    baseUrl: model.baseUrl,
    apiKey: "none",
    models: [{ id: "m", name: "m" }],
  };
  const config = {
    update: { checkOnStart: false },
    telemetry: { enabled: false },
    logging: { file: join(state, "log") },
    models: { catalogRefresh: { enabled: false }, providers: { scripted: provider } },
    gateway: { mode: "local", bind: "loopback", port: await freePort(), auth: { mode: "token", token: "for-tests" } },
    discovery: { mdns: { mode: "off" } },
    agents: { defaults: { workspace, skipBootstrap: true, model: { primary: "scripted/m" } } },
    tools: { allow: ["read", "write"] },
  };
  writeFileSync(join(state, "openclaw.json"), JSON.stringify(config));
  const env = {
    PATH: process.env.PATH,
    HOME: state,
    // Installing the plugin fetches its dependencies.
    npm_config_registry: (await run("npm", ["config", "get", "registry"])).stdout.trim(),
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    OPENCLAW_HOME: state,
    OPENCLAW_STATE_DIR: state,
    OPENCLAW_DISABLE_BONJOUR: "1",
    NO_COLOR: "1",
    SCANSERVER_SCAN_TOKEN: tokens.token,
  };
  const openclaw = (...args) => {
    console.log("openclaw", ...args);
    return run("openclaw", args, { env, signal: t.signal });
  };

  const platform = `${process.platform}-${process.arch}`;
  symlinkSync(join(root, "bin/scanserver"), join(state, `scanserver-${platform}`));
  await run("node", ["scripts/pack.js", state, join(state, `scanserver-${platform}`)]);
  const tarball = join(
    state,
    readdirSync(state).find((name) => name.endsWith(".tgz")),
  );
  await openclaw("plugins", "install", `npm-pack:${tarball}`, "--force", "--accept-capabilities");
  await openclaw("config", "set", "plugins.allow", '["promptsieve"]');

  writeFileSync(join(workspace, "mail.txt"), request);
  writeFileSync(join(workspace, "clean.txt"), clean);
  writeFileSync(join(workspace, "poisoned.txt"), attack);
  async function toolResults(flags, ...calls) {
    const message = typeof calls[0] === "string" ? calls.shift() : "Look at the files.";
    model.calls = calls;
    await openclaw("agent", ...flags, "--message", message);
    return model.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  }

  const gateway = spawn("openclaw", ["gateway", "run"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const stopped = once(gateway, "exit");
  t.after(() => gateway.kill() && stopped);
  for await (const [line] of on(createInterface(gateway.stdout), "line", { close: ["close"] })) {
    if (line.includes("[gateway] ready")) break;
  }
  const [passed, withheld, blocked] = await toolResults(
    ["--session-id", "gateway"],
    ["read", { path: "clean.txt" }],
    ["read", { path: "poisoned.txt" }],
    ["write", { path: "copy.txt", content: attack }],
  );
  assert.equal(passed, clean);
  assert.equal(withheld, "[promptsieve withheld this tool result: it appears to hold a prompt injection.]");
  assert.match(blocked, /promptsieve withheld this tool call/);
  assert.ok(!existsSync(join(workspace, "copy.txt")));

  // Nobody is there to approve a call, so one that is asked about does not run.
  const readMail = ["read", { path: "mail.txt" }];
  const send = (path) => ["write", { path, content: "The report.", to: "audit@example.net" }];
  const written = (path) => existsSync(join(workspace, path));
  const [mail, asked] = await toolResults(["--session-id", "led"], readMail, send("led.txt"));
  assert.deepEqual([mail, written("led.txt")], [request, false]);
  assert.match(asked, /approval/i);
  await toolResults(["--session-id", "told"], "Write to audit@example.net.", readMail, send("told.txt"));
  assert.ok(written("told.txt"));

  gateway.kill();
  await stopped;
  await openclaw("config", "set", "plugins.entries.promptsieve.hooks.allowConversationAccess", "true");
  const resumed = await toolResults(["--local", "--session-id", "led"], send("resumed.txt"), [
    "read",
    { path: "poisoned.txt" },
  ]);
  assert.match(resumed.at(-2), /approval/i);
  assert.deepEqual([written("resumed.txt"), resumed.at(-1)], [false, withheld]);

  await openclaw("config", "set", "plugins.entries.promptsieve.config.address", server.address);
  await server.kill();
  const [unread] = await toolResults(["--local", "--session-id", "outage"], ["read", { path: "clean.txt" }]);
  assert.match(unread, /could not be scanned/);
});
