package services

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// cluster is the throwaway PostgreSQL that a package's tests share.
var cluster struct {
	once     sync.Once
	url, dir string
	server   *exec.Cmd
	err      error
}

// Postgres returns the URL of an empty schema, which is dropped after the test. It is in the database that
// PROMPTSIEVE_TEST_POSTGRES names, or else in a throwaway cluster. TestMain must call StopPostgres.
func Postgres(t testing.TB) string {
	t.Helper()
	base := os.Getenv("PROMPTSIEVE_TEST_POSTGRES")
	if base == "" {
		debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // The pattern is valid.
		initdb := Find(t, append([]string{"initdb"}, debian...)...)
		if cluster.once.Do(func() { cluster.err = startCluster(initdb) }); cluster.err != nil {
			t.Fatal(cluster.err)
		}
		base = cluster.url
	}
	u, err := url.Parse(base)
	schema := "test_" + strings.ToLower(rand.Text())
	if err := cmp.Or(err, execute(base, "CREATE SCHEMA "+schema)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := execute(base, "DROP SCHEMA "+schema+" CASCADE"); err != nil {
			t.Error(err)
		}
	})
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return u.String()
}

// StopPostgres removes the throwaway cluster, if one was started.
func StopPostgres() {
	if cluster.server != nil {
		_ = cluster.server.Process.Signal(syscall.SIGQUIT) // It may be dead already, and its data is not wanted.
		_ = cluster.server.Wait()
	}
	os.RemoveAll(cluster.dir)
}

func execute(url, statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}

func startCluster(initdb string) (err error) {
	if initdb, err = filepath.EvalSymlinks(initdb); err != nil {
		return err
	}
	if cluster.dir, err = os.MkdirTemp("", "promptsieve-postgres-"); err != nil {
		return err
	}
	attr, err := unprivileged(cluster.dir)
	if err != nil {
		return err
	}
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(filepath.Dir(initdb), program), append(args, "-D", "data")...)
		cmd.Dir, cmd.SysProcAttr = cluster.dir, attr
		return cmd
	}
	password, passwordFile := rand.Text(), filepath.Join(cluster.dir, "password")
	if err := os.WriteFile(passwordFile, []byte(password), 0o644); err != nil { // The folder is private.
		return err
	}
	if out, err := command("initdb", "-U", "test", "--auth=password", "--pwfile", passwordFile, "--no-sync", "--no-locale", "-E", "UTF8").CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	addr, err := FreeAddr()
	if err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(addr)
	server := command("postgres", "-h", host, "-p", port, "-k", "", "-F") // No test kills it, so it need not sync.
	if err := server.Start(); err != nil {
		return err
	}
	cluster.server, cluster.url = server, "postgres://test:"+password+"@"+addr+"/postgres?sslmode=disable"
	return Await(func() error { return execute(cluster.url, "SELECT 1") })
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
