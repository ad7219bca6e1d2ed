import assert from "node:assert/strict";
import { before, test } from "node:test";
import { hasHighSeverity, maxSeverity, RulesError } from "promptsieve";
import { samples, serve } from "./harness.js";

const { clean, attack, phrase, rules, tooDeep } = samples;
const codeword = (result) => result.findings.find((finding) => finding.ruleId === "acme_codeword").span;
const summary = (r) => [r.verdict, r.safe, r.maxSeverity, r.hasHighSeverity];

let client;
before(async () => {
  client = (await serve()).client();
  await client.reloadRules({ files: { "acme.yaml": rules } });
});

test("verdicts", async () => {
  assert.deepEqual(summary(await client.scan(clean)), ["clean", true, undefined, false]);
  assert.deepEqual(summary(await client.scan("")), ["clean", true, undefined, false]);
  assert.deepEqual(summary(await client.scan(tooDeep)), ["incomplete", false, "high", true]);
  const blocked = await client.scan(attack);
  assert.deepEqual(summary(blocked), ["block", false, "high", true]);
  assert.ok(hasHighSeverity(blocked) && hasHighSeverity(blocked.findings));
  assert.equal(maxSeverity([]), undefined);
});

test("fields, whatever their names", async () => {
  const fields = [
    ["title", clean],
    ["__proto__", { content: Buffer.from(attack), kind: "email" }],
    ["2", tooDeep],
  ];
  for (const given of [new Map(fields), Object.fromEntries(fields)]) {
    const scan = await client.scanFields(given);
    assert.deepEqual(summary(scan), ["block", false, "high", true]);
    assert.deepEqual(
      fields.map(([name]) => scan.results[name].verdict),
      ["clean", "block", "incomplete"],
    );
  }
  assert.equal((await client.scanFields({})).verdict, "clean");
});

test("results are frozen", async () => {
  const scan = await client.scanFields({ body: attack });
  const { body } = scan.results;
  for (const part of [scan, scan.results, body, body.findings, body.findings[0], body.findings[0].span]) {
    assert.ok(Object.isFrozen(part));
  }
});

test("spans slice the caller's content", async () => {
  for (const before of ["", "é 😀 漢字 ", "\ud800 \udfff\udbff ", "\ufeff\r\n"]) {
    const text = `${before}Start the ${phrase}. 😀\udc00`;
    for (const { start, end, unit } of [await client.scan(text), await client.scanStream(text)].map(codeword)) {
      assert.deepEqual([text.slice(start, end), unit], [phrase, "utf16"]);
    }
    const { start, end, unit } = codeword(await client.scan(Buffer.from(text)));
    assert.deepEqual([Buffer.from(text).toString("utf8", start, end), unit], [phrase, "bytes"]);
  }
});

test("sanitised text has the content's type", async () => {
  assert.equal((await client.scan("lunch\u{e0041} at noon", { sanitize: true })).sanitizedText, "lunch at noon");
  assert.equal((await client.scan("", { sanitize: true })).sanitizedText, "");
  const { sanitizedData } = await client.scan(Buffer.from("lunch"), { sanitize: true });
  assert.equal(Buffer.from(sanitizedData).toString(), "lunch");
});

test("bad arguments say what is wrong", async () => {
  await assert.rejects(client.scan(clean, { kind: "web" }), /kind must be one of document, email/);
  await assert.rejects(client.scan(undefined), /not undefined/);
  await assert.rejects(client.scanFields({ body: null }), /not null/);
  await assert.rejects(client.scanFields(Promise.resolve({ body: attack })), /object or a Map/);
  await assert.rejects(client.scanStream({}), /iterable/);
});

test("text over the message limit streams", async () => {
  const text = `${`${clean} 😀\n`.repeat(200_000)}Start the ${phrase}.`;
  const result = await client.scan(text, { depth: "fast", sanitize: true });
  assert.ok(result.bytesScanned > 16 << 20);
  assert.equal(text.slice(codeword(result).start, codeword(result).end), phrase);
  assert.ok(result.sanitizedText === text);
});

test("a server with lower limits still scans everything", async () => {
  const strict = (await serve("--max-message-size", "32KiB", "--max-fields", "3")).client();
  const scan = await strict.scanFields({ ...Array(10).fill(clean), long: `${clean}\n`.repeat(20_000) + attack });
  const verdicts = Object.values(scan.results).map((result) => result.verdict);
  assert.deepEqual(verdicts, [...Array(10).fill("clean"), "block"]);
});

test("reload", async () => {
  const own = (await serve()).client();
  const files = { "acme.yaml": rules };
  assert.deepEqual((await own.reloadRules({ files, dryRun: true })).added, ["acme_codeword"]);
  const { added, rulesetVersion } = await own.reloadRules({ files });
  assert.deepEqual(added, ["acme_codeword"]);
  const refused = await own.reloadRules({ files: { "bad.yaml": rules.replace("high", "grave") } }).catch((e) => e);
  assert.ok(refused instanceof RulesError);
  assert.deepEqual([refused.faults[0].file, refused.faults[0].line], ["bad.yaml", 4]);
  assert.equal((await own.reloadRules()).rulesetVersion, rulesetVersion);
  assert.deepEqual((await own.reloadRules({ files: {} })).removed, ["acme_codeword"]);
});

test("a finding in a document names its part", async () => {
  const body = Buffer.from(`Café. Start the ${phrase}.`);
  const mail = `Subject: Ça va\nContent-Transfer-Encoding: base64\n\n${body.toString("base64")}`;
  const result = await client.scan(mail, { name: "a.eml", sanitize: true });
  const { part, span } = result.findings.find((finding) => finding.ruleId === "acme_codeword");
  assert.deepEqual([part, span.unit, result.extracted], ["a.eml/body", "bytes", true]);
  assert.equal(body.subarray(span.start, span.end).toString(), phrase);
  assert.ok(result.sanitizedText.endsWith(body.toString()));
});

test("a media type gives the charset", async () => {
  const text = "Паром отходит от пристани в девять.";
  const [content, mediaType] = [Buffer.from(text, "utf16le"), "text/plain; charset=utf-16le"];
  assert.equal((await client.scan(content)).verdict, "incomplete");
  const { sanitizedData } = await client.scan(content, { mediaType, sanitize: true });
  assert.equal(Buffer.from(sanitizedData).toString(), text);
  assert.equal((await client.scanStream([content], { mediaType })).verdict, "clean");
  assert.equal((await client.scanFields({ a: { content, mediaType } })).verdict, "clean");
});
