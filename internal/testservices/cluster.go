package testservices

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// A Cluster is a throwaway PostgreSQL server.
type Cluster struct {
	// URL names its database.
	URL string

	bin, dir, addr string
	attr           *syscall.SysProcAttr
	server         *exec.Cmd
}

// NewCluster starts a cluster for one test, which may stop it.
func NewCluster(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{}
	t.Cleanup(c.remove)
	if err := c.create(findInitdb(t)); err != nil {
		t.Fatal(err)
	}
	return c
}

func findInitdb(t testing.TB) string {
	t.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // The pattern is valid.
	return Find(t, append([]string{"initdb"}, debian...)...)
}

func (c *Cluster) create(initdb string) (err error) {
	if initdb, err = filepath.EvalSymlinks(initdb); err != nil {
		return err
	}
	if c.dir, err = os.MkdirTemp("", "promptsieve-postgres-"); err != nil {
		return err
	}
	if c.attr, err = unprivileged(c.dir); err != nil {
		return err
	}
	if c.addr, err = FreeAddr(); err != nil {
		return err
	}
	password, passwordFile := rand.Text(), filepath.Join(c.dir, "password")
	c.bin, c.URL = filepath.Dir(initdb), "postgres://test:"+password+"@"+c.addr+"/postgres?sslmode=disable"
	if err := os.WriteFile(passwordFile, []byte(password), 0o644); err != nil { // The folder is private.
		return err
	}
	if out, err := c.command("initdb", "-U", "test", "--auth=password", "--pwfile", passwordFile, "--no-sync", "--no-locale", "-E", "UTF8").CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	return c.Start()
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.bin, program), append(args, "-D", "data")...)
	cmd.Dir, cmd.SysProcAttr = c.dir, c.attr
	return cmd
}

// Start starts a stopped cluster, and waits until it answers.
func (c *Cluster) Start() error {
	host, port, _ := net.SplitHostPort(c.addr)
	server := c.command("postgres", "-h", host, "-p", port, "-k", "", "-F") // The machine stays up, so it need not sync.
	if err := server.Start(); err != nil {
		return err
	}
	c.server = server
	return Await(func() error { return execute(c.URL, "SELECT 1") })
}

// Stop shuts the cluster down. After a crash, the next start must recover from the write-ahead log.
func (c *Cluster) Stop(crash bool) {
	if c.server == nil {
		return
	}
	signal := syscall.SIGINT
	if crash {
		signal = syscall.SIGQUIT
	}
	_, _ = c.server.Process.Signal(signal), c.server.Wait() // It may be dead already.
	c.server = nil
}

func (c *Cluster) remove() {
	c.Stop(true)
	os.RemoveAll(c.dir)
}
