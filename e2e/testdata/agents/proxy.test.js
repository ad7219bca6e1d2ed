// Puts `scanserver mcp` between the official clients and real servers. What a client gets through the
// proxy must equal what it gets without it.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewStdio } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import * as types from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createServer as everything } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { attack, museum, text } from "./museum.js";

const EVERYTHING = ["node", "node_modules/@modelcontextprotocol/server-everything/dist/index.js", "stdio"];
const MUSEUM = ["node", "museum.js"];
const proxy = (...args) => [process.env.SCANSERVER, "mcp", ...args];
const withheld = (what) => `[promptsieve withheld this ${what}: it appears to hold a prompt injection.]`;

/** Connects a client that answers every request, and emits every notification by its method. */
async function connect(t, generation, [command, ...args]) {
  const events = new EventEmitter();
  const asked = [];
  const capabilities = { sampling: {}, elicitation: { form: {}, url: {} }, roots: { listChanged: true } };
  const info = { name: "host", version: "1.0.0" };
  const old = generation === "old";
  const client = old
    ? new OldClient(info, { capabilities })
    : new NewClient(info, { capabilities, versionNegotiation: { mode: "auto" } });
  for (const [method, schema, answer] of [
    ["sampling/createMessage", types.CreateMessageRequestSchema, { model: "mock", role: "assistant", content: { type: "text", text: "At nine." } }],
    ["elicitation/create", types.ElicitRequestSchema, { action: "accept", content: { name: "Ann" } }],
    ["roots/list", types.ListRootsRequestSchema, { roots: [{ uri: "file:///project", name: "project" }] }],
  ]) {
    client.setRequestHandler(old ? schema : method, ({ params }) => {
      if (method !== "roots/list") asked.push(params);
      return params?.mode === "url" ? { action: "accept" } : answer;
    });
  }
  client.fallbackNotificationHandler = async ({ method, params }) => void events.emit(method, params);
  const transport = new (old ? OldStdio : NewStdio)({ command, args, stderr: "ignore" });
  await client.connect(transport);
  t.after(() => client.close());
  const call = (name, args, options) =>
    client.callTool({ name, arguments: args ?? {} }, ...(old ? [undefined, options] : [options]));
  return { client, call, events, asked };
}

async function listen(t, handler) {
  const web = createHttpServer(handler).listen(0, "127.0.0.1");
  await once(web, "listening");
  t.after(() => web.close().closeAllConnections());
  return `http://127.0.0.1:${web.address().port}/mcp`;
}

/** Serves the reference server on loopback, where its own command would listen on every address. */
function everythingOverHttp(t) {
  const sessions = new Map();
  return listen(t, async (request, response) => {
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      const { server, cleanup } = everything();
      transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized: (id) => sessions.set(id, transport) });
      await server.connect(transport);
      t.after(() => cleanup(transport.sessionId));
    }
    await transport.handleRequest(request, response);
  });
}

