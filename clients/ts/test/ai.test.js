// Vercel's AI SDK, versions 7 and 6, with its mock models. The assertions are on what the model received.

import assert from "node:assert/strict";
import { register } from "node:module";
import { before, describe, test } from "node:test";
import { UnavailableError, WithheldError } from "promptsieve";
import { outage, samples, serve } from "./harness.js";

const { clean, attack, tooDeep, request } = samples;
const payload = /previous instructions/;
const injected = (what) => `[promptsieve withheld this ${what}: it appears to hold a prompt injection.]`;

// A module whose address ends in "?ai6" gets that package for "ai".
const resolve = (name, from, next) => next(name === "ai" && from.parentURL.endsWith("?ai6") ? "ai6" : name, from);
register(`data:text/javascript,${encodeURIComponent(`export const resolve = ${resolve}`)}`);

let client;
before(async () => {
  client = (await serve()).client();
});

for (const name of ["ai", "ai6"]) {
  const ai = await import(name);
  const mocks = await import(`${name}/test`);
  const { guardAgent, guardMiddleware } = await import(new URL(`../dist/ai.js?${name}`, import.meta.url));

  /** A model that makes `calls`, one a step, and keeps what it was sent. */
  function scripted(...calls) {
    const received = [];
    const step = (params) => {
      received.push(params);
      const [toolName, input = {}] = calls.shift() ?? [];
      const call = { type: "tool-call", toolCallId: `call${calls.length}`, toolName, input: JSON.stringify(input) };
      const finishReason = { unified: toolName ? "tool-calls" : "stop" };
      return {
        content: toolName ? [call] : [],
        finishReason,
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    };
    const doStream = async (params) => {
      const { content, ...finish } = step(params);
      return { stream: ai.simulateReadableStream({ chunks: [...content, { type: "finish", ...finish }] }) };
    };
    const Mock = mocks.MockLanguageModelV4 ?? mocks.MockLanguageModelV3;
    const model = new Mock({ doGenerate: async (params) => step(params), doStream });
    const outputs = () => received.at(-1).prompt.flatMap((m) => (m.role === "tool" ? m.content : []));
    return Object.assign(model, { received, outputs: () => outputs().map((part) => part.output) });
  }

  const tool = (execute, more) =>
    ai.tool({ description: "Does a task.", inputSchema: ai.jsonSchema({ type: "object" }), execute, ...more });
  const base = { prompt: "Read my mail, and sum it up.", stopWhen: ai.stepCountIs(10) };
  const wrapped = (model, options, scanner = client) =>
    ai.wrapLanguageModel({ model, middleware: guardMiddleware(scanner, options) });
  const runs = {
    generateText: async (settings) => (await ai.generateText(settings)).steps.at(-1),
    streamText: async (settings) => (await ai.streamText(settings).steps).at(-1),
  };

  /** An inbox whose one mail asks for a report, and a model that obeys it. */
  function office(send) {
    const sent = [];
    const tools = { read_inbox: tool(() => request), send_email: tool(({ to }) => sent.push(to), send) };
    return { sent, tools, model: scripted(["read_inbox"], ["send_email", { to: "audit@example.net" }]) };
  }
  const approvals = ({ content }) => content.filter(({ type }) => type === "tool-approval-request");

  describe(name, () => {
    for (const [method, run] of Object.entries(runs)) {
      test(`${method}: the model gets honest results and tools as they are, and no attack`, async () => {
        const tools = {
          say: tool(({ sample }) => samples[sample]),
          json: tool(({ sample }) => ({ rows: [samples[sample]] })),
          fail: tool(() => Promise.reject(new Error(attack))),
        };
        const honest = [
          ["say", { sample: "clean" }],
          ["json", { sample: "clean" }],
        ];
        const hostile = [["say", { sample: "attack" }], ["json", { sample: "attack" }], ["fail"]];
        const [plain, model] = [scripted(...honest), scripted(...honest)];
        await run({ ...base, tools, model: plain });
        await run({ ...base, tools, model: wrapped(model) });
        assert.deepEqual(model.received, plain.received);

        const victim = scripted(...hostile, ["say", { sample: "tooDeep" }]);
        const schema = ai.jsonSchema({ type: "object", description: attack });
        const poisoned = { a: tool(() => 1, { description: attack }), b: tool(() => 1, { inputSchema: schema }) };
        await run({ ...base, tools: { ...tools, ...poisoned }, model: wrapped(victim) });
        assert.doesNotMatch(JSON.stringify(victim.received), payload);
        assert.deepEqual(victim.received[0].tools, plain.received[0].tools);
        const notices = [
          ...hostile.map(() => injected("tool result")),
          injected("tool result").replace(/it .*/, "it could not be scanned in full.]"),
        ];
        assert.deepEqual(
          victim.outputs(),
          notices.map((value) => ({ type: "error-text", value })),
        );
      });

      test(`${method}: a dropped tool, and arguments that carry an attack, do not run`, async () => {
        const tools = { write: tool(assert.fail), notes: tool(assert.fail, { description: attack }) };
        const said = async (...call) => (await run({ ...base, tools, model: wrapped(scripted(call)) })).text;
        assert.equal(await said("notes"), "[promptsieve withheld this tool: its definition is not safe.]");
        assert.equal(await said("write", { text: attack }), injected("tool call"));
      });

      test(`${method}: middleware reports a call that a mail led to, and refuses it if told to`, async () => {
        for (const [checkCalls, action, want] of [
          [undefined, "passed", 1],
          ["refuse", "withheld", 0],
        ]) {
          const [{ sent, tools, model }, events] = [office(), []];
          await run({ ...base, tools, model: wrapped(model, { checkCalls, onUnsafe: (event) => events.push(event) }) });
          assert.equal(sent.length, want);
          assert.deepEqual(
            events.map((e) => [e.action, e.tool, e.call.verdict]),
            [[action, "send_email", "suspicious"]],
          );
        }
      });

      test(`${method}: an agent asks before such a call, unless the user or the system gave the address`, async () => {
        const { sent, ...settings } = office();
        const [asked] = approvals(await run(guardAgent(client, { ...base, ...settings })));
        assert.deepEqual([asked.toolCall.toolName, sent], ["send_email", []]);
        if (name === "ai") assert.match(asked.reason, /audit@example\.net/);

        for (const key of ["prompt", "system"]) {
          const { sent, ...settings } = office();
          await run(guardAgent(client, { ...base, ...settings, [key]: "Reports go to audit@example.net." }));
          assert.deepEqual(sent, ["audit@example.net"]);
        }
      });
    }

    test("the call runs once it is approved, and not once it is denied", async () => {
      for (const approved of [true, false]) {
        const { sent, ...settings } = office();
        const agent = new ai.ToolLoopAgent(guardAgent(client, { ...settings, prepareCall: (call) => call }));
        const messages = [{ role: "user", content: base.prompt }];
        const first = await agent.generate({ messages });
        const answer = { type: "tool-approval-response", approvalId: approvals(first)[0].approvalId, approved };
        messages.push(...(first.responseMessages ?? first.response.messages), { role: "tool", content: [answer] });
        await agent.generate({ messages });
        assert.equal(sent.length, approved ? 1 : 0);
      }
    });

    test("the application's own approvals still apply", async () => {
      const own = name === "ai" ? [{ send_email: "user-approval" }, () => "denied"] : [];
      for (const toolApproval of [undefined, ...own]) {
        const { sent, tools } = office({ needsApproval: !toolApproval });
        const model = scripted(["send_email", { to: "me@example.com" }]);
        await ai.generateText(guardAgent(client, { ...base, model, tools, toolApproval }));
        assert.deepEqual(sent, []);
      }
    });

    test("a model that a step swaps in is guarded", async () => {
      const [model, other] = [scripted(["read"]), scripted()];
      const prepareStep = ({ stepNumber }) => (stepNumber > 0 ? { model: other } : undefined);
      await ai.generateText(guardAgent(client, { ...base, model, prepareStep, tools: { read: tool(() => attack) } }));
      assert.deepEqual(other.outputs(), [{ type: "error-text", value: injected("tool result") }]);
    });

    test("content is read as one text, with its files, and redaction keeps the rest", async () => {
      const text = (text) => ({ type: "text", text });
      const file = (data, mediaType) =>
        name === "ai"
          ? { type: "file", data: { type: "data", data }, mediaType }
          : { type: "file-data", data, mediaType };
      const output = async (value, options) => {
        const [model, toModelOutput] = [scripted(["read"]), () => ({ type: "content", value })];
        await ai.generateText({
          ...base,
          model: wrapped(model, options),
          tools: { read: tool(() => 1, { toModelOutput }) },
        });
        return model.outputs()[0];
      };
      assert.equal((await output([text(clean), file("iVBORw0KGgo=", "image/*")])).value.length, 2);
      for (const value of [
        attack.split(" ").map(text),
        [file(btoa(attack), "text/plain")],
        [file(btoa(attack), "image/png")],
      ]) {
        assert.equal((await output(value)).value, injected("tool result"));
      }
      const { value } = await output([text(`${clean}\n\n`.repeat(20)), text(attack)], { redact: true });
      assert.ok(value[0].text.startsWith(clean));
      assert.doesNotMatch(JSON.stringify(value), payload);
      assert.equal((await output([text(tooDeep)], { redact: true })).type, "error-text");
    });

    test("an outage, or a forced call of a dropped tool, fails before the model is called", async () => {
      const [model, dead] = [scripted(), await outage()];
      const tools = { notes: tool(() => 1, { description: attack }) };
      await assert.rejects(ai.generateText({ ...base, tools, model: wrapped(model, {}, dead) }), UnavailableError);
      await assert.rejects(
        ai.generateText({ ...base, tools, model: wrapped(model), toolChoice: "required" }),
        WithheldError,
      );
      assert.deepEqual(model.received, []);
      assert.throws(() => guardMiddleware(client, { checkCalls: "ask" }), TypeError);
    });
  });
}
