// The TypeScript client's rows of the speed matrix. bench/speed/driver.go gives the protocol.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Client, local } from "promptsieve";

const { BENCH_ADDR: address, BENCH_TOKEN: token } = process.env;
const client = process.argv[2] === "local" ? await local() : new Client({ address, token });
// V8 takes some thousands of calls to compile the path, which is more than a cell has time for.
for (let i = 0; i < 5000; i++) await client.scan("The museum opens at nine.", { depth: "fast" });
for await (const line of createInterface({ input: process.stdin })) {
  const { files, depth, budget } = JSON.parse(line);
  const texts = files.map((file) => readFileSync(file, "utf8"));
  const start = performance.now();
  let [calls, took] = [0, 0];
  do {
    await client.scan(texts[calls++ % texts.length], { depth });
    took = (performance.now() - start) / 1000;
  } while (took < budget);
  console.log(took / calls);
}
client.close();
