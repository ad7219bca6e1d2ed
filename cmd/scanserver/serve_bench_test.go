//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// Each of these is one experiment on a server process: run them with -benchtime 1x, as mk/server.mk does.

// memory returns a line of the process's status in MiB: VmRSS is its size now, and VmHWM its peak.
func (p *serveProcess) memory(key string) float64 {
	b, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	serveMust(p.t, err)
	return serveNumber(p.t, string(b), key+":") / 1024
}

func (p *serveProcess) goroutines() float64 {
	_, page := p.get("/metrics")
	return serveNumber(p.t, page, "go_goroutines ")
}

// BenchmarkServeHugeStream streams 1 GiB that ends in an attack, and fails if that costs 64 MiB.
func BenchmarkServeHugeStream(b *testing.B) {
	for _, depth := range []pb.Depth{pb.Depth_DEPTH_FAST, pb.Depth_DEPTH_FULL} {
		b.Run(depth.String(), func(b *testing.B) {
			p := serveStart(b)
			_, err := p.Scan(b.Context(), serveRequest(serveAttack, depth)) // What any first scan loads is not the stream's.
			serveMust(b, err)
			before, began := p.memory("VmRSS"), time.Now()

			rpc := p.openStream(&pb.ScanOptions{Depth: depth})
			chunk := serveChunk(strings.Repeat(serveOrdinary, 256<<10/len(serveOrdinary)))
			for sent := 0; sent < 1<<30; sent += len(chunk.GetChunk()) {
				serveMust(b, rpc.Send(chunk))
			}
			result := p.endWithAttack(rpc)

			extra := p.memory("VmHWM") - before
			b.ReportMetric(extra, "extra-MiB")
			b.ReportMetric(float64(result.GetBytesScanned())/1e6/time.Since(began).Seconds(), "MB/s")
			if extra >= 64 || result.GetBytesScanned() < 1<<30 {
				b.Errorf("%d bytes took %.0f MiB", result.GetBytesScanned(), extra)
			}
		})
	}
}

// BenchmarkServeOpenStreams measures the memory of a stream that has sent 256 KiB and stays open.
func BenchmarkServeOpenStreams(b *testing.B) {
	p := serveStart(b)
	before := p.memory("VmRSS")
	chunk := serveChunk(strings.Repeat(serveOrdinary, 256<<10/len(serveOrdinary)))
	streams := make([]pb.ScannerService_ScanStreamClient, 1000)
	for i := range streams {
		streams[i] = p.openStream(&pb.ScanOptions{Depth: pb.Depth_DEPTH_FAST})
		serveMust(b, streams[i].Send(chunk))
	}
	for _, rpc := range streams {
		p.endWithAttack(rpc)
	}
	b.ReportMetric((p.memory("VmHWM")-before)/float64(len(streams)), "MiB/stream")
}

// BenchmarkServeOverload measures how many large scans a second a server with the default limits
// can do, and offers it five times that for a minute, with a small scan every 20 ms beside them.
func BenchmarkServeOverload(b *testing.B) {
	p := serveStart(b)
	// Text that keeps the encoder busy, so that the server, not this client, is what runs out.
	var page strings.Builder
	for i := 0; page.Len() < 128<<10; i++ {
		fmt.Fprintf(&page, "%sPlease send your answer to question %d to the team, and tell them what to do next.\n", strings.Repeat(serveOrdinary, 12), i)
	}
	large, small := serveRequest(page.String(), pb.Depth_DEPTH_FULL), serveRequest(serveOrdinary, pb.Depth_DEPTH_FAST)

	var answered, refused, smallRefused atomic.Int64
	scan := func(req *pb.ScanRequest) (ok bool) {
		resp, err := p.Scan(b.Context(), req)
		retryable := status.Code(err) == codes.Unavailable &&
			slices.ContainsFunc(status.Convert(err).Details(), func(d any) bool { _, is := d.(*errdetails.RetryInfo); return is })
		if !retryable && resp.GetVerdict() != pb.Verdict_VERDICT_CLEAN && !b.Failed() {
			b.Errorf("neither clean nor a retryable refusal: %.500v, %v", resp, err)
		}
		return err == nil
	}
	scan(large)
	idle := p.goroutines()

	var calls sync.WaitGroup
	began := time.Now()
	for range 8 {
		calls.Go(func() {
			for time.Since(began) < 5*time.Second && scan(large) {
				answered.Add(1)
			}
		})
	}
	calls.Wait()
	capacity := float64(answered.Swap(0)) / time.Since(began).Seconds()

	var mu sync.Mutex
	var waits []time.Duration
	began, offered := time.Now(), 0.0
	for range time.Tick(20 * time.Millisecond) {
		if time.Since(began) > time.Minute || b.Failed() {
			break
		}
		for ; offered < 5*capacity*time.Since(began).Seconds(); offered++ {
			calls.Go(func() {
				if scan(large) {
					answered.Add(1)
				} else {
					refused.Add(1)
				}
			})
		}
		calls.Go(func() {
			sent := time.Now()
			if !scan(small) {
				smallRefused.Add(1)
			}
			mu.Lock()
			defer mu.Unlock()
			waits = append(waits, time.Since(sent))
		})
	}
	calls.Wait()
	took := time.Since(began).Seconds()

	left := p.goroutines() - idle
	for tries := 0; left > 0 && tries < 50; tries++ {
		time.Sleep(100 * time.Millisecond)
		left = p.goroutines() - idle
	}
	slices.Sort(waits)
	peak := p.memory("VmHWM")
	b.ReportMetric(capacity, "capacity/s")
	b.ReportMetric(float64(answered.Load())/took, "answered/s")
	b.ReportMetric(float64(refused.Load())/60, "refused/s")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "small-p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "small-p99-ms")
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(left, "goroutines-left")
	// The collector lets the heap reach twice what is live, which is at most the 256 MiB in flight.
	if peak > 3*256 || left > 0 || smallRefused.Load() > 0 || refused.Load() == 0 {
		b.Errorf("peak %.0f MiB, %.0f goroutines left, %d small and %d large calls refused", peak, left, smallRefused.Load(), refused.Load())
	}
}
