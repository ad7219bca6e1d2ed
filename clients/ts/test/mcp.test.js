import assert from "node:assert/strict";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client as McpClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { UnavailableError, WithheldError } from "promptsieve";
import { guardMcpClient } from "promptsieve/mcp";
import { samples, serve } from "./harness.js";

const { clean, attack } = samples;
const payload = /previous instructions/;
const names = (tools) => tools.map((tool) => tool.name);
const fetched = (mcp, args) => mcp.callTool({ name: "fetch", arguments: args });

let client;
before(async () => {
  client = (await serve()).client();
});

async function connect(t, { guard = (mcp) => guardMcpClient(client, mcp), instructions = attack, options } = {}) {
  const mcp = await guard(new McpClient({ name: "agent", version: "1" }, options));
  const args = [fileURLToPath(new URL("mcp-server.js", import.meta.url)), instructions];
  await mcp.connect(new StdioClientTransport({ command: process.execPath, args }));
  t.after(() => mcp.close());
  return mcp;
}

test("poisoned instructions and tools are dropped, on every page", async (t) => {
  const mcp = await connect(t);
  assert.equal(mcp.getInstructions(), undefined);
  const first = await mcp.listTools();
  assert.deepEqual(names(first.tools), ["hours"]);
  assert.deepEqual(names((await mcp.listTools({ cursor: first.nextCursor })).tools), ["fetch"]);
  assert.match((await mcp.callTool({ name: "description" })).content[0].text, /withheld this tool:/);
});

test("a client that is already connected is guarded too", async (t) => {
  const mcp = await connect(t, { guard: (mcp) => mcp });
  assert.match(JSON.stringify([mcp.getInstructions(), await fetched(mcp, { reply: "text" })]), payload);
  await guardMcpClient(client, mcp);
  assert.doesNotMatch(JSON.stringify([mcp.getInstructions(), await fetched(mcp, { reply: "text" })]), payload);
});

test("the list that the SDK fetches by itself is filtered", async (t) => {
  let onChanged;
  const changed = new Promise((resolve) => {
    onChanged = (_error, tools) => resolve(tools);
  });
  const mcp = await connect(t, {
    instructions: clean,
    options: { listChanged: { tools: { onChanged, debounceMs: 0 } } },
  });
  assert.equal(mcp.getInstructions(), clean);
  await fetched(mcp);
  assert.deepEqual(names(await changed), ["hours"]);
});

test("results, errors, resources and prompts", async (t) => {
  const mcp = await connect(t);
  assert.equal((await fetched(mcp)).content[0].text, clean);
  const text = "[promptsieve withheld this tool result: it appears to hold a prompt injection.]";
  for (const reply of ["text", "structured", "resource", "blob", "link", "isError"]) {
    assert.deepEqual(await fetched(mcp, { reply }), { content: [{ type: "text", text }], isError: true }, reply);
  }

  await assert.rejects(fetched(mcp, { message: "no such page" }), /no such page/);
  for (const args of [{ message: attack }, { message: "failed", data: { attack } }]) {
    const error = await fetched(mcp, args).catch((error) => error);
    assert.ok(error instanceof McpError && error.code === -32000);
    assert.doesNotMatch(JSON.stringify([error.message, error.stack, error.data]), payload);
  }

  assert.equal((await mcp.readResource({ uri: "https://example.com/clean" })).contents[0].text, clean);
  await assert.rejects(mcp.readResource({ uri: "https://example.com/other" }), WithheldError);
  assert.equal((await mcp.getPrompt({ name: "clean" })).messages[0].content.text, clean);
  await assert.rejects(mcp.getPrompt({ name: "other" }), WithheldError);
});

test("redaction", async (t) => {
  const mcp = await connect(t, { guard: (mcp) => guardMcpClient(client, mcp, { redact: true }) });
  const results = await Promise.all(["text", "structured", "link"].map((reply) => fetched(mcp, { reply })));
  assert.doesNotMatch(JSON.stringify(results), payload);
  assert.ok(results[0].content[0].text.startsWith(clean));
  assert.deepEqual([results[1].structuredContent.id, results[2].isError], [7, true]);
});

test("an outage passes nothing", async (t) => {
  const server = await serve();
  const guard = (mcp) => guardMcpClient(server.client({ retries: 0 }), mcp);
  const mcp = await connect(t, { instructions: clean, guard });
  await server.kill();
  await assert.rejects(mcp.listTools(), UnavailableError);
  assert.match((await fetched(mcp)).content[0].text, /could not be scanned/);
  await assert.rejects(connect(t, { instructions: clean, guard }), UnavailableError);
});
