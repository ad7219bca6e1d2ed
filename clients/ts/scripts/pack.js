// Packs the built client with each program that is named, as `make dist` names them: `pack.js FOLDER PROGRAM...`.
// The command `scanserver` is the program itself, so a hook does not wait for Node to start.

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const source = fileURLToPath(new URL("..", import.meta.url));
const notices = ["NOTICE", "internal/document/pdfium/LICENSES.txt"];
/** Node's names, where they are not Go's. */
const nodeNames = { windows: "win32", amd64: "x64" };

/**
 * @param {string} program
 * @param {string} folder
 */
function pack(program, folder) {
  const [, os, cpu, extension = ""] = /^scanserver-(\w+)-(\w+)(\.exe)?$/.exec(basename(program)) ?? [];
  if (!os) throw new Error(`${program} is not named scanserver-OS-ARCH`);
  const { scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const [stage, bin] = [mkdtempSync(join(tmpdir(), "promptsieve-pack-")), `bin/scanserver${extension}`];
  try {
    for (const name of [...manifest.files, "README.md"]) {
      cpSync(join(source, name), join(stage, name), { recursive: true });
    }
    cpSync(realpathSync(program), join(stage, bin));
    chmodSync(join(stage, bin), 0o755);
    writeFileSync(
      join(stage, "NOTICE"),
      Buffer.concat(notices.map((name) => readFileSync(join(source, "../..", name)))),
    );
    const platform = { os: [nodeNames[os] ?? os], cpu: [nodeNames[cpu] ?? cpu] };
    const own = { files: [...manifest.files, bin, "NOTICE"], bin: { scanserver: bin }, ...platform };
    writeFileSync(join(stage, "package.json"), `${JSON.stringify({ ...manifest, ...own }, null, 2)}\n`);
    const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], {
      cwd: stage,
      encoding: "utf8",
    });
    renameSync(join(folder, name.trim()), join(folder, `${manifest.name}-${manifest.version}-${os}-${cpu}.tgz`));
  } finally {
    rmSync(stage, { recursive: true });
  }
}

const [folder, ...programs] = process.argv.slice(2);
if (programs.length === 0) throw new Error("usage: pack.js FOLDER PROGRAM...");
for (const program of programs) pack(program, resolve(folder));
