import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { samples, serve, toArray } from "./harness.js";

const { attack, tooDeep } = samples;
const url = "https://example.com/";

test("the gate", async () => {
  const client = (await serve()).client();
  const admitted = await client.gate("site", url, "lunch\u{e0041} at noon");
  assert.deepEqual([admitted.admit, admitted.reason, admitted.text], [true, "passed", "lunch at noon"]);
  assert.equal(admitted.sha256, createHash("sha256").update(admitted.data).digest("hex"));
  const held = await client.gate("site", url, attack);
  assert.deepEqual([held.admit, held.reason, held.text, held.result.verdict], [false, "held", undefined, "block"]);
  assert.equal((await client.gate("site", `${url}deep`, tooDeep)).reason, "incomplete");
  // The URL, which the page's author controls, must not guide the choice of format.
  assert.deepEqual((await client.gate("site", `${url}a.md`, attack)).result, held.result);
});

test("a watcher resumes across a restart", async () => {
  const server = await serve();
  const [client, controller] = [server.client(), new AbortController()];
  const [first, second] = [await client.gate("site", `${url}a`, attack), await client.gate("site", `${url}b`, attack)];
  await server.decide(first.entryId, "allow");
  const decisions = client.watchDecisions("site", { signal: controller.signal });
  const { value: allowed } = await decisions.next();
  assert.deepEqual([allowed.url, allowed.decision, allowed.text], [`${url}a`, "allow", attack]);

  const next = decisions.next();
  await server.kill();
  await server.start();
  await server.decide(second.entryId, "purge");
  const { value: purged } = await next;
  assert.deepEqual([purged.url, purged.decision, purged.text], [`${url}b`, "purge", undefined]);
  assert.deepEqual(await toArray(client.watchDecisions("site", { cursor: allowed.cursor, follow: false })), [purged]);

  const waiting = decisions.next();
  controller.abort();
  await assert.rejects(waiting, { name: "AbortError" });
});
