// One unary gRPC call on an HTTP/2 session. Connect's transport would take three times the CPU for
// it, and waits out the deadline when a server refuses a request before it has read all of it.

import { addAbortListener } from "node:events";
import { type ClientHttp2Stream, constants, type IncomingHttpHeaders } from "node:http2";
import {
  create,
  type DescMessage,
  type DescMethodUnary,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { encodeEnvelope } from "@connectrpc/connect/protocol";
import { codeFromHttpStatus, findTrailerError } from "@connectrpc/connect/protocol-grpc";
import type { Http2SessionManager } from "@connectrpc/connect-node";

/** What one try sends, and what may end it. */
export interface WireOptions {
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal | undefined;
  readonly timeoutMs: number;
}

/** A message follows a byte of flags and four of length. */
const prefixBytes = 5;

/** Sends a request. It rejects with a `ConnectError`, as Connect's own calls do. */
export async function unary<I extends DescMessage, O extends DescMessage>(
  session: Http2SessionManager,
  method: DescMethodUnary<I, O>,
  request: MessageInitShape<I>,
  { headers, signal, timeoutMs }: WireOptions,
): Promise<MessageShape<O>> {
  const body = encodeEnvelope(0, toBinary(method.input, create(method.input, request)));
  const grpc = { "content-type": "application/grpc", te: "trailers", "grpc-timeout": `${timeoutMs}m` };
  const opening = session.request("POST", `/${method.parent.typeName}/${method.name}`, { ...headers, ...grpc }, {});
  let timer: NodeJS.Timeout | undefined;
  let listener: Disposable | undefined;
  try {
    const reply = await new Promise<Buffer>((resolve, reject) => {
      timer = setTimeout(() => reject(deadlinePassed()), timeoutMs);
      listener = signal && addAbortListener(signal, reject);
      opening.then((stream) => exchange(session, stream, body)).then(resolve, reject);
    });
    if (reply[0] !== 0 || reply.readUInt32BE(1) !== reply.length - prefixBytes) {
      throw new ConnectError("the reply is not one whole message", Code.Internal);
    }
    return fromBinary(method.output, reply.subarray(prefixBytes));
  } catch (failure) {
    opening.then((stream) => stream.destroy()).catch(() => {});
    throw ConnectError.from(failure, Code.Unavailable);
  } finally {
    clearTimeout(timer);
    listener?.[Symbol.dispose]();
  }
}

/** Returns the failure of a call that has run out of time. */
export function deadlinePassed(): ConnectError {
  return new ConnectError("the deadline passed", Code.DeadlineExceeded);
}

/** Writes the request, and returns the reply's bytes once the server has called the call a success. */
function exchange(session: Http2SessionManager, stream: ClientHttp2Stream, body: Uint8Array): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let succeeded = false;
    // A refusal has its status among the headers, and an answer in the trailers.
    const readStatus = (fields: IncomingHttpHeaders) => {
      succeeded = fields["grpc-status"] === "0";
      if (succeeded || fields["grpc-status"] === undefined) return;
      const own = Object.entries(fields).filter(([name]) => name.startsWith("grpc-"));
      try {
        reject(findTrailerError(new Headers(own as [string, string][])));
      } catch (malformed) {
        reject(malformed); // Thrown from a listener, it would end the process.
      }
    };
    const finish = () => {
      const code = stream.rstCode === constants.NGHTTP2_CANCEL ? Code.Canceled : Code.Unavailable;
      if (succeeded) resolve(Buffer.concat(parts));
      else reject(new ConnectError("the connection ended before the answer", code));
    };
    stream
      .on("response", (fields) => {
        const status = fields[":status"] ?? 0;
        if (status === 200) readStatus(fields);
        else reject(new ConnectError(`HTTP ${status}`, codeFromHttpStatus(status)));
      })
      .on("data", (part: Buffer) => {
        parts.push(part);
        session.notifyResponseByteRead(stream);
      })
      .on("trailers", readStatus)
      .on("error", reject)
      .on("end", finish)
      .on("close", finish)
      .end(body);
  });
}
