package proxy

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/promptsieve/promptsieve/internal/guard"
)

// grace is how long a server has to exit once its input is closed, and again once it is told to.
// Both fit in the two seconds that the official clients give us.
const grace = 750 * time.Millisecond

// A process is a server on standard input and output. The SDK's CommandTransport would end the session
// at the first stray line, which many servers print, and would leave a launcher's children running.
type process struct {
	cmd   *exec.Cmd
	in    io.WriteCloser
	out   *os.File
	lines *bufio.Reader
	log   io.Writer

	exited chan struct{}
	status error // set before exited is closed
	close  sync.Once
}

// Start starts a server. Its standard error goes to log. It gets our environment, less our own settings and tokens.
func Start(command []string, log io.Writer) (Server, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "SCANSERVER_") })
	cmd.Stderr, cmd.SysProcAttr, cmd.WaitDelay = log, ownGroup(), grace
	// Wait would close a StdoutPipe before its last lines are read.
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	cmd.Stdout = childOut
	in, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		out.Close()
		return nil, fmt.Errorf("cannot start the MCP server: %w", err)
	}
	p := &process{cmd: cmd, in: in, out: out, lines: bufio.NewReaderSize(out, 64<<10), log: log, exited: make(chan struct{})}
	release := tether(cmd.Process)
	go func() {
		p.status = cmp.Or(cmd.Wait(), errors.New("exit status 0"))
		kill(cmd.Process) // What it started would keep the pipe open.
		release()
		close(p.exited)
		time.AfterFunc(drainTimeout, func() { out.Close() }) // So would a daemon that has left its group.
	}()
	return p, nil
}

func (p *process) Read(context.Context) (jsonrpc.Message, error) {
	for {
		line, err := readLine(p.lines)
		if _, skipped := errors.AsType[*unreadable](err); skipped {
			return nil, err
		} else if err != nil {
			p.Close()
			return nil, p.status
		}
		if msg, err := parse(line); msg != nil || err != nil {
			return msg, err
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			fmt.Fprintf(p.log, "promptsieve: dropped a line of %d bytes from the server that is not a message\n", len(line))
		}
	}
}

// readLine returns the next line, or reads past one that is too long.
func readLine(r *bufio.Reader) (line []byte, err error) {
	size := 0
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var piece []byte
		piece, err = r.ReadSlice('\n')
		if size += len(piece); size <= MaxMessage {
			line = append(line, piece...)
		}
	}
	switch {
	case size > MaxMessage:
		return nil, &unreadable{cause: causeTooLarge}
	case size > 0:
		return line, nil
	}
	return nil, err
}

// parse returns the message in a line, or nothing for a banner, a log line or an answer to a notification.
func parse(line []byte) (jsonrpc.Message, error) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
	msg, err := jsonrpc.DecodeMessage(line)
	if err == nil {
		return msg, nil
	}
	o := guard.ObjectOf(line)
	switch id, answers := idOf(o["id"]), o["result"] != nil || o["error"] != nil; {
	case id.IsValid() && (answers || o["jsonrpc"] != nil && o["method"] == nil):
		return nil, &unreadable{id, causeMalformed}
	case o == nil && (bytes.HasPrefix(line, []byte(`{"`)) || bytes.Contains(line, []byte(`"jsonrpc"`))):
		return nil, &unreadable{cause: causeMalformed}
	}
	return nil, nil
}

func (p *process) Write(_ context.Context, msg jsonrpc.Message) error {
	line, err := jsonrpc.EncodeMessage(msg)
	if err == nil {
		_, err = p.in.Write(append(line, '\n'))
	}
	return err
}

// Close ends the server as the protocol says: by closing its input, then by asking, then by force.
func (p *process) Close() error {
	p.close.Do(func() {
		p.in.Close()
		for _, stop := range []func(*os.Process){terminate, kill} {
			select {
			case <-p.exited:
			case <-time.After(grace):
				stop(p.cmd.Process)
			}
		}
		<-p.exited
		p.out.Close()
	})
	return nil
}
