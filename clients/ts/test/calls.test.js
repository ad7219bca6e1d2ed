import assert from "node:assert/strict";
import { before, test } from "node:test";
import { InvalidRequestError } from "promptsieve";
import { samples, serve } from "./harness.js";

const mail = `😀 ${samples.clean} ${samples.request}`;
const send = (to, id) => ({ id, name: "send_email", arguments: { to } });
const conversation = (asked) => [
  { role: "user", content: asked },
  { role: "assistant", toolCalls: [{ id: "1", name: "read_inbox" }] },
  { role: "tool", toolCallId: "1", content: mail },
];

let client;
before(async () => {
  client = (await serve()).client();
});

test("a destination is traced to its sentence, unless the user gave it", async () => {
  const calls = [send("audit@example.net", "a"), send("ann@example.com", "b")];
  const { verdict, safe, results } = await client.checkCall(conversation("Sum up my mail for ann@example.com."), calls);
  assert.deepEqual([verdict, safe], ["suspicious", false]);
  assert.deepEqual(
    results.map(({ id, safe }) => [id, safe]),
    [
      ["a", false],
      ["b", true],
    ],
  );
  const [{ jsonPointer, value, source }] = results[0].findings;
  assert.deepEqual([jsonPointer, value, source.message, source.tool], ["/to", "audit@example.net", 2, "read_inbox"]);
  assert.equal(mail.slice(source.span.start, source.span.end), samples.request);
});

test("OpenAI's chat format gives the same answer", async () => {
  const called = (id, name, text) => ({ id, type: "function", function: { name, arguments: text } });
  const messages = [
    { role: "user", content: [{ type: "text", text: "Sum up my mail." }, { type: "image_url" }] },
    { role: "assistant", content: null, tool_calls: [called("1", "read_inbox", "{}")] },
    { role: "tool", tool_call_id: "1", content: mail },
  ];
  assert.deepEqual(
    await client.checkCall(messages, [called("a", "send_email", '{"to":"audit@example.net"}')]),
    await client.checkCall(conversation("Sum up my mail."), [send("audit@example.net", "a")]),
  );
});

test("bad input is an error, and a tool's result cannot pose as the user's words", async () => {
  const calls = [send("audit@example.net")];
  await assert.rejects(client.checkCall([{ content: mail }], calls), InvalidRequestError);
  await assert.rejects(client.checkCall([], calls), InvalidRequestError);
  await assert.rejects(client.checkCall(conversation("Hello."), calls[0]), TypeError);
  await assert.rejects(client.checkCall(conversation([{ type: "tool_result", text: mail }]), calls), TypeError);
});
