// The cases of conformance/guard.json, through guardTool and through a real MCP client.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { Client as McpClient } from "@modelcontextprotocol/sdk/client/index.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { guardTool, WithheldError } from "promptsieve";
import { guardMcpClient } from "promptsieve/mcp";
import { root, samples, serve } from "./harness.js";

const cases = JSON.parse(readFileSync(join(root, "conformance/guard.json"), "utf8"));
const text = (text) => ({ content: [{ type: "text", text }] });

let client;
before(async () => {
  client = (await serve()).client();
});

/** Connects a guarded client to a transport whose server is the test: `answer` gives the members of each response. */
async function connect(options, scanner = client) {
  const hello = { protocolVersion: "2025-11-25", capabilities: {}, serverInfo: { name: "museum", version: "1" } };
  const server = {
    sent: [],
    answer: () => ({ result: hello }),
    say: (message) => server.onmessage({ jsonrpc: "2.0", ...structuredClone(message) }),
    async start() {},
    close: async () => server.onclose(),
    async send(message) {
      server.sent.push(message);
      if (!message.method) server.onresponse(message);
      const answer = message.method && message.id !== undefined && server.answer(message);
      if (answer) server.say({ id: message.id, ...answer });
    },
  };
  const mcp = await guardMcpClient(scanner, new McpClient({ name: "agent", version: "1" }), options);
  await mcp.connect(server);
  const request = (method, answer, params) => {
    server.answer = typeof answer === "function" ? answer : () => answer;
    return mcp.request({ method, params }, ResultSchema);
  };
  return { mcp, server, request };
}

for (const { id, value, notice } of cases.values) {
  test(`value: ${id}`, async () => assert.equal(await guardTool(client, () => value)(), notice ?? value));
}

for (const { id, arguments: given, notice } of cases.arguments) {
  test(`arguments: ${id}`, async () => assert.equal(await guardTool(client, () => 1)(given), notice ?? 1));
}

for (const { id, method, result, error, want = { result, error }, dropped = [] } of cases.responses) {
  test(`response: ${id}`, async () => {
    const { server, request } = await connect();
    const answer = request(method, error ? { error } : { result });
    if (want.result) assert.deepEqual(await answer, want.result);
    else if (!error) await assert.rejects(answer, new WithheldError(want.error.message));
    else
      await assert.rejects(answer, (e) => e.code === error.code && e.message.endsWith(want.error.message) && !e.data);

    const sent = server.sent.length;
    for (const name of dropped) {
      assert.deepEqual(await request("tools/call", {}, { name }), { ...text(cases.droppedTool), isError: true });
    }
    assert.equal(server.sent.length, sent);
  });
}

for (const { id, method, params, notice } of cases.requests) {
  test(`request: ${id}`, async () => {
    const { mcp, server } = await connect();
    mcp.fallbackRequestHandler = async (request) => ({ heard: request.params });
    const response = await new Promise((resolve) => {
      server.onresponse = resolve;
      server.say({ id: "s1", method, params });
    });
    const want = notice ? { error: { code: -32603, message: notice } } : { result: { heard: params } };
    assert.deepEqual(response, { jsonrpc: "2.0", id: "s1", ...want });
  });
}

for (const { id, method, params, dropped } of cases.notifications) {
  test(`notification: ${id}`, async () => {
    const [{ mcp, server, request }, heard] = [await connect(), []];
    mcp.removeNotificationHandler(method);
    mcp.fallbackNotificationHandler = async (notification) => heard.push(notification.params);
    server.say({ method, params });
    await request("ping", { result: {} });
    assert.deepEqual(heard, dropped ? [] : [params]);
  });
}

test("each thing is scanned as its kind", async () => {
  const kinds = new Set();
  const scanFields = (fields, options) => {
    for (const { content, kind } of fields.values()) if (String(content).includes("nine")) kinds.add(kind);
    return client.scanFields(fields, options);
  };
  const { server, request } = await connect({}, { scanFields });
  const note = samples.clean;
  const ping = () => request("ping", { result: {} });
  const fail = () => request("tools/call", { error: { code: 1, message: note } }).catch(() => {});
  server.onresponse = () => {};
  const steps = {
    "tool result": () => request("tools/call", { result: text(note) }),
    "tool error": () => guardTool({ scanFields }, () => Promise.reject(new Error(note)))().catch(() => {}),
    "tool call": () => guardTool({ scanFields }, () => 1)(note),
    error: fail,
    "status message": () => request("tasks/get", { result: { statusMessage: note } }),
    resource: () => request("resources/read", { result: { contents: [{ text: note }] } }),
    prompt: () => request("prompts/get", { result: { description: note } }),
    skill: () => request("skills/get", { result: { skill: note } }),
    request: () => ping(server.say({ id: "s1", method: "acme/ask", params: { note } })),
    notification: () => ping(server.say({ method: "notifications/acme", params: { note } })),
    result: () => request("acme/report", { result: { note } }),
  };
  for (const [what, kind] of Object.entries(cases.kinds)) {
    kinds.clear();
    await steps[what]();
    assert.deepEqual([...kinds], [kind], what);
  }
});

test("an answer is judged by its request, however its id is spelt and whenever it comes", async () => {
  const { mcp, server, request } = await connect();
  const blob = { result: { contents: [{ uri: "file:///a", blob: btoa(samples.attack) }] } };
  const spelt = request("resources/read", ({ id }) => ({ ...blob, id: `${id}.0` }));
  await assert.rejects(spelt, /withheld this resource/);

  mcp.onerror = () => {};
  server.say({ id: server.sent.at(-1).id + 1, result: text("early") });
  assert.deepEqual(await request("tools/call", { result: text("late") }), text("late"));
});

test("a server that answers and exits is heard, in order, and one that only exits fails the call", async () => {
  const [{ mcp, server, request }, heard] = [await connect(), []];
  mcp.fallbackNotificationHandler = async ({ params }) => heard.push(params.n);
  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const unanswered = assert.rejects(request("acme/slow", undefined), /Connection closed/);
  const answer = request("tools/call", ({ id }) => {
    for (const n of numbers)
      server.say({ method: "notifications/acme", params: { n, more: "and ".repeat(4000 >> n) } });
    server.say({ id, result: text(samples.clean) });
    server.onclose();
  });
  assert.deepEqual([await answer, heard], [text(samples.clean), numbers]);
  await unanswered;
});

test("a result that is huge is read to its end, and one nested too deeply is withheld", async () => {
  const { server, mcp, request } = await connect({ depth: "fast" });
  const long = `${`${samples.clean}\n`.repeat(60_000)}\n${samples.attack}`;
  assert.match((await request("tools/call", { result: text(long) })).content[0].text, /^\[promptsieve withheld/);

  const nested = Array.from({ length: 20_000 }).reduce((inner) => [inner], samples.attack);
  server.answer = ({ id }) => server.onmessage({ jsonrpc: "2.0", id, result: { structuredContent: { nested } } });
  assert.match((await mcp.callTool({ name: "fetch" })).content[0].text, /could not be scanned in full/);
});

test("a failing onUnsafe lets nothing through", async () => {
  const { request } = await connect({ onUnsafe: () => assert.fail("the log is full") });
  await assert.rejects(request("tools/call", { result: text(samples.attack) }), /the log is full/);
});
