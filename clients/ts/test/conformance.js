// The TypeScript side of conformance/. For each case on standard input it writes the results of
// `scan` and `scanStream`, with each span given as the bytes that it slices from the content.

import { createInterface } from "node:readline";
import { Client } from "promptsieve";

const base64 = (content = "") => Buffer.from(content).toString("base64");

function portable(result, content) {
  const findings = result.findings.map(({ span: { start, end, line, column }, ...finding }) => {
    const offset = Buffer.byteLength(content.slice(0, start));
    return {
      ...finding,
      span: { start: offset, end: offset + Buffer.byteLength(content.slice(start, end)), line, column },
    };
  });
  return {
    ...result,
    findings,
    sanitizedText: undefined,
    sanitizedData: base64(result.sanitizedText ?? result.sanitizedData),
  };
}

const client = new Client();
for await (const line of createInterface(process.stdin)) {
  const { text, base64: data, ...options } = JSON.parse(line);
  const content = text ?? Buffer.from(data, "base64");
  const pieces = [0, 1, 2].map((i) => content.slice((i * content.length) / 3, ((i + 1) * content.length) / 3));
  const results = [await client.scan(content, options), await client.scanStream(pieces, options)];
  console.log(JSON.stringify([portable(results[0], content), portable(results[1], Buffer.from(content))]));
}
