// Package services finds the real programs that tests run against. Only tests import it.
package services

import (
	"os"
	"os/exec"
	"testing"
)

// Missing skips a test for want of a program. Under PROMPTSIEVE_REQUIRE_SERVICES, as in CI, it fails it.
func Missing(t testing.TB, program string) {
	t.Helper()
	if os.Getenv("PROMPTSIEVE_REQUIRE_SERVICES") != "" {
		t.Fatalf("%s is not installed: run .ci/services", program)
	}
	t.Skipf("%s is not installed: .ci/services installs it", program)
}

// Find returns the path of the first of a program's names that is installed, or calls Missing.
func Find(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}