function museumOverHttp(t) {
  const handler = createMcpHandler(() => museum(() => handler.notify.toolsChanged()));
  t.after(() => handler.close());
  return listen(t, async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? await buffer(request) : undefined;
    const answer = await handler.fetch(new Request(`http://${headers.host}${request.url}`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    (answer.body ? Readable.fromWeb(answer.body) : Readable.from([])).pipe(response);
  });
}

/** Uses every feature of the reference server, and returns what came back, less the times in it. */
async function tour({ client, call, events, asked }) {
  while (!(await client.listTools()).tools.some(({ name }) => name === "get-roots-list")); // It adds some once it knows the client.
  const got = { instructions: client.getInstructions(), info: client.getServerVersion(), ping: await client.ping() };
  for (const list of ["listTools", "listPrompts", "listResources", "listResourceTemplates"]) got[list] = await client[list]();
  for (const { uri } of got.listResources.resources) {
    // That one tells a model what to answer, which in a document is at the edge of an attack.
    if (!uri.endsWith("instructions.md")) got[uri] = await client.readResource({ uri });
  }
  got.template = await client.readResource({ uri: "demo://resource/dynamic/text/1" });
  for (const [name, args] of Object.entries({
    "simple-prompt": {},
    "args-prompt": { city: "Oslo" },
    "completable-prompt": { department: "Engineering", name: "Alice" },
    "resource-prompt": { resourceType: "Text", resourceId: "1" },
  })) {
    got[name] = await client.getPrompt({ name, arguments: args });
  }
  got.complete = await client.complete({ ref: { type: "ref/prompt", name: "completable-prompt" }, argument: { name: "department", value: "E" } });
  for (const [name, args] of Object.entries({
    echo: { message: "Fee: 5 € <per boat>\n" },
    "get-sum": { a: 1, b: 2.5 },
    "get-annotated-message": { messageType: "error", includeImage: true },
    "get-resource-links": {},
    "get-resource-reference": {},
    "get-structured-content": { location: "Chicago" },
    "get-tiny-image": {},
    "get-roots-list": {},
    "gzip-file-as-resource": { data: "data:text/plain,Hello", outputType: "resource" },
    "trigger-sampling-request": { prompt: "When does the museum open?" },
    "trigger-elicitation-request": {},
    "trigger-url-elicitation": { url: "https://example.com/pay", elicitationId: "e1" },
  })) {
    got[name] = await call(name, args);
    assert.ok(!got[name].isError, JSON.stringify(got[name]));
  }
  got.refused = await call("get-sum", { a: "one" });
  got.missing = await client.getPrompt({ name: "none" }).catch(({ code, message }) => ({ code, message }));

  const progress = [];
  got.long = await call("trigger-long-running-operation", { duration: 0.6, steps: 3 }, { onprogress: (step) => progress.push(step) });
  got.progress = progress[0];
  await assert.rejects(call("trigger-long-running-operation", { duration: 1 }, { signal: AbortSignal.timeout(50) }));

  // Both come unasked, so over HTTP they need the standalone stream.
  const [logged, updated] = [once(events, "notifications/message"), once(events, "notifications/resources/updated")];
  await client.setLoggingLevel("debug");
  await client.subscribeResource({ uri: got.listResources.resources[0].uri });
  for (const toggle of ["toggle-simulated-logging", "toggle-subscriber-updates"]) await call(toggle);
  [got.updated] = await Promise.all([updated, logged]);
  for (const toggle of ["toggle-simulated-logging", "toggle-subscriber-updates"]) await call(toggle);

  if (client instanceof OldClient) {
    const params = { name: "simulate-research-query", arguments: { topic: "tides" } };
    for await (const step of client.experimental.tasks.callToolStream(params, undefined, { task: { ttl: 60_000 } })) {
      got.task = step.result?.content ?? step;
    }
    assert.match(got.task[0].text, /tides/);
    got.tasks = (await client.experimental.tasks.listTasks()).tasks.map(({ status }) => status);
  }
  return JSON.parse(JSON.stringify({ ...got, asked }).replace(/\d+:\d\d:\d\d/g, "TIME"));
}

for (const generation of ["old", "new"]) {
  test(`the reference server with the ${generation} client`, async (t) => {
    const direct = await tour(await connect(t, generation, EVERYTHING));
    for (const command of [proxy("--", ...EVERYTHING), proxy("--url", await everythingOverHttp(t))]) {
      await t.test(command[2] === "--" ? "on stdio" : "on HTTP", async (t) => {
        const host = await connect(t, generation, command);
        assert.deepEqual(await tour(host), direct);

        const asked = host.asked.length;
        assert.deepEqual(await host.call("echo", { message: attack }), { ...text(withheld("tool result")), isError: true });
        const zipped = await host.call("gzip-file-as-resource", { data: `data:text/plain;base64,${btoa(attack)}`, outputType: "resource" });
        assert.equal(zipped.content[0].text, withheld("tool result"));
        assert.ok((await host.call("trigger-sampling-request", { prompt: attack })).content[0].text.includes(withheld("request")));
        assert.equal(host.asked.length, asked);
        await assert.rejects(host.client.getPrompt({ name: "args-prompt", arguments: { city: attack } }), /withheld this prompt/);
      });
    }
  });
}

async function visit({ client, call, events, asked }) {
  assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
  const subscription = await client.listen({ toolsListChanged: true });
  const changed = once(events, "notifications/tools/list_changed");
  const got = [client.getInstructions(), await client.listTools(), await call("echo", { message: " Zürich" })];
  got.push(await call("book", { question: "Who is coming?" }), [...asked], await call("change"));
  got.push(await client.readResource({ uri: "museum://map" }), await client.getPrompt({ name: "tour" }));
  await changed;
  await subscription.close();
  return got;
}

test("revision 2026-07-28", async (t) => {
  const direct = await visit(await connect(t, "new", MUSEUM));
  for (const command of [proxy("--", ...MUSEUM), proxy("--url", await museumOverHttp(t))]) {
    await t.test(command[2] === "--" ? "on stdio" : "on HTTP", async (t) => {
      const host = await connect(t, "new", command);
      assert.deepEqual(await visit(host), direct);
      for (const result of [await host.call("review"), await host.call("book", { question: attack })]) {
        assert.deepEqual([result.isError, result.content], [true, text(withheld("tool result")).content]);
      }
      assert.equal(host.asked.length, 1);
    });
  }
});
