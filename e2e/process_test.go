package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	spb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/promptsieve/promptsieve/internal/testservices"
)

// A server is a scanserver process.
type server struct {
	client
	cmd                *exec.Cmd
	log                *logBuffer
	grpcAddr, httpAddr string
	// kill sends SIGKILL, and waits for the end.
	kill func()
}

func serveCommand(t testing.TB, flags ...string) *exec.Cmd {
	path, err := program()
	must(t, err)
	cmd := exec.Command(path, append([]string{"serve", "--grpc-addr=127.0.0.1:0", "--http-addr=127.0.0.1:0", "--admin-token=" + adminToken}, flags...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "SCANSERVER_") || strings.HasPrefix(v, "OTEL_") })
	return cmd
}

// under returns cmd under a limit, which is spelt as for ulimit.
func under(limit string, cmd *exec.Cmd) *exec.Cmd {
	limited := exec.Command("sh", append([]string{"-c", "ulimit " + limit + ` && exec "$@"`, "sh"}, cmd.Args...)...)
	limited.Env = cmd.Env
	return limited
}

func serve(t testing.TB, flags ...string) *server {
	t.Helper()
	return launch(t, serveCommand(t, flags...))
}

// serveCapped starts a server that dies if it takes more than so many MiB of memory.
func serveCapped(t testing.TB, mib int, flags ...string) *server {
	t.Helper()
	return launch(t, under(fmt.Sprint("-d ", mib<<10), serveCommand(t, flags...)))
}

// run starts a process, and returns what kills it. That happens at the end of the test at the latest.
func run(t testing.TB, cmd *exec.Cmd) (kill func()) {
	t.Helper()
	cmd.SysProcAttr = testservices.Tethered()
	must(t, cmd.Start())
	kill = sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // Wait reports the kill.
	t.Cleanup(kill)
	return kill
}

// launch starts a server and waits until it serves.
func launch(t testing.TB, cmd *exec.Cmd) *server {
	t.Helper()
	s := &server{cmd: cmd, log: &logBuffer{}, client: client{t: t}}
	cmd.Stderr = s.log
	s.kill = run(t, cmd)
	line := s.await("serving")
	s.grpcAddr, s.httpAddr = line["grpc_addr"].(string), line["http_addr"].(string)
	s.client = dial(t, s.grpcAddr)
	return s
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// await returns the first line of the log that has this message.
func (s *server) await(msg string) (fields map[string]any) {
	s.t.Helper()
	must(s.t, testservices.Await(func() error {
		for line := range strings.Lines(s.log.String()) {
			if fields = nil; json.Unmarshal([]byte(line), &fields) == nil && fields["msg"] == msg {
				return nil
			}
		}
		return fmt.Errorf("%q was not logged:\n%s", msg, s.log)
	}))
	return fields
}

func (s *server) get(path string) (status int, body string) {
	s.t.Helper()
	resp, err := http.Get("http://" + s.httpAddr + path)
	must(s.t, err)
	defer resp.Body.Close()
	b, err := io.ReadAll(resp.Body)
	must(s.t, err)
	return resp.StatusCode, string(b)
}

// asJSON is compact, as protojson on purpose is not.
func asJSON(m proto.Message) *bytes.Buffer {
	var b bytes.Buffer
	_ = json.Compact(&b, []byte(protojson.MarshalOptions{}.Format(m))) // It is valid.
	return &b
}

// post calls an RPC over HTTP, and returns the error that gRPC would.
func (s *server) post(path string, body io.Reader, into proto.Message) error {
	req, err := http.NewRequest(http.MethodPost, "http://"+s.httpAddr+path, body)
	if err != nil {
		return err
	}
	req.Header.Set("Authorization", "Bearer "+adminToken)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	b, err := io.ReadAll(resp.Body)
	if err != nil {
		return err
	} else if resp.StatusCode == http.StatusOK {
		return protojson.Unmarshal(b, into)
	}
	var refusal spb.Status
	if protojson.Unmarshal(b, &refusal) != nil {
		return fmt.Errorf("%s: %.200s", resp.Status, b)
	}
	return status.ErrorProto(&refusal)
}

// postPart sends the first part of a body of size bytes, and leaves the connection to the caller.
func (s *server) postPart(path string, size int, part string, headers ...string) (net.Conn, error) {
	conn, err := net.Dial("tcp", s.httpAddr)
	if err == nil {
		// A refusal may cut the write short.
		_, _ = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n%s\r\n%s", path, size, strings.Join(headers, ""), part)
	}
	return conn, err
}

// metric sums the series of a metric whose line holds the label.
func (s *server) metric(name, label string) float64 {
	s.t.Helper()
	_, page := s.get("/metrics")
	return sum(page, name, label)
}

func sum(page, name, label string) (total float64) {
	for line := range strings.Lines(page) {
		if words := strings.Fields(line); strings.HasPrefix(line, name) && strings.Contains(line, label) {
			n, _ := strconv.ParseFloat(words[len(words)-1], 64) // A series ends in a number.
			total += n
		}
	}
	return total
}

// memory returns a line of the process's status in MiB: VmRSS is its size now, and VmHWM its peak.
func (s *server) memory(key string) float64 {
	s.t.Helper()
	b, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		s.t.Skip("memory is measured on Linux only")
	}
	return sum(strings.ReplaceAll(string(b), " kB", ""), key, "") / 1024
}

// A footprint is what a server holds at one moment. The heap is the size at which it is next collected.
type footprint struct{ residentMiB, heapMiB, goroutines, files float64 }

func (s *server) footprint() footprint {
	s.t.Helper()
	_, page := s.get("/metrics")
	return footprint{
		sum(page, "process_resident_memory_bytes", "") / (1 << 20), sum(page, "go_memstats_next_gc_bytes", "") / (1 << 20),
		sum(page, "go_goroutines", ""), sum(page, "process_open_fds", ""),
	}
}

// awaitRest waits until the server holds no more than it did when it was idle, but for its pools of connections.
func (s *server) awaitRest(idle footprint) (now footprint) {
	s.t.Helper()
	const pools = 16
	must(s.t, testservices.Await(func() error {
		http.DefaultClient.CloseIdleConnections()
		if now = s.footprint(); now.goroutines > idle.goroutines+pools || now.files > idle.files+pools {
			return fmt.Errorf("an idle server had %+v, and now has %+v", idle, now)
		}
		return nil
	}))
	return now
}
