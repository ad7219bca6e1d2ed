import assert from "node:assert/strict";
import { createReadStream, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { DeadlineError, LimitError, UnavailableError } from "promptsieve";
import { folder, samples, serve, toArray } from "./harness.js";

const { clean, attack } = samples;
const block = Buffer.from(`${clean}\n`.repeat(3000));
const echo = { depth: "fast", sanitize: true };

function* repeat(times = Number.POSITIVE_INFINITY, state = {}) {
  try {
    for (state.read = 0; state.read < times; state.read++) yield block;
  } finally {
    state.closed?.();
  }
}

async function* stalled(reading) {
  reading?.();
  yield await new Promise(() => {});
}

let client;
before(async () => {
  client = (await serve()).client();
});

test("every source gives the result of one scan", async () => {
  const text = `${clean} 😀\n\n${attack}`;
  const [data, name] = [Buffer.from(text), join(folder(), "page.txt")];
  writeFileSync(name, data);
  const comparable = (result) => ({ ...result, sanitizedData: Buffer.from(result.sanitizedData) });
  const expected = comparable(await client.scan(data, { name, sanitize: true }));
  assert.deepEqual(comparable(await client.scanFile(name, { sanitize: true })), expected);
  for (const source of [data, text.split(""), createReadStream(name, { highWaterMark: 3 }), new Response(text).body]) {
    assert.deepEqual(comparable(await client.scanStream(source, { name, sanitize: true })), expected);
  }
  assert.equal((await client.scanStream([])).verdict, "clean");
  const spent = createReadStream(name);
  await toArray(spent);
  await assert.rejects(client.scanStream(spent), { name: "TypeError", message: /nothing is left to scan/ });
  await assert.rejects(client.scanFile(`${name}.missing`), { code: "ENOENT" });
  const unconnected = (await serve()).client();
  await assert.rejects(unconnected.scanStream(createReadStream(`${name}.missing`)), { code: "ENOENT" });
});

test("a file of many chunks arrives whole", async () => {
  const path = join(folder(), "long.txt");
  const text = Array.from({ length: 20_000 }, (_, i) => `${i}. ${clean}\n`).join("");
  writeFileSync(path, text);
  assert.ok(Buffer.from(text).equals((await client.scanFile(path, echo)).sanitizedData));
});

test("both directions flow at once", async () => {
  const events = await toArray(client.stream(repeat(100), echo));
  assert.ok(Buffer.concat(events.map((event) => event.sanitizedData)).equals(Buffer.concat([...repeat(100)])));
  assert.equal(
    events.findIndex((event) => event.result),
    events.length - 1,
  );
});

test("an endless source is read as fast as it is scanned, and closed on leaving", async () => {
  const state = {};
  const closed = new Promise((resolve) => Object.assign(state, { closed: resolve }));
  let received = 0;
  for await (const event of client.stream(repeat(undefined, state), echo)) {
    received += event.sanitizedData.length;
    if (received > 4 << 20) break;
  }
  await closed;
  assert.ok(state.read * block.length < received + (32 << 20));
});

test("a failing source rejects with its own error", async () => {
  const failure = new Error("the disk is gone");
  function* source() {
    yield* repeat(2);
    throw failure;
  }
  await assert.rejects(client.scanStream(source()), (error) => error === failure);
  await assert.rejects(client.scanStream([clean, 7]), /not number/);
});

test("a stalled source meets the deadline, or the signal", async () => {
  await assert.rejects(client.scanStream(stalled(), { timeoutMs: 200 }), DeadlineError);
  const controller = new AbortController();
  const source = stalled(() => controller.abort());
  await assert.rejects(client.scanStream(source, { signal: controller.signal }), { name: "AbortError" });
  await assert.rejects(client.scan(clean, { signal: controller.signal }), { name: "AbortError" });
});

test("a refusal in mid-stream keeps its type", async () => {
  const strict = (await serve("--max-stream-size", "1MiB")).client();
  await assert.rejects(strict.scanStream(repeat(), echo), { constructor: LimitError, reason: "STREAM_TOO_LARGE" });
});

test("a killed server is a typed error, and a restart is found", async () => {
  const server = await serve();
  const own = server.client();
  for (const nextCall of [() => own.scan(attack), () => own.scanStream([attack])]) {
    const events = own.stream(repeat(), echo);
    await events.next();
    await server.kill();
    await assert.rejects(toArray(events), UnavailableError);
    await server.start();
    assert.equal((await nextCall()).verdict, "block");
  }
});
