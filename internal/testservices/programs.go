// Package testservices finds and starts the real programs that tests run against. Only tests import it.
package testservices

import (
	"net"
	"os"
	"os/exec"
	"testing"
	"time"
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

// FreeAddr returns a loopback address that was free just now, for a program that cannot listen on port 0.
func FreeAddr() (string, error) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return l.Addr().String(), l.Close()
}

// Await calls ready until it returns nil. After 30 seconds it returns the last error.
func Await(ready func() error) error {
	tick, end := time.Tick(10*time.Millisecond), time.Now().Add(30*time.Second)
	for {
		if err := ready(); err == nil || (<-tick).After(end) {
			return err
		}
	}
}
