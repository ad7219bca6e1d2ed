//go:build unix

package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// A private is a "scanserver private" process, and the line that it printed.
type private struct {
	Socket, Address, Certificate, Key string

	cmd   *exec.Cmd
	stdin io.WriteCloser
}

// shortTempDir is t.TempDir with a path that can hold a socket.
func shortTempDir(t *testing.T) string {
	dir, err := os.MkdirTemp("/tmp", "e2e-")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// startPrivate makes home the server's home and temporary folder, and sets variables that it must ignore.
func startPrivate(t *testing.T, home string) *private {
	t.Helper()
	path, err := program()
	must(t, err)
	p := &private{cmd: exec.Command(path, "private")}
	p.cmd.Env = []string{"HOME=" + home, "TMPDIR=" + home, "SCANSERVER_RULES=/missing", "SCANSERVER_SCAN_TOKEN=unused"}
	p.stdin, err = p.cmd.StdinPipe()
	must(t, err)
	stdout, err := p.cmd.StdoutPipe()
	must(t, err)
	run(t, p.cmd)
	must(t, json.NewDecoder(stdout).Decode(p))
	return p
}

func wantBlock(t *testing.T, c client) {
	t.Helper()
	resp, err := c.scan(attack)
	must(t, err)
	want(t, "verdict", resp.GetVerdict(), block)
}

func TestPrivateServerLeavesNothing(t *testing.T) {
	for name, stop := range map[string]func(*private) error{
		"pipe closed": func(p *private) error { return p.stdin.Close() },
		"byte":        func(p *private) error { _, err := p.stdin.Write([]byte{0}); return err },
		"SIGTERM":     func(p *private) error { return p.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			home := shortTempDir(t)
			p := startPrivate(t, home)
			folder, err := os.Stat(filepath.Dir(p.Socket))
			must(t, err)
			want(t, "the folder's mode", folder.Mode().Perm(), 0o700)

			must(t, p.cmd.Process.Signal(os.Interrupt))
			must(t, p.cmd.Process.Signal(syscall.SIGHUP))
			c := dial(t, "unix:"+p.Socket)
			c.open(t.Context(), &pb.StreamStart{}) // It must not hold the server up.
			wantBlock(t, c)

			must(t, stop(p))
			must(t, p.cmd.Wait())
			left, err := os.ReadDir(home)
			must(t, err)
			want(t, "files left", len(left), 0)
		})
	}
}

func TestPrivateServerTakesRulesAndHasNoGate(t *testing.T) {
	c := dial(t, "unix:"+startPrivate(t, shortTempDir(t)).Socket)
	_, err := c.ReloadRules(t.Context(), &pb.ReloadRulesRequest{Files: []*pb.RuleFile{{Name: "own.yaml", Content: "rules: []"}}})
	must(t, err)
	_, err = c.ReloadRules(t.Context(), &pb.ReloadRulesRequest{})
	must(t, err)
	live, err := c.GetRules(t.Context(), &pb.GetRulesRequest{})
	must(t, err)
	want(t, "pushed files", strings.Join(live.GetPushedFiles(), " "), "own.yaml")

	_, err = c.Gate(t.Context(), page("https://example.com/", ordinary))
	want(t, "the gate's code", status.Code(err), codes.Unimplemented)
}

func TestPrivateServerWithNoRoomForASocketNeedsItsKey(t *testing.T) {
	home := filepath.Join(t.TempDir(), strings.Repeat("long", 30))
	must(t, os.Mkdir(home, 0o700))
	p, other := startPrivate(t, home), startPrivate(t, home)
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM([]byte(p.Certificate))
	as := func(holders ...*private) client {
		config := &tls.Config{RootCAs: trusted}
		for _, holder := range holders {
			pair, err := tls.X509KeyPair([]byte(holder.Certificate), []byte(holder.Key))
			must(t, err)
			config.Certificates = append(config.Certificates, pair)
		}
		return connect(t, p.Address, grpc.WithTransportCredentials(credentials.NewTLS(config)))
	}
	wantBlock(t, as(p))
	for name, c := range map[string]client{"no TLS": dial(t, p.Address), "no key": as(), "another server's key": as(other)} {
		_, err := c.scan(ordinary)
		want(t, name, status.Code(err), codes.Unavailable)
	}
	left, err := os.ReadDir(home)
	must(t, err)
	want(t, "files made", len(left), 0)
}
