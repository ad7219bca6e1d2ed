// The plugin's handlers alone. openclaw.host.js runs it in the real host.

import assert from "node:assert/strict";
import { test } from "node:test";
import plugin from "promptsieve/openclaw";
import { samples, serve, tokens } from "./harness.js";

const { clean, attack } = samples;

function load(pluginConfig) {
  const host = { warnings: [] };
  plugin.register({
    pluginConfig,
    logger: { warn: (message) => host.warnings.push(message) },
    registerAgentToolResultMiddleware: (handler) => {
      host.result = async (text) =>
        (await handler({ toolName: "read", result: { content: [{ type: "text", text }] } })).result;
    },
    on: (_hook, handler) => {
      host.call = (text) => handler({ toolName: "write", params: { text } });
    },
  });
  return host;
}

test("results and calls are judged, and the log holds no payload", async () => {
  const host = load({ address: (await serve()).address, token: tokens.token });
  assert.equal((await host.result(clean)).content[0].text, clean);
  assert.match((await host.result(attack)).content[0].text, /^\[promptsieve withheld this tool result/);
  assert.equal(await host.call(clean), undefined);
  assert.equal((await host.call(attack)).block, true);
  assert.match(host.warnings[0], /withheld a tool result of "read": block \(.*role_override_ignore/);
  assert.doesNotMatch(host.warnings.join(), /previous instructions/);
});

test("a bad setting fails every tool, and does not unload the plugin", async () => {
  const host = load({ address: "nowhere" });
  await assert.rejects(host.result(clean), /HOST:PORT/);
  await assert.rejects(host.call(clean), /HOST:PORT/);
});
