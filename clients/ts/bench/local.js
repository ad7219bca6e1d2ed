// Times local() from the call to its first answer, each time in a new process. The aim is 150 ms at the median.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

if (process.argv[2] === "once") {
  const start = performance.now();
  const { local } = await import("promptsieve");
  const imported = performance.now();
  const client = await local();
  const ready = performance.now();
  await client.scan("The museum opens at nine.");
  const answered = performance.now() - imported;
  console.log(
    JSON.stringify({ import: imported - start, "local() ready": ready - imported, "first answer": answered }),
  );
} else {
  const once = () => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), "once"]));
  const runs = Array.from({ length: 21 }, once);
  for (const step of Object.keys(runs[0])) {
    const times = runs.map((run) => run[step]).sort((a, b) => a - b);
    console.log(`${step}: median ${times[10].toFixed(0)} ms, from ${times[0].toFixed(0)} to ${times[20].toFixed(0)}`);
  }
}
