/** The base of every error from the server or the connection to it. Nothing was judged: never treat one as clean. */
export class PromptsieveError extends Error {
  override name = this.constructor.name;
  /** The server's stable name for the cause, such as `BUSY`. Empty if the server did not answer. */
  readonly reason: string;
  /** The time after which the server says that the same call may succeed. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, details: ErrorDetails = {}) {
    super(message, "cause" in details ? { cause: details.cause } : {});
    this.reason = details.reason ?? "";
    this.retryAfterMs = details.retryAfterMs;
  }
}

/** What an error may carry besides its message. */
export interface ErrorDetails {
  readonly reason?: string | undefined;
  readonly retryAfterMs?: number | undefined;
  readonly cause?: unknown;
}

/** The server cannot be reached, went away, or is busy. */
export class UnavailableError extends PromptsieveError {}

/** The deadline passed, or a stream's source stalled. */
export class DeadlineError extends PromptsieveError {}

/** The token is missing, unknown, or not allowed to make this call. */
export class AuthError extends PromptsieveError {}

/** The call is past one of the server's limits of size or rate. */
export class LimitError extends PromptsieveError {}

/** The server refused the request as it stands. */
export class InvalidRequestError extends PromptsieveError {}

/** One fault in a rule file. `line` and `column` are from 1, or 0 if it has no one place. */
export interface RuleFault {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** A rule set was refused. The old one is still serving. `omitted` counts the faults that `faults` lacks. */
export class RulesError extends InvalidRequestError {
  constructor(
    message: string,
    details: ErrorDetails,
    readonly faults: readonly RuleFault[],
    readonly omitted: number,
  ) {
    super(message, details);
  }
}
