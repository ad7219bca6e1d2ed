// Reads responses. A value that this version does not know reads as the unsafe one.

import { timestampDate } from "@bufbuild/protobuf/wkt";
import { PromptsieveError } from "./errors.js";
import * as quarantine from "./gen/promptsieve/v1/quarantine_pb.js";
import * as pb from "./gen/promptsieve/v1/scanner_pb.js";
import type { Item } from "./requests.js";
import type * as api from "./results.js";
import { maxSeverity, severities, verdicts } from "./results.js";
import { decode, indices } from "./text.js";

const { freeze } = Object;

/** Converts a verdict. */
export function verdict(value: pb.Verdict): api.Verdict {
  const name = pb.Verdict[value]?.toLowerCase();
  return verdicts.find((known) => known === name) ?? "incomplete";
}

/** Converts a span, into a string if there is an `index` from its byte offsets. */
export function span(s: pb.Span | undefined, index: ReadonlyMap<number, number> | undefined): api.Span {
  const at = (offset = 0n) => index?.get(Number(offset)) ?? Number(offset);
  const [line, column] = [Number(s?.line ?? 1), Number(s?.column ?? 1)];
  return freeze({ start: at(s?.start), end: at(s?.end), unit: index ? "utf16" : "bytes", line, column });
}

/** Converts findings, with spans into `text` if the content was a string and they are in no part. */
function findings(found: pb.Finding[], text: string | undefined): readonly api.Finding[] {
  if (found.length === 0) return freeze([]);
  const offsets = found.flatMap(({ span }) => [Number(span?.start ?? 0), Number(span?.end ?? 0)]);
  const index = text === undefined ? undefined : indices(text, offsets);
  return freeze(
    found.map((f) =>
      freeze({
        ruleId: f.ruleId,
        category: f.category,
        severity: severities[f.severity - 1] ?? "high",
        confidence: f.confidence,
        span: span(f.span, f.part ? undefined : index),
        part: f.part,
        snippet: f.snippet,
        decoders: freeze(f.decoders),
        context: freeze(f.context),
        jsonPointer: f.jsonPointer,
        fingerprint: f.fingerprint,
        description: f.description,
        verdict: verdict(f.verdict),
        score: f.score,
        passageFingerprint: f.passageFingerprint,
        passage: f.passage,
        allowed: f.allowed,
        allowedReason: f.allowedReason,
      }),
    ),
  );
}

function judgement(verdict: api.Verdict, findings: readonly api.Finding[]): api.Judgement {
  const safe = verdict === "clean" || verdict === "suspicious";
  const worst = safe ? maxSeverity(findings) : "high";
  return { verdict, safe, findings, maxSeverity: worst, hasHighSeverity: worst === "high" };
}

function result(r: pb.FieldResult, rulesetVersion: string, text: string | undefined): api.Result {
  return freeze(
    Object.assign(judgement(verdict(r.verdict), findings(r.findings, text)), {
      name: r.name,
      score: r.score,
      omittedFindings: r.omittedFindings,
      bytesScanned: Number(r.bytesScanned),
      extracted: r.extracted,
      rulesetVersion,
    }),
  );
}

/** Adds the sanitised form to a result. */
export function withSanitized(r: api.Result, data: Uint8Array, asText: boolean): api.Result {
  return freeze(asText ? { ...r, sanitizedText: decode(data) } : { ...r, sanitizedData: data });
}

/** Returns a result for each item. */
export function scan(response: pb.ScanResponse, items: readonly Item[]): api.Result[] {
  if (response.results.length !== items.length) {
    throw new PromptsieveError(`the server sent ${response.results.length} results for ${items.length} fields`);
  }
  return response.results.map((r, i) => {
    const text = items[i]?.text;
    const converted = result(r, response.rulesetVersion, text);
    return r.sanitized.case === "sanitizedData"
      ? withSanitized(converted, r.sanitized.value, text !== undefined)
      : converted;
  });
}

/** Returns the worst verdict of several results, with all their findings. */
export function together(answers: readonly api.Result[]): api.Judgement {
  const worst = verdicts.findLast((verdict) => answers.some((r) => r.verdict === verdict)) ?? "clean";
  return judgement(worst, freeze(answers.flatMap((r) => r.findings)));
}

/** Joins the results of named fields. */
export function results(items: readonly Item[], answers: readonly api.Result[]): api.Results {
  const byName = Object.fromEntries(answers.map((r, i) => [items[i]?.name, r]));
  return freeze({ ...together(answers), results: freeze(byName) });
}

/** Converts a stream's response. Placing each provisional finding in `text` would take quadratic time. */
export function event(r: pb.ScanStreamResponse, text: string | undefined): api.StreamEvent {
  return freeze({
    findings: findings(r.findings, undefined),
    sanitizedData: r.sanitizedData,
    result: r.result && result(r.result, r.rulesetVersion, text),
  });
}

/** Converts the answer to a reload. */
export function reload({ rulesetVersion, previousVersion, added, changed, removed }: pb.ReloadRulesResponse) {
  const lists = { added: freeze(added), changed: freeze(changed), removed: freeze(removed) };
  return freeze({ rulesetVersion, previousVersion, ...lists }) satisfies api.Reload;
}

function toIndex({ value }: quarantine.GateResponse["sanitized"]): Pick<api.Admission, "text" | "data"> {
  if (typeof value === "string") return { text: value, data: Buffer.from(value) };
  return { text: value && decode(value), data: value };
}

/** Converts the gate's answer. */
export function admission(r: quarantine.GateResponse, item: Item): api.Admission {
  return freeze({
    admit: r.admit,
    reason: (quarantine.GateReason[r.reason] ?? "unspecified").toLowerCase() as api.Admission["reason"],
    ...toIndex(r.sanitized),
    sha256: r.sha256,
    entryId: r.entryId,
    result: r.result && result(r.result, r.rulesetVersion, item.text),
  });
}

/** Converts one decision. */
export function decision(r: quarantine.WatchDecisionsResponse): api.Decision {
  return freeze({
    cursor: r.cursor,
    entryId: r.entryId,
    url: r.url,
    decision: (quarantine.Decision[r.decision] ?? "unspecified").toLowerCase() as api.Decision["decision"],
    ...toIndex(r.sanitized),
    sha256: r.sha256,
    superseded: r.superseded,
    reopened: r.reopened,
    actor: r.actor,
    time: r.time ? timestampDate(r.time) : new Date(0),
  });
}
