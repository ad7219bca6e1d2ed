"""Puts ``scanserver`` in the wheel, from where an installer puts it on the path.

``make dist`` names a finished program in PROMPTSIEVE_BINARY. Otherwise Go builds one from the repository
around this folder. Without Go or the repository, or with PROMPTSIEVE_BINARY=none, the wheel has only the client.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# By the name that make dist gives a program. It is static, so on Linux any C library will do.
PLATFORM_TAGS = {
    "scanserver-linux-amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "scanserver-linux-arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "scanserver-darwin-amd64": "macosx_12_0_x86_64",
    "scanserver-darwin-arm64": "macosx_12_0_arm64",
    "scanserver-windows-amd64.exe": "win_amd64",
    "scanserver-windows-arm64.exe": "win_arm64",
}
NOTICES = ("NOTICE", "internal/document/pdfium/LICENSES.txt")


class BinaryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        repository, given = Path(self.root, "../..").resolve(), os.environ.get("PROMPTSIEVE_BINARY")
        if given == "none":
            return
        if given:
            binary = Path(given).resolve()
            if binary.name not in PLATFORM_TAGS:
                raise ValueError(f"PROMPTSIEVE_BINARY must be none, or a file named one of {', '.join(PLATFORM_TAGS)}")
            platform = PLATFORM_TAGS[binary.name]
        elif (go := shutil.which("go")) and (repository / "cmd/scanserver").is_dir():
            binary, platform = (
                self._compile(go, repository),
                sysconfig.get_platform().replace("-", "_").replace(".", "_"),
            )
        else:
            self.app.display_warning("scanserver is left out, as building it needs Go and the whole repository")
            return

        notice = Path(self._scratch.name, "NOTICE")
        notice.write_bytes(b"".join((repository / name).read_bytes() for name in NOTICES))
        build_data["extra_metadata"][str(notice)] = "NOTICE"
        build_data["shared_scripts"][str(binary)] = "scanserver" + binary.suffix
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _compile(self, go: str, repository: Path) -> Path:
        binary = Path(self._scratch.name, "scanserver.exe" if os.name == "nt" else "scanserver")
        flags = ["-trimpath", "-buildvcs=false", f"-ldflags=-s -w -X main.version={self.metadata.version}"]
        env = os.environ | {"CGO_ENABLED": "0", "GOOS": "", "GOARCH": "", "GOWORK": "off"}
        if subprocess.run([go, "build", *flags, "-o", binary, "./cmd/scanserver"], cwd=repository, env=env).returncode:
            raise RuntimeError("scanserver could not be built. For the client alone, set PROMPTSIEVE_BINARY=none.")
        return binary
