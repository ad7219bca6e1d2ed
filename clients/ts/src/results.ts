// What a call returns. All of it is frozen.

import type { RuleId } from "./gen/rule-ids.js";

/** The verdicts, in order of precedence: the verdict of several is the last of them here. */
export const verdicts = ["clean", "suspicious", "incomplete", "block"] as const;
/** The answer for a passage or a field. */
export type Verdict = (typeof verdicts)[number];

/** The severities, least first. */
export const severities = ["low", "medium", "high"] as const;
/** How much a finding matters by itself. */
export type Severity = (typeof severities)[number];

/** Where a finding is: `content.slice(span.start, span.end)` is its text, unless the finding has a `part`. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** UTF-16 code units if the content was one string. Otherwise bytes, as they always are in a part. */
  readonly unit: "utf16" | "bytes";
  /** From 1. */
  readonly line: number;
  /** From 1, in code points. */
  readonly column: number;
}

/** One piece of evidence. `scanner.proto` describes each field. */
export interface Finding {
  readonly ruleId: RuleId;
  readonly category: string;
  readonly severity: Severity;
  readonly confidence: number;
  readonly span: Span;
  /** The page, member or header whose UTF-8 text `span` indexes, or "". Do not show it to a model. */
  readonly part: string;
  /** Quotes the attack: do not show it to a model. */
  readonly snippet: string;
  readonly decoders: readonly string[];
  readonly context: readonly string[];
  readonly jsonPointer: string;
  readonly fingerprint: string;
  readonly description: string;
  readonly verdict: Verdict;
  readonly score: number;
  /** What an `allow` entry gives as its `fingerprint` to excuse this passage, or "" if none can. */
  readonly passageFingerprint: string;
  /** Set under `includePassages`. Do not show it to a model. */
  readonly passage: string;
  /** Whether an allowance excuses it. It then counts towards no verdict and no severity. */
  readonly allowed: boolean;
  readonly allowedReason: string;
}

/** What one result and several have alike. */
export interface Judgement {
  readonly verdict: Verdict;
  /** Whether all of the text was read and none of it is blocked. Suspicious text counts as safe. */
  readonly safe: boolean;
  readonly findings: readonly Finding[];
  /** The worst severity of the findings that are not allowed. Always high if the text is not `safe`. */
  readonly maxSeverity: Severity | undefined;
  readonly hasHighSeverity: boolean;
}

/** The answer for one text. */
export interface Result extends Judgement {
  readonly name: string;
  /** That of the worst passage, from 0 to 100. */
  readonly score: number;
  readonly omittedFindings: number;
  readonly bytesScanned: number;
  /** Whether the content was a document, so that its sanitised form is its UTF-8 text and not a file. */
  readonly extracted: boolean;
  readonly rulesetVersion: string;
  /** Set under `sanitize` or `redact`, if the content was one string. */
  readonly sanitizedText?: string;
  /** Set under `sanitize` or `redact`, for any other content. */
  readonly sanitizedData?: Uint8Array;
}

/** The answer for several named fields, with their worst verdict. */
export interface Results<Name extends string = string> extends Judgement {
  readonly results: Readonly<Record<Name, Result>>;
}

/** A stream's progress. Until `result` comes, nothing has been judged. */
export interface StreamEvent {
  /** Provisional findings since the last event. */
  readonly findings: readonly Finding[];
  /** The next sanitised bytes, if asked for, cut anywhere. */
  readonly sanitizedData: Uint8Array;
  /** Set in the last event only. */
  readonly result: Result | undefined;
}

/** What a reload changed, or on a dry run would. */
export interface Reload {
  readonly rulesetVersion: string;
  readonly previousVersion: string;
  readonly added: readonly RuleId[];
  readonly changed: readonly RuleId[];
  readonly removed: readonly RuleId[];
}

/** The gate's answer. If `admit`, index `text`. If not, drop any older copy. */
export interface Admission {
  readonly admit: boolean;
  readonly reason:
    | ("passed" | "allowed" | "passages_allowed" | "shadow" | "off")
    | ("held" | "purged" | "incomplete" | "unspecified");
  /** The sanitised page, if it is admitted. */
  readonly text: string | undefined;
  /** `text`, as bytes. */
  readonly data: Uint8Array | undefined;
  /** Of `data`, in hexadecimal. Empty if refused. */
  readonly sha256: string;
  /** The review queue's entry that the answer rests on, if there is one. */
  readonly entryId: string;
  /** Undefined if the source's mode is off. */
  readonly result: Result | undefined;
}

/**
 * A reviewer's answer. If it has `text`, index that. If it is a purge, drop the URL,
 * unless it is `superseded` and the indexed text has another `sha256`. Then save `cursor`.
 */
export interface Decision {
  readonly cursor: string;
  readonly entryId: string;
  readonly url: string;
  readonly decision: "allow" | "purge" | "unspecified";
  /** Set only for an allow that still stands, of the URL's newest version. */
  readonly text: string | undefined;
  /** `text`, as bytes. */
  readonly data: Uint8Array | undefined;
  readonly sha256: string;
  readonly superseded: boolean;
  /** Whether this purge only takes back an allow. The page may be allowed again. */
  readonly reopened: boolean;
  readonly actor: string;
  readonly time: Date;
}

/** Returns the worst severity of a result or of some findings, or undefined if there are none but allowed ones. */
export function maxSeverity(found: Judgement | readonly Finding[]): Severity | undefined {
  if ("verdict" in found) return found.maxSeverity;
  return severities.findLast((severity) => found.some((finding) => finding.severity === severity && !finding.allowed));
}

/** Reports whether any finding is high. It is true of every blocked or incomplete result. */
export function hasHighSeverity(found: Judgement | readonly Finding[]): boolean {
  return maxSeverity(found) === "high";
}
