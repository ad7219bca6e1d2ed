import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import dns from "node:dns/promises";
import { once } from "node:events";
import http2 from "node:http2";
import { syncBuiltinESMExports } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { create, toBinary } from "@bufbuild/protobuf";
import { trace } from "@opentelemetry/api";
import { NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { AuthError, Client, DeadlineError, LimitError, UnavailableError } from "promptsieve";
import { ScanResponseSchema, Verdict } from "promptsieve/v1/scanner_pb";
import { settings } from "../dist/settings.js";
import { folder, outage, root, samples, serve, toArray } from "./harness.js";

const { clean, attack, rules } = samples;

test("an outage is an error from every method", async () => {
  const client = await outage();
  for (const call of [
    () => client.scan(clean),
    () => client.scanFields({ clean }),
    () => client.scanStream([clean]),
    () => client.gate("site", "https://example.com/", clean),
    () => toArray(client.watchDecisions("site", { follow: false })),
    () => client.reloadRules(),
  ]) {
    await assert.rejects(call(), { constructor: UnavailableError, message: /scanserver serve/ });
  }
});

test("a silent server meets the default deadline", async () => {
  const silent = createServer((socket) => socket.unref()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const client = new Client({ address: `127.0.0.1:${silent.address().port}`, timeoutMs: 200 });
  await assert.rejects(client.scan(clean), DeadlineError);
  client.close();
  silent.close();
});

test("any timeout is kept, or refused as an argument", async () => {
  const server = await serve();
  for (const timeoutMs of [99_999_999, 100_000_000, Number.POSITIVE_INFINITY]) {
    assert.ok((await server.client({ timeoutMs }).scan(clean)).safe);
    assert.ok((await server.client().scan(clean, { timeoutMs })).safe);
  }
  await assert.rejects(server.client().scan(clean, { timeoutMs: 0 }), DeadlineError);
  for (const timeoutMs of ["5000", Number.NaN]) {
    assert.throws(() => server.client({ timeoutMs }), TypeError);
    await assert.rejects(server.client().scan(clean, { timeoutMs }), TypeError);
  }
});

test("large requests, whether refused, cancelled or many at once, leave the connection working", async () => {
  const client = (await serve()).client({ retries: 0 });
  const page = Buffer.alloc((16 << 20) + 1, "1 2 3\n");
  await assert.rejects(client.gate("site", "https://example.com/", page), { reason: "MESSAGE_TOO_LARGE" });
  const scan = (signal) => client.scan(page.subarray(0, 3 << 20), { depth: "fast", signal });
  await Promise.allSettled(Array.from({ length: 5 }, () => scan(AbortSignal.timeout(1))));
  assert.ok((await Promise.all(Array.from({ length: 5 }, () => scan()))).every((result) => result.safe));
});

test("a reply that is not a whole success is an error", async (t) => {
  const envelope = (message, length = message.length) => Buffer.from([0, 0, 0, 0, length, ...message]);
  const message = toBinary(ScanResponseSchema, create(ScanResponseSchema, { results: [{ verdict: Verdict.CLEAN }] }));
  let reply;
  const proxy = http2.createServer().on("stream", (stream) => {
    const { http = 200, body, status, more } = reply;
    stream.on("error", () => {}).resume();
    stream.respond({ ":status": http, "content-type": "application/grpc" }, { waitForTrailers: status !== undefined });
    stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": status, ...more })).end(body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const client = new Client({ address: `127.0.0.1:${proxy.address().port}`, retries: 0 });
  t.after(() => [client.close(), proxy.close()]);

  reply = { body: envelope(message), status: 0 };
  assert.ok((await client.scan(clean)).safe);
  for (reply of [
    { body: envelope(message) },
    { body: envelope(message), status: 14 },
    { body: envelope(message), status: 0, http: 502 },
    { body: envelope(message, message.length + 1), status: 0 },
    { body: Buffer.concat([envelope(message), envelope(message)]), status: 0 },
    { body: envelope([0xff]), status: 0 },
    { body: Buffer.from([0]), status: 0 },
    { status: 0 },
    { status: 14, more: { "grpc-message": "100% full" } },
    { status: 14, more: { "grpc-status-details-bin": "////" } },
  ]) {
    await assert.rejects(client.scan(clean), UnavailableError);
  }
  reply = { http: 413 };
  await assert.rejects(client.scan(clean), LimitError);
  await assert.rejects(client.scanStream([clean]), LimitError);
  reply = { body: Buffer.from([0, 0x10, 0, 0, 1]), status: 0 }; // It announces 256 MiB and a byte.
  for (const call of [() => client.scan(clean), () => client.scanStream([clean])]) {
    await assert.rejects(call(), { constructor: LimitError, message: /reply is too large/ });
  }
});

test("a refusal that comes before the request has been sent is heard at once", async () => {
  const server = await serve("--max-message-size", "65536");
  const page = Buffer.alloc(8 << 20, "1 2 3\n");
  // A call that hung would end in a DeadlineError.
  const [client, stranger] = [{}, { token: "wrong" }].map((o) => server.client({ retries: 0, timeoutMs: 5000, ...o }));
  for (let i = 0; i < 5; i++) {
    await assert.rejects(client.gate("site", "https://example.com/", page), LimitError);
    await assert.rejects(stranger.gate("site", "https://example.com/", page), AuthError);
    await assert.rejects(stranger.scan(page), AuthError);
  }
  assert.ok((await client.scan(clean)).safe);
});

test("a proxy's early refusal is heard at once, however it leaves the unread request", async (t) => {
  const [head, status] = [{ "content-type": "application/grpc" }, { "grpc-status": 8 }];
  let refuse;
  const proxy = http2.createServer().on("stream", (stream) => refuse(stream.on("error", () => {}).pause()));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const client = new Client({ address: `127.0.0.1:${proxy.address().port}`, retries: 0 });
  t.after(() => [client.close(), proxy.close()]);
  const [page, options] = [Buffer.alloc(4 << 20), { timeoutMs: 5000 }];
  for (refuse of [
    (stream) => stream.respond({ ...head, ...status }, { endStream: true }),
    (stream) => [stream.respond({ ...head, ...status }, { endStream: true }), stream.close()],
    (stream) => stream.respond({ ":status": 413 }, { endStream: true }),
    (stream) => {
      stream.respond(head, { waitForTrailers: true });
      stream.on("wantTrailers", () => stream.sendTrailers(status)).end();
    },
  ]) {
    await assert.rejects(client.gate("site", "https://example.com/", page, options), LimitError, String(refuse));
    await assert.rejects(client.scan(page, options), LimitError, String(refuse));
  }
});

test("tokens, and the wrong port", async () => {
  const server = await serve();
  const unknown = { constructor: AuthError, reason: "TOKEN_UNKNOWN", message: /SCANSERVER_SCAN_TOKEN/ };
  await assert.rejects(server.client({ token: "wrong" }).scanStream([clean]), unknown);
  await assert.rejects(server.client({ adminToken: undefined }).reloadRules(), { reason: "ADMIN_REQUIRED" });
  await assert.rejects(server.client({ address: server.httpAddress, retries: 0 }).scan(clean), /its gRPC port/);
});

test("addresses are checked, and TLS is the default off loopback", () => {
  for (const address of ["", "localhost", "http://localhost:8080", "localhost:0", "a:1,", []]) {
    assert.throws(() => new Client({ address }), /HOST:PORT/);
  }
  const { addresses } = settings({ address: "localhost:1, [::1]:1, 127.0.0.2:1, 127.example.com:1" });
  assert.deepEqual(
    addresses.map(({ tls }) => Boolean(tls)),
    [false, false, false, true],
  );
});

test("mutual TLS", async () => {
  const dir = folder();
  execFileSync(join(root, "clients/testing/certificate.sh"), [dir], { stdio: "ignore" });
  const [cert, key] = [join(dir, "cert.pem"), join(dir, "key.pem")];
  const server = await serve("--tls-cert", cert, "--tls-key", key, "--tls-client-ca", cert);
  const identity = { clientCert: cert, clientKey: key };
  for (const address of [server.address, server.address.replace("127.0.0.1", "localhost")]) {
    assert.ok((await server.client({ address, caCert: cert, ...identity }).scan(clean)).safe);
  }
  for (const options of [{}, { caCert: cert }, identity]) {
    await assert.rejects(server.client({ retries: 0, ...options }).scan(clean), UnavailableError);
  }
});

test("replicas take turns, and one may die under load", async () => {
  const [first, second] = [await serve(), await serve()];
  await first.client().reloadRules({ files: { "acme.yaml": rules } });
  const options = { address: [first.address, second.address], retries: 0 };
  const client = first.client(options);
  const versions = [];
  for (let i = 0; i < 4; i++) versions.push((await client.scan(clean)).rulesetVersion);
  assert.deepEqual(versions.slice(2), versions.slice(0, 2));
  assert.notEqual(versions[0], versions[1]);

  const calls = Array.from({ length: 200 }, () => client.scan(attack, { depth: "fast" }));
  await calls[0];
  await first.kill();
  assert.ok((await Promise.all(calls)).every((result) => result.verdict === "block"));
  const fresh = first.client(options);
  for (let i = 0; i < 2; i++) assert.equal((await fresh.scanStream([attack].values())).verdict, "block");
  const admin = first.client(options);
  for (let i = 0; i < 2; i++) assert.deepEqual((await admin.reloadRules()).added, []);
});

test("each IP address of a name takes its turn", { skip: process.platform !== "linux" }, async (t) => {
  const first = await serve();
  const port = first.address.split(":")[1];
  await (await serve("--grpc-addr", `127.0.0.2:${port}`)).client().reloadRules({ files: { "acme.yaml": rules } });
  t.mock.method(dns, "lookup", async () => [{ address: "127.0.0.1" }, { address: "127.0.0.2" }]);
  syncBuiltinESMExports();
  const client = first.client({ address: `localhost:${port}` });
  const results = await Promise.all([client.scan(clean), client.scan(clean)]).finally(() => {
    t.mock.restoreAll();
    syncBuiltinESMExports();
  });
  assert.notEqual(results[0].rulesetVersion, results[1].rulesetVersion);
});

test("a rate limit is waited out unless the deadline is nearer", async () => {
  const brisk = (await serve("--rate-limit", "10", "--rate-burst", "1")).client();
  for (let i = 0; i < 3; i++) assert.ok((await brisk.scan(clean)).safe);
  const slow = (await serve("--rate-limit", "0.001", "--rate-burst", "1")).client();
  await slow.scan(clean);
  await assert.rejects(slow.scan(clean), { constructor: LimitError, reason: "RATE_LIMITED" });
});

test("the trace reaches the server, and a closed client reconnects", async () => {
  new NodeTracerProvider().register();
  const server = await serve("--log-level", "debug");
  const client = server.client();
  for (const call of [() => client.scan(clean), () => client.scanStream([clean])]) {
    await trace.getTracer("test").startActiveSpan("agent", async (span) => {
      await call();
      assert.match(await server.awaitLog(span.spanContext().traceId), /Scan/);
    });
    client.close();
  }
});
