package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// version is set in releases, by -ldflags "-X main.version=...".
var version string

// buildVersion returns the release, or else what the Go tool recorded.
func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

type versionCmd struct{}

func (versionCmd) Run(std stdio) error {
	_, err := fmt.Fprintf(std.out, "scanserver %s (rules %s, %s, %s/%s)\n",
		buildVersion(), rules.Builtin().Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
