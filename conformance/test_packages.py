"""Installs each client outside the checkout, as its README says, and runs the examples in the docs."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from harness import CLEAN, RULES
from scanserver import BINARY, ROOT, Server

UV = os.environ.get("UV") or shutil.which("uv")
DOCS = ["README.md", "docs/clients.md", "docs/integrations.md", "docs/python.md"]
TYPED = """
import { Client, guardTool, type RuleId } from "promptsieve";

const client = new Client();
const scan = await client.scanFields({ title: "a" });
export const ids: RuleId[] = ["role_override_ignore", "acme_codeword"];
export const tool: (n: number) => Promise<number | string> = guardTool(client, (n: number) => n);
// @ts-expect-error: no such field
scan.results.body;
// @ts-expect-error: results are read-only
scan.results.title.verdict = "clean";
// @ts-expect-error: no such kind
client.scan("a", { kind: "web" });
"""


def run(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def examples(language, *pages):
    for page in pages:
        text = (ROOT / page).read_text() if (ROOT / page).exists() else ""
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.M | re.S):
            yield pytest.param(block[1], id=f"{page}:{text[: block.start()].count(chr(10)) + 1}")


def run_example(interpreter, file, code, server, env=None):
    """Runs an example beside the files that the docs name. `print(x)  # text` must print that text."""
    for name, content in {file.name: code, "page.html": f"<p>{CLEAN}</p>", "acme.yaml": RULES}.items():
        (file.parent / name).write_text(content)
    printed = run(interpreter, file, cwd=file.parent, env=server.environment() | (env or {}))
    for expected in re.findall(r"^ *(?:print|console\.log)\(.*(?:  #|; //) (.*)$", code, re.M):
        assert expected in printed.splitlines()


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository that holds the sources as they stand, and nothing that was built."""
    folder = tmp_path_factory.mktemp("clone")
    skipped = shutil.ignore_patterns("node_modules", "dist", "__pycache__", "testdata")
    for name in ("clients", "cmd", "gen", "internal", "sieve"):
        shutil.copytree(ROOT / name, folder / name, ignore=skipped)
    for name in ("go.mod", "go.sum", "NOTICE"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", "-q", cwd=folder)
    run("git", "-c", "core.compression=0", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy", cwd=folder)
    return folder


def install(package, folder, env=None):
    run(UV, "venv", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--python", folder / "venv", package, env=env)
    assert list(folder.glob("venv/lib/*/site-packages/promptsieve/py.typed"))
    return folder / "venv/bin/python"


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed_python(request, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    if request.param == "git":
        return install(f"promptsieve @ git+{clone.as_uri()}#subdirectory=clients/python", folder)
    program = shutil.copy(BINARY, folder / "-".join(["scanserver", *run("go", "env", "GOOS", "GOARCH").split()]))
    build = [UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, clone / "clients/python"]
    run(*build, env=os.environ | {"PROMPTSIEVE_BINARY": str(program)})
    return install(*folder.glob("*.whl"), folder)


def test_the_python_package_has_the_command(installed_python):
    assert "private" in run(installed_python.with_name("scanserver"), "--help")


def test_without_go_only_the_python_client_is_installed(clone, server, tmp_path):
    python = install(clone / "clients/python", tmp_path, os.environ | {"PATH": str(tmp_path)})
    code = "import promptsieve; print(promptsieve.Client().scan('Hello.').verdict); promptsieve.local()"
    done = subprocess.run([python, "-c", code], env=server.environment() | {"PATH": ""}, capture_output=True, text=True)
    assert (done.stdout, "install Go" in done.stderr) == ("clean\n", True)


@pytest.fixture(scope="module")
def node_project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    platform = "-".join(run("go", "env", "GOOS", "GOARCH").split())
    program = shutil.copy(ROOT / "bin/scanserver", folder / f"scanserver-{platform}")
    run("node", ROOT / "clients/ts/scripts/pack.js", folder, program)
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--prefer-offline", *folder.glob("*.tgz"), cwd=folder)
    (folder / "node_modules/ai").symlink_to(ROOT / "clients/ts/node_modules/ai")
    return folder


def test_the_npm_package_has_the_command(node_project):
    assert "private" in run("npx", "--no", "--", "scanserver", "--help", cwd=node_project)


@pytest.mark.parametrize("code", list(examples("python", "clients/python/README.md")))
def test_python_readme(installed_python, server, tmp_path, code):
    run_example(installed_python, tmp_path / "example.py", code, server)


@pytest.mark.parametrize("code", list(examples("(?:js|ts)", "clients/ts/README.md")))
def test_typescript_readme(node_project, server, code):
    run_example("node", node_project / "example.js", code, server)


def test_the_package_has_types(node_project):
    (node_project / "typed.ts").write_text(TYPED)
    tools = ROOT / "clients/ts/node_modules"
    flags = ["--noEmit", "--strict", "--module", "nodenext", "--typeRoots", tools / "@types", "--types", "node"]
    run(tools / ".bin/tsc", *flags, "typed.ts", cwd=node_project)


@pytest.mark.parametrize("code", list(examples("python", *DOCS)))
def test_python_docs(server, tmp_path, code):
    (tmp_path / "server.py").symlink_to(ROOT / "clients/testing/mcp_server.py")
    run_example(sys.executable, tmp_path / "example.py", code, server, {"SCANSERVER_BINARY": str(BINARY)})


@pytest.mark.parametrize("code", list(examples("(?:js|ts)", *DOCS)))
def test_typescript_docs(node_project, server, tmp_path, code):
    (tmp_path / "node_modules").mkdir()
    for name in ("promptsieve", "ai"):
        (tmp_path / "node_modules" / name).symlink_to(node_project / "node_modules" / name)
    (tmp_path / "node_modules/@modelcontextprotocol").symlink_to(ROOT / "clients/ts/node_modules/@modelcontextprotocol")
    (tmp_path / "server.mjs").symlink_to(ROOT / "clients/ts/test/mcp-server.js")
    run_example("node", tmp_path / "example.mjs", code, server)
