import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DeadlineError, guardTool, local, RulesError, UnavailableError } from "promptsieve";
import { folder, root, samples } from "./harness.js";

const { clean, attack, phrase, rules } = samples;
const binary = join(root, "bin/scanserver");

/** Returns a program that runs `script` in a temporary folder of its own, and tells its last process id. */
function program(script = `exec "${binary}" "$@"`, name = "tmp") {
  const home = folder();
  const [path, temporary] = [join(home, "scanserver"), join(home, name)];
  mkdirSync(temporary);
  writeFileSync(path, `#!/bin/sh\necho $$ > "${home}/pid"\nexport TMPDIR="${temporary}"\n${script}\n`, { mode: 0o755 });
  return { binary: path, pid: () => Number(readFileSync(join(home, "pid"))), litter: () => readdirSync(temporary) };
}

/** Waits for a process to end. One that nobody has reaped yet counts. */
async function ended(pid) {
  const states = () => execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
  while (new RegExp(`^ *${pid} +[^Z ]`, "m").test(states())) await sleep(20);
}

test("it scans with the given rules, whatever the environment names, and stops on close", async (t) => {
  Object.assign(process.env, { SCANSERVER_SERVER: "nowhere", SCANSERVER_CA_CERT: "missing.pem" });
  t.after(() => ["SERVER", "CA_CERT"].map((name) => delete process.env[`SCANSERVER_${name}`]));
  const [server, dir] = [program(), folder()];
  writeFileSync(join(dir, "acme.yaml"), rules);
  const client = await local({ binary: server.binary, rules: dir });
  assert.equal((await client.scan(attack)).verdict, "block");
  assert.ok((await client.scanStream([phrase])).findings.some(({ ruleId }) => ruleId === "acme_codeword"));
  client.close();
  await ended(server.pid());
  assert.deepEqual(server.litter(), []);
});

test("where no socket can be made, it uses mutual TLS", async () => {
  const server = program(undefined, "long".repeat(40));
  const client = await local(server);
  assert.deepEqual([(await client.scan(attack)).verdict, server.litter()], ["block", []]);
  client.close();
});

test("a server that dies is replaced, and one that stalls withholds", async () => {
  const server = program();
  const client = await local(server);
  const first = server.pid();
  process.kill(first, "SIGKILL");
  assert.equal((await client.scan(clean)).verdict, "clean");
  assert.deepEqual([server.pid() === first, server.litter().length], [false, 1]);
  client.close();

  const impatient = await local({ ...server, timeoutMs: 100 });
  process.kill(server.pid(), "SIGSTOP");
  await assert.rejects(impatient.scan(clean), DeadlineError);
  assert.match(await guardTool(impatient, () => clean, { failOpen: true })(), /could not be scanned/);
  impatient.close();
  await ended(server.pid());
});

test("a new server has the rules that were last pushed", async () => {
  const server = program();
  const client = await local(server);
  const foundAfterDeath = async () => {
    process.kill(server.pid(), "SIGKILL");
    return (await client.scan(phrase)).findings.some(({ ruleId }) => ruleId === "acme_codeword");
  };
  await client.reloadRules({ files: { "acme.yaml": rules } });
  await client.reloadRules();
  await client.reloadRules({ files: {}, dryRun: true });
  await assert.rejects(client.reloadRules({ files: { "bad.yaml": "rules: 7" } }), RulesError);
  assert.equal(await foundAfterDeath(), true);
  await client.reloadRules({ files: {} });
  assert.equal(await foundAfterDeath(), false);
  client.close();
});

for (const [ending, wait] of [
  ["ends", ""],
  ["is killed", "setInterval(() => {}, 1000)"],
]) {
  test(`it stops with a caller that ${ending}`, async () => {
    const server = program();
    const code = `import { local } from "promptsieve"; console.log((await (await local()).scan("Hi.")).safe); ${wait}`;
    const env = { ...process.env, SCANSERVER_BINARY: server.binary };
    const caller = spawn(process.execPath, ["--input-type=module", "-e", code], { env });
    const exit = once(caller, "exit");
    assert.equal(String(await once(caller.stdout, "data")), "true\n");
    if (wait) caller.kill("SIGKILL");
    assert.deepEqual(await exit, wait ? [null, "SIGKILL"] : [0, null]);
    await ended(server.pid());
    assert.deepEqual(server.litter(), []);
  });
}

test("a start that fails says why, and leaves no process", async () => {
  const dir = folder();
  writeFileSync(join(dir, "bad.yaml"), "rules: [{id: 7, nonsense: true}]");
  await assert.rejects(local({ binary, rules: dir }), /bad\.yaml/);
  await assert.rejects(local({ binary: join(dir, "missing") }), /ENOENT.*make dist/);
  await assert.rejects(local({ binary, timeoutMs: -1 }), TypeError);
  for (const line of ["Hello.", "{}", "null"]) {
    const other = program(`echo '${line}'; read -r _`);
    await assert.rejects(local(other), UnavailableError);
    await ended(other.pid());
  }
});
