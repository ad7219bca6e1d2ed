// Spares the server the history, which an agent sends to its model again at each step.

import { createHash } from "node:crypto";
import type { Field } from "./requests.js";
import type { Result } from "./results.js";
import type { Scan } from "./screen.js";

/** So long a change of the rules may take to reach a text that was seen before. */
const keepMs = 60_000;

/** Returns a `Scan` that asks `scan` only for the fields that it has not lately had an answer for. */
export function remembering(scan: Scan): Scan {
  let [known, expires] = [new Map<string, Result>(), 0];
  return async (fields, options) => {
    if (performance.now() > expires) [known, expires] = [new Map(), performance.now() + keepMs];
    const [kept, keys] = [known, fields.map((field) => digest(field, options.redact))];
    const missing = new Map(keys.flatMap((key, i) => (kept.has(key) ? [] : [[key, fields[i] as Field]])));
    const answers = await scan([...missing.values()], options);
    const fresh = new Map([...missing.keys()].map((key, i) => [key, answers[i] as Result]));
    // A scan that ran out of time may yet succeed.
    for (const [key, result] of fresh) if (result.verdict !== "incomplete") kept.set(key, result);
    return keys.map((key) => (fresh.get(key) ?? kept.get(key)) as Result);
  };
}

function digest({ content, kind, format }: Field, redact: boolean | undefined): string {
  return `${kind} ${format} ${redact} ${typeof content} ${createHash("sha256").update(content).digest("base64")}`;
}
