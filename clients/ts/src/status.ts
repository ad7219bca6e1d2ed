// The one place where a gRPC status becomes an error of ours.

import { durationMs } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";
import * as errors from "./errors.js";
import { ErrorInfoSchema, RetryInfoSchema } from "./gen/google/rpc/error_details_pb.js";
import { RuleErrorsSchema } from "./gen/promptsieve/v1/scanner_pb.js";

type Meaning = readonly [typeof errors.PromptsieveError, advice: string];

const outage: Meaning = [
  errors.UnavailableError,
  "Check that `scanserver serve` runs there, that this is its gRPC port, and that both agree on TLS.",
];
const auth: Meaning = [
  errors.AuthError,
  "Pass token or adminToken, or set SCANSERVER_SCAN_TOKEN or SCANSERVER_ADMIN_TOKEN.",
];
const limit: Meaning = [errors.LimitError, "Send less, or raise that limit on the server."];
const invalid: Meaning = [errors.InvalidRequestError, ""];
const other: Meaning = [errors.PromptsieveError, ""];

/** Codes that the server sent with a reason. Its message says what to do. */
const answered: Partial<Record<Code, Meaning>> = {
  [Code.Unavailable]: [errors.UnavailableError, ""],
  [Code.DeadlineExceeded]: [errors.DeadlineError, ""],
  [Code.Unauthenticated]: auth,
  [Code.PermissionDenied]: auth,
  [Code.ResourceExhausted]: limit,
  [Code.InvalidArgument]: invalid,
  [Code.FailedPrecondition]: invalid,
  [Code.OutOfRange]: invalid,
};

/** Codes from a proxy or the transport. The rest are Connect's many names for a broken connection. */
const unanswered: Partial<Record<Code, Meaning>> = {
  [Code.DeadlineExceeded]: [errors.DeadlineError, 'Raise timeoutMs, or scan with depth "fast".'],
  [Code.Unauthenticated]: auth,
  [Code.PermissionDenied]: auth,
  [Code.ResourceExhausted]: limit,
  [Code.Unimplemented]: other,
};

/** Returns the failure of a call that has run out of time. */
export function deadlinePassed(): ConnectError {
  return new ConnectError("the deadline passed", Code.DeadlineExceeded);
}

/** Returns what a failure without a reason means. Some show only in Connect's message. */
function meaning({ code, rawMessage }: ConnectError): Meaning {
  // A proxy that refuses a large body is no outage, or a long text could get past a guard that fails open.
  if (rawMessage === "HTTP 413") return limit;
  if (rawMessage.includes("readMaxBytes")) return [errors.LimitError, "The reply is too large: send fewer fields."];
  if (rawMessage.startsWith("protocol error")) return outage;
  return unanswered[code] ?? outage;
}

/** Returns the typed error for a failed call to `address`. */
export function translate(cause: ConnectError, address: string): errors.PromptsieveError {
  const reason = cause.findDetails(ErrorInfoSchema)[0]?.reason;
  const delay = cause.findDetails(RetryInfoSchema)[0]?.retryDelay;
  const [rules] = cause.findDetails(RuleErrorsSchema);
  const [Kind, advice] = reason ? (answered[cause.code] ?? other) : meaning(cause);

  const what = (cause.rawMessage || Code[cause.code]).trim().replace(/\.$/, "");
  const message = `promptsieve at ${address}: ${what}. ${advice}`.trimEnd();
  const details = { cause, reason, retryAfterMs: delay && durationMs(delay) };
  if (!rules) return new Kind(message, details);
  const faults = rules.errors.map(({ file, line, column, message }) => ({ file, line, column, message }));
  return new errors.RulesError(message, details, faults, rules.omitted);
}
