package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// realText returns 4 KiB of the manual, which has prose, code and tables.
func realText(b *testing.B) string {
	manual, err := os.ReadFile("../docs/operations.md")
	must(b, err)
	return strings.ToValidUTF8(string(manual[:4<<10]), "")
}

func medianMs(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkMCPProxy reports what the proxy adds to a call with a result of 4 KiB. The server is a shell loop.
func BenchmarkMCPProxy(b *testing.B) {
	path, err := program()
	must(b, err)
	answer := jsonText(object{"jsonrpc": "2.0", "id": 1, "result": object{"content": []object{{"type": "text", "text": realText(b)}}}})
	server := []string{"sh", "-c", `while read -r _; do printf '%s\n' "$0"; done`, answer}
	start := func(command ...string) (call func() time.Duration, cpu func() time.Duration) {
		cmd := exec.Command(command[0], command[1:]...)
		in, err := cmd.StdinPipe()
		must(b, err)
		out, err := cmd.StdoutPipe()
		must(b, err)
		kill := run(b, cmd)
		lines := bufio.NewReaderSize(out, 64<<10)
		return func() time.Duration {
				began := time.Now()
				fmt.Fprintln(in, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read"}}`)
				line, err := lines.ReadSlice('\n')
				if err != nil || len(line) != len(answer)+1 {
					b.Fatalf("got %s: %v", line, err)
				}
				return time.Since(began)
			}, func() time.Duration {
				kill()
				return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			}
	}
	direct, _ := start(server...)
	proxied, cpu := start(append([]string{path, "mcp", "--"}, server...)...)
	var without, with []time.Duration
	for b.Loop() {
		without, with = append(without, direct()), append(with, proxied())
	}
	b.ReportMetric(medianMs(without), "direct-ms")
	b.ReportMetric(medianMs(with)-medianMs(without), "added-ms")
	b.ReportMetric(cpu().Seconds()*1000/float64(b.N), "proxy-cpu-ms") // with its start spread over the calls
}

// BenchmarkHook reports how much longer a hook takes than an empty Go program, by the clock and in processor time.
func BenchmarkHook(b *testing.B) {
	path, err := program()
	must(b, err)
	empty, transcript := filepath.Join(b.TempDir(), "empty"), filepath.Join(b.TempDir(), "transcript.jsonl")
	must(b, exec.Command("go", "build", "-o", empty, "../bench/empty").Run())
	turn := jsonText(object{"type": "user", "message": object{"content": []object{{"type": "tool_result", "content": realText(b)}}}})
	must(b, os.WriteFile(transcript, []byte(strings.Repeat(turn+"\n", 50)), 0o600))

	for name, event := range map[string]object{
		"4KiB result":      {"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": object{"stdout": realText(b)}},
		"call after 200KB": {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": object{"command": "make test"}, "transcript_path": transcript},
	} {
		b.Run(name, func(b *testing.B) {
			var wall, cpu [2][]time.Duration
			for b.Loop() {
				for i, cmd := range []*exec.Cmd{exec.Command(empty), exec.Command(path, "hook", "claude-code")} {
					cmd.Stdin = strings.NewReader(jsonText(event))
					began := time.Now()
					if out, err := cmd.Output(); err != nil || i == 1 && string(out) != "{}\n" {
						b.Fatalf("got %s: %v", out, err)
					}
					wall[i], cpu[i] = append(wall[i], time.Since(began)), append(cpu[i], cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
				}
			}
			b.ReportMetric(medianMs(wall[1])-medianMs(wall[0]), "added-ms")
			b.ReportMetric(medianMs(cpu[1])-medianMs(cpu[0]), "added-cpu-ms")
		})
	}
}
