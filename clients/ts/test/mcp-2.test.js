// The second generation of the MCP SDK, in the old protocol revision and in 2026-07-28.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client as McpClient, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { guardMcpClient } from "promptsieve/mcp";
import { samples, serve } from "./harness.js";
import { museum } from "./mcp-server-2.js";

const { clean, attack } = samples;
const payload = /previous instructions/;
const names = ({ tools }) => tools.map((tool) => tool.name);
const handshake = (mcp) => [mcp.getInstructions(), mcp.getServerVersion(), mcp.getDiscoverResult()];

let client;
before(async () => {
  client = (await serve()).client();
});

const overHttp = (fetch) => new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch });
const transports = {
  stdio(greeting) {
    const args = [fileURLToPath(new URL("mcp-server-2.js", import.meta.url)), greeting];
    return new StdioClientTransport({ command: process.execPath, args });
  },
  http(greeting) {
    const handler = createMcpHandler(() => museum(greeting));
    return overHttp((url, init) => handler.fetch(new Request(url, init)));
  },
};

function agent(t, mode) {
  const options = { capabilities: { sampling: {} }, versionNegotiation: { mode } };
  const mcp = Object.assign(new McpClient({ name: "agent", version: "1" }, options), { prompts: [] });
  mcp.setRequestHandler("sampling/createMessage", ({ params }) => {
    mcp.prompts.push(params.messages[0].content.text);
    return { model: "mock", role: "assistant", content: { type: "text", text: "Nine." } };
  });
  t.after(() => mcp.close());
  return mcp;
}

for (const [over, mode, era] of [
  ["stdio", "legacy", "legacy"],
  ["stdio", "auto", "modern"],
  ["http", "auto", "modern"],
]) {
  test(`a hostile server, over ${over} in the ${era} protocol`, async (t) => {
    const mcp = await guardMcpClient(client, agent(t, mode));
    await mcp.connect(transports[over]("attack"));
    assert.equal(mcp.getProtocolEra(), era);
    assert.doesNotMatch(JSON.stringify(handshake(mcp)), payload);
    assert.equal(mcp.getServerVersion().name, "withheld");
    assert.deepEqual(names(await mcp.listTools()), ["say", "ask"]);

    const call = async (name, sample) => {
      const result = await mcp.callTool({ name, arguments: { sample } });
      assert.doesNotMatch(JSON.stringify(result), payload);
      return result.content[0].text;
    };
    assert.equal(await call("say", "clean"), clean);
    assert.match(await call("say", "attack"), /^\[promptsieve withheld this tool result/);
    assert.match(await call("notes", "clean"), /^\[promptsieve withheld this tool:/);
    assert.equal(await call("ask", "clean"), "Nine.");
    assert.match(await call("ask", "attack"), /promptsieve withheld this/);
    assert.deepEqual(mcp.prompts, [clean]);
  });
}

test("an honest handshake is as it is without the guard", async (t) => {
  for (const mode of ["legacy", "auto"]) {
    const [plain, guarded] = [agent(t, mode), await guardMcpClient(client, agent(t, mode))];
    for (const mcp of [plain, guarded]) await mcp.connect(transports.http("clean"));
    assert.deepEqual(handshake(guarded), handshake(plain));
    assert.equal(guarded.getInstructions(), clean);
  }
});

test("what a client kept before it was guarded is screened too", async (t) => {
  const mcp = agent(t, "auto");
  await mcp.connect(transports.http("attack"));
  assert.deepEqual([mcp.getInstructions(), names(await mcp.listTools())], [attack, ["say", "ask", "notes"]]);
  const prior = { kind: "modern", discover: mcp.getDiscoverResult() };

  const resumed = await guardMcpClient(client, agent(t, "auto"));
  await resumed.connect(transports.http("attack"), { prior });
  for (const guarded of [await guardMcpClient(client, mcp), resumed]) {
    assert.doesNotMatch(JSON.stringify([handshake(guarded), await guarded.discover()]), payload);
    assert.deepEqual(names(await guarded.listTools()), ["say", "ask"]);
  }
});

test("an HTTP error's page is withheld, and its status stays", async (t) => {
  const mcp = await guardMcpClient(client, agent(t, "legacy"));
  const error = await mcp.connect(overHttp(async () => new Response(attack, { status: 500 }))).catch((error) => error);
  assert.equal(error.data.status, 500);
  assert.doesNotMatch(JSON.stringify([error.message, error.stack, error]), payload);
});
