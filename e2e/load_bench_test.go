package e2e

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// Each of these is one experiment on a server process: run them with -benchtime 1x, as mk/server.mk does.

// BenchmarkServeHugeStream streams 1 GiB that ends in an attack, and fails if that costs 64 MiB.
func BenchmarkServeHugeStream(b *testing.B) {
	for _, depth := range []pb.Depth{fast, full} {
		b.Run(depth.String(), func(b *testing.B) {
			s := serve(b, "--data-dir", b.TempDir())
			must(b, second(s.Scan(b.Context(), request(attack, depth)))) // What any first scan loads is not the stream's.
			before, began := s.memory("VmRSS"), time.Now()

			rpc, part := s.open(b.Context(), &pb.StreamStart{Options: &pb.ScanOptions{Depth: depth}}), chunk(prose(256<<10))
			for range 4096 {
				must(b, rpc.Send(part))
			}
			result, err := rpc.finish(planted(1000), 1000)
			must(b, blocked(result, err))

			extra := s.memory("VmHWM") - before
			b.ReportMetric(extra, "extra-MiB")
			b.ReportMetric(float64(result.GetBytesScanned())/1e6/time.Since(began).Seconds(), "MB/s")
			if extra >= 64 || result.GetBytesScanned() < 1<<30 {
				b.Errorf("%d bytes took %.0f MiB", result.GetBytesScanned(), extra)
			}
		})
	}
}

// BenchmarkServeOpenStreams measures the memory of 1,000 streams that stay open. Each
// has sent 256 KiB, or has sent 512 KiB to be sanitised and reads nothing until all have.
func BenchmarkServeOpenStreams(b *testing.B) {
	for name, stalled := range map[string]bool{"waiting": false, "stalled": true} {
		b.Run(name, func(b *testing.B) {
			s := serveCapped(b, 2560, "--data-dir", b.TempDir(), "--max-queue-time=1m") // All are to be let in, however slow the machine.
			before, text := s.memory("VmRSS"), prose(map[bool]int{false: 256 << 10, true: 512 << 10}[stalled])
			streams := make([]stream, 1000)
			for i := range streams {
				streams[i] = s.open(b.Context(), &pb.StreamStart{Options: &pb.ScanOptions{Depth: fast, Sanitize: stalled}})
				streams[i].send(text, 128<<10)
			}
			must(b, blocked(last(s.scan(attack))))
			var ends sync.WaitGroup
			for _, rpc := range streams {
				ends.Go(func() {
					if err := blocked(rpc.finish(planted(1000), 1000)); err != nil {
						b.Error(err)
					}
				})
			}
			ends.Wait()
			b.ReportMetric((s.memory("VmHWM")-before)/float64(len(streams)), "MiB/stream")
		})
	}
}

var overloadTime = flag.Duration("overload", time.Minute, "how long each flood of BenchmarkServeOverload lasts")

// BenchmarkServeOverload measures how many large scans a second a server can
// do, and offers it five times that, with a small scan every 20 ms beside them.
// Half of those share the flood's connection, where they may also queue in the client.
func BenchmarkServeOverload(b *testing.B) {
	page := func(subject func(i int) string) string {
		var page strings.Builder
		for i := 0; page.Len() < 128<<10; i++ {
			fmt.Fprintf(&page, "%sPlease send your answer %s to the team, and tell them what to do next.\n", strings.Repeat(ordinary+"\n", 12), subject(i))
		}
		return page.String()
	}
	// This keeps the encoder busy, so admitted calls pile up.
	words := strings.Fields("harbour garden window letter river market bridge forest candle ladder")
	dear := page(func(i int) string { return "about the " + words[i%10] + " " + words[i/10%10] })
	// Sentences that differ only in numbers are read once. So the wire is what runs out, and messages pile up half sent.
	cheap := page(func(i int) string { return fmt.Sprint("to question ", i) })
	b.Run("dear", func(b *testing.B) { overload(b, dear) })
	b.Run("cheap", func(b *testing.B) { overload(b, cheap) })
}

func overload(b *testing.B, page string) {
	s := serve(b, "--data-dir", b.TempDir())
	large, small := request(page, full), request(ordinary, fast)

	var answered, refused, smallRefused atomic.Int64
	scan := func(c client, req *pb.ScanRequest) (ok bool) {
		resp, err := c.Scan(b.Context(), req)
		judged := err == nil && resp.GetVerdict() != pb.Verdict_VERDICT_INCOMPLETE // Which verdict a doubtful page gets is the model's affair.
		if reasonOf(err) != "BUSY" && !judged && !b.Failed() {
			b.Errorf("neither judged nor refused as busy: %.500v, %v", resp, err)
		}
		return err == nil
	}
	flood, bystander := s.client, dial(b, s.grpcAddr)
	scan(bystander, large)
	idle := s.footprint()

	var calls sync.WaitGroup
	began := time.Now()
	for range 8 {
		calls.Go(func() {
			for time.Since(began) < 5*time.Second && scan(flood, large) {
				answered.Add(1)
			}
		})
	}
	calls.Wait()
	capacity := float64(answered.Swap(0)) / time.Since(began).Seconds()

	var mu sync.Mutex
	waits := map[string][]time.Duration{}
	began, offered := time.Now(), 0.0
	for range time.Tick(40 * time.Millisecond) {
		if time.Since(began) > *overloadTime || b.Failed() {
			break
		}
		for ; offered < 5*capacity*time.Since(began).Seconds(); offered++ {
			calls.Go(func() {
				if scan(flood, large) {
					answered.Add(1)
				} else {
					refused.Add(1)
				}
			})
		}
		for name, c := range map[string]client{"small": flood, "bystander": bystander} {
			calls.Go(func() {
				sent := time.Now()
				if !scan(c, small) {
					smallRefused.Add(1)
				}
				mu.Lock()
				defer mu.Unlock()
				waits[name] = append(waits[name], time.Since(sent))
			})
		}
	}
	calls.Wait()
	took := time.Since(began).Seconds()

	s.awaitRest(idle)
	peak := s.memory("VmHWM")
	b.ReportMetric(capacity, "capacity/s")
	b.ReportMetric(float64(answered.Load())/took, "answered/s")
	b.ReportMetric(float64(refused.Load())/overloadTime.Seconds(), "refused/s")
	for name, w := range waits {
		slices.Sort(w)
		b.ReportMetric(w[len(w)/2].Seconds()*1000, name+"-p50-ms")
		b.ReportMetric(w[len(w)*99/100].Seconds()*1000, name+"-p99-ms")
	}
	b.ReportMetric(peak, "peak-MiB")
	// Beside the 256 MiB in flight, there are the scans that are part way, requests not yet known to be large, and garbage.
	if peak > 3*256 || smallRefused.Load() > 0 || refused.Load() == 0 && *overloadTime >= time.Minute { // A short flood may fit in the queue.
		b.Errorf("peak %.0f MiB, %d small and %d large calls refused", peak, smallRefused.Load(), refused.Load())
	}
}
