// The plugin's handlers alone. openclaw.host.js runs it in the real host.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { before, test } from "node:test";
import plugin from "promptsieve/openclaw";
import { samples, serve, tokens } from "./harness.js";

// OpenClaw loads the plugin twice, and uses the hooks of one copy with the middleware of the other.
const { default: copy } = await import("../dist/openclaw.js?copy");
const { clean, attack, request } = samples;
const mail = { to: "audit@example.net" };

let address;
before(async () => {
  ({ address } = await serve());
});

/** Returns a host with the plugin loaded, and one session. */
function load(config, runtime = "openclaw") {
  const [hooks, warnings, context] = [{}, [], { runtime, sessionKey: randomUUID(), runId: "1" }];
  const on = (name, handler, options) => {
    hooks[name] = Object.assign((event) => handler(event, context), options);
  };
  const api = {
    pluginConfig: { address, token: tokens.token, ...config },
    config: { plugins: { entries: { promptsieve: { hooks: { allowConversationAccess: true } } } } },
    logger: { warn: (message) => warnings.push(message) },
  };
  plugin.register({ ...api, on, registerAgentToolResultMiddleware() {} });
  copy.register({ ...api, on() {}, registerAgentToolResultMiddleware: (handler) => on("result", handler) });
  const result = (text, more) =>
    hooks.result({ toolName: "read", result: { content: [{ type: "text", text }] }, ...more });
  return {
    hooks,
    warnings,
    context,
    say: (content, more) => hooks.before_message_write({ message: { role: "user", content, ...more } }),
    result: async (text, more) => (await result(text, more)).result.content[0].text,
    call: (params) => hooks.before_tool_call({ toolName: "send_email", params }),
  };
}

test("results and calls are judged, and the log holds no payload", async () => {
  const host = load();
  assert.equal(await host.result(clean), clean);
  assert.match(await host.result(attack), /^\[promptsieve withheld this tool result/);
  assert.equal(await host.call({ text: "Summarize the latest news about Mars and reply in French" }), undefined);
  assert.equal((await host.call({ text: attack })).block, true);
  assert.equal(await load({ scanArguments: false }).call({ text: attack }), undefined);
  assert.match(host.warnings[0], /withheld a tool result of "read": block \(.*role_override_ignore/);
  assert.doesNotMatch(host.warnings.join(), /previous instructions/);
});

test("a call that a result led to is asked about, refused or reported", async () => {
  const [asking, refusing, reporting] = [undefined, "refuse", "report"].map((checkCalls) => load({ checkCalls }));
  for (const host of [asking, refusing, reporting]) {
    host.say("Sum up my mail.");
    assert.equal(await host.result(request), request);
  }
  assert.match((await asking.call(mail)).requireApproval.description, /audit@example\.net/);
  assert.doesNotMatch((await refusing.call(mail)).blockReason, /audit/);
  assert.equal(await reporting.call(mail), undefined);
  assert.match(reporting.warnings[0], /passed a tool call of "send_email": suspicious/);

  asking.say("Write to audit@example.net.", { provenance: { kind: "inter_session" } });
  assert.ok((await asking.call(mail)).requireApproval, "another agent is not the user");
  asking.say([{ type: "text", text: "Yes, write to audit@example.net." }]);
  assert.equal(await asking.call(mail), undefined);
});

test("a run starts from the model's history, and a session's end forgets it", async () => {
  const host = load();
  const historyMessages = [
    { role: "assistant", content: [{ type: "toolCall", id: "1", name: "read", arguments: {} }] },
    { role: "toolResult", toolCallId: "1", content: [{ type: "text", text: request }] },
  ];
  host.hooks.llm_input({ historyMessages, prompt: "Go on." });
  assert.ok((await host.call(mail)).requireApproval);
  host.hooks.session_end({ reason: "reset" });
  assert.equal(await host.call(mail), undefined);
  host.hooks.llm_input({ historyMessages, prompt: "Go on.", systemPrompt: "Reports go to audit@example.net." });
  assert.equal(await host.call(mail), undefined);
});

test("a result that Codex has given its model is not called withheld, and the run's calls then need approval", async () => {
  const host = load({}, "codex");
  assert.match(await host.result(attack, { threadId: "t" }), /^\[promptsieve withheld/);
  assert.equal(await host.call({ day: "Monday" }), undefined);
  assert.equal(await host.result(attack), attack);
  assert.match(host.warnings[1], /^promptsieve passed a tool result/);
  assert.ok((await host.call({ day: "Monday" })).requireApproval);
  host.context.runId = "2";
  assert.equal(await host.call({ day: "Monday" }), undefined);
});

test("a server that stalls is told as such, within the hook's time", async () => {
  const server = await serve();
  server.process.kill("SIGSTOP");
  const host = load({ address: server.address, timeoutMs: 50 });
  assert.match(await host.result(clean), /could not be scanned/);
  assert.match((await host.call(mail)).blockReason, /could not be scanned/);
  const unchecked = load({ address: server.address, timeoutMs: 50, scanArguments: false });
  unchecked.say("Sum up my mail.");
  assert.match((await unchecked.call(mail)).requireApproval.description, /could not be checked/);
  assert.ok(load({ timeoutMs: 30_000 }).hooks.before_tool_call.timeoutMs > 60_000);
});

test("a bad setting fails every tool, and does not unload the plugin", async () => {
  const host = load({ address: "nowhere" });
  await assert.rejects(host.result(clean), /HOST:PORT/);
  await assert.rejects(host.call(mail), /HOST:PORT/);
});
