// Where to connect and how, from options or the environment.

import { readFileSync } from "node:fs";
import { isIPv4 } from "node:net";
import type { SecureContextOptions } from "node:tls";

/** How to reach the server. */
export interface ClientOptions {
  /** `HOST:PORT`, or several to take in turn. Default: SCANSERVER_SERVER, or 127.0.0.1:50051. */
  readonly address?: string | readonly string[] | undefined;
  /** The scan token. Default: SCANSERVER_SCAN_TOKEN. */
  readonly token?: string | undefined;
  /** For `reloadRules`. Default: SCANSERVER_ADMIN_TOKEN, or `token`. */
  readonly adminToken?: string | undefined;
  /** Default: on, except to loopback. SCANSERVER_TLS or a certificate turns it on, and SCANSERVER_PLAINTEXT off. */
  readonly tls?: boolean | undefined;
  /** A PEM file of the authorities to trust. Default: SCANSERVER_CA_CERT. */
  readonly caCert?: string | undefined;
  /** A PEM file for mutual TLS. Default: SCANSERVER_CLIENT_CERT. */
  readonly clientCert?: string | undefined;
  /** Its key. Default: SCANSERVER_CLIENT_KEY. */
  readonly clientKey?: string | undefined;
  /** The time that a request may take, retries included, plus a second for each MiB sent. Default: 30,000. */
  readonly timeoutMs?: number | undefined;
  /** How many more times to try each replica, where that is safe. Default: 4. */
  readonly retries?: number | undefined;
}

/** One `HOST:PORT`. The host may resolve to several replicas. */
export interface Address {
  readonly target: string;
  readonly host: string;
  readonly port: number;
  readonly tls: SecureContextOptions | undefined;
  /** A Unix socket, to use in place of the host and port. */
  readonly socket?: string;
}

/** `ClientOptions`, checked, with their defaults. */
export interface Settings {
  readonly addresses: readonly Address[];
  readonly scanToken: string;
  readonly adminToken: string;
  readonly timeoutMs: number;
  readonly retries: number;
}

const defaultAddress = "127.0.0.1:50051";

/** Reads the options, the environment and the certificate files. */
export function settings(options: ClientOptions): Settings {
  const certs = {
    ca: pem(options.caCert, "SCANSERVER_CA_CERT"),
    cert: pem(options.clientCert, "SCANSERVER_CLIENT_CERT"),
    key: pem(options.clientKey, "SCANSERVER_CLIENT_KEY"),
  };
  if (!certs.cert !== !certs.key) throw new TypeError("clientCert and clientKey must be given together");

  const wantsTls = certs.ca || certs.cert || flag("SCANSERVER_TLS");
  const tls = options.tls ?? (wantsTls ? true : flag("SCANSERVER_PLAINTEXT") ? false : undefined);
  const given = options.address ?? (process.env.SCANSERVER_SERVER || defaultAddress);
  const addresses = String(given)
    .split(",")
    .map((text): Address => {
      const [target, name, ipv6, port] = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d{1,5})$/i.exec(text.trim()) ?? [];
      const host = name ?? ipv6;
      if (!target || !host || !(Number(port) > 0 && Number(port) < 1 << 16)) {
        throw new TypeError(`the address must be the server's gRPC HOST:PORT, as in ${defaultAddress}: "${text}"`);
      }
      return { target, host, port: Number(port), tls: (tls ?? !isLoopback(host)) ? certs : undefined };
    });

  const scan = token(options.token, "SCANSERVER_SCAN_TOKEN");
  const admin = token(options.adminToken, "SCANSERVER_ADMIN_TOKEN");
  return { addresses, scanToken: scan || admin, adminToken: admin || scan, ...limits(options) };
}

/** As `settings`, for a server that needs no address or token. The environment is not read. */
export function privateSettings(options: ClientOptions): Settings {
  return { addresses: [], scanToken: "", adminToken: "", ...limits(options) };
}

function limits({ timeoutMs = 30_000, retries = 4 }: ClientOptions): Pick<Settings, "timeoutMs" | "retries"> {
  if (!(typeof timeoutMs === "number" && timeoutMs > 0 && retries >= 0)) {
    throw new TypeError("timeoutMs must be a number above 0, and retries at least 0");
  }
  return { timeoutMs, retries };
}

function token(given: string | undefined, variable: string): string {
  const value = (given ?? process.env[variable] ?? "").trim();
  if (/[^ -~]/.test(value)) throw new TypeError(`a token must be printable ASCII: check the option, or ${variable}`);
  return value;
}

function pem(given: string | undefined, variable: string): Buffer | undefined {
  const path = given || process.env[variable];
  return path ? readFileSync(path) : undefined;
}

function flag(variable: string): boolean {
  return /^(1|true|yes)$/i.test(process.env[variable]?.trim() ?? "");
}

function isLoopback(host: string): boolean {
  return host.toLowerCase() === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
}
