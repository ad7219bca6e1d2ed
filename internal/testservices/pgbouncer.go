package testservices

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// PgBouncer starts a pooler in transaction mode before the database at a URL from Postgres, and returns the URL to use instead.
// It has few server connections, and hands them out in turn, so that a session's state never lasts.
func PgBouncer(t testing.TB, database string) string {
	t.Helper()
	program := Find(t, "pgbouncer", "/usr/sbin/pgbouncer")
	u, err1 := url.Parse(database)
	addr, err2 := FreeAddr()
	dir, err3 := os.MkdirTemp("", "promptsieve-pgbouncer-")
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	password, _ := u.User.Password()
	host, port, _ := net.SplitHostPort(addr)
	config := fmt.Sprintf(`[databases]
pooled = host=%s port=%s dbname=%s user=%s password=%s connect_query='SET search_path = %s'
[pgbouncer]
listen_addr = %s
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`, u.Hostname(), u.Port(), u.Path[1:], u.User.Username(), password, u.Query().Get("search_path"), host, port)

	cmd := exec.Command(program, filepath.Join(dir, "pgbouncer.ini"))
	cmd.SysProcAttr, err1 = unprivileged(dir)
	if err := errors.Join(err1, os.WriteFile(cmd.Args[1], []byte(config), 0o644), cmd.Start()); err != nil { // The folder is private.
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // Wait reports the kill.
	pooled := "postgres://test@" + addr + "/pooled?sslmode=disable"
	if err := Await(func() error { return execute(pooled, "SELECT 1") }); err != nil {
		t.Fatal(err)
	}
	return pooled
}
