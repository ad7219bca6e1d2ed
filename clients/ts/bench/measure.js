// The TypeScript half of clients/bench/run.py: `calls FILE` or `stream FILE`.

import { readFileSync } from "node:fs";
import { createClient } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { Client } from "promptsieve";
import { Depth, ScannerService } from "promptsieve/v1/scanner_pb";

const [, , what, file] = process.argv;
const client = new Client();

if (what === "stream") {
  const { verdict } = await client.scanFile(file, { depth: "fast" });
  process.exitCode = verdict === "clean" ? 0 : 1;
} else {
  const text = readFileSync(file, "utf8");
  const baseUrl = `http://${process.env.SCANSERVER_SERVER}`;
  const stub = createClient(ScannerService, createGrpcTransport({ baseUrl }));
  const headers = { authorization: `Bearer ${process.env.SCANSERVER_SCAN_TOKEN}` };
  const request = () => ({ fields: [{ content: { case: "text", value: text } }], options: { depth: Depth.FAST } });
  const calls = [() => stub.scan(request(), { headers }), () => client.scan(text, { depth: "fast" })];
  const times = [[], []];
  for (let i = 0; i < 20_000; i++) {
    const start = performance.now();
    await calls[i % 2]();
    times[i % 2].push((performance.now() - start) / 1000);
  }
  console.log(JSON.stringify(times));
}
