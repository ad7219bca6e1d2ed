//go:build unix

package main

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"os"
	"os/exec"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
)

// service is a running `scanserver serve` and a connection to it.
type service struct {
	cmd                       *exec.Cmd
	conn                      *grpc.ClientConn
	grpcAddr, httpAddr, token string
}

func startService(ctx context.Context, program, dataDir string) (*service, error) {
	s := &service{token: rand.Text()}
	err := freeAddresses(&s.grpcAddr, &s.httpAddr)
	if err != nil {
		return nil, err
	}
	eager := grpc.ConnectParams{Backoff: backoff.Config{BaseDelay: 20 * time.Millisecond, MaxDelay: 20 * time.Millisecond}, MinConnectTimeout: time.Second}
	s.conn, err = grpc.NewClient(s.grpcAddr, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithConnectParams(eager),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(64<<20))) // The gate returns the page.
	if err != nil {
		return nil, err
	}
	// The message limit leaves room for 16 MiB of text and JSON's escapes.
	s.cmd = exec.CommandContext(ctx, program, "serve", "--grpc-addr", s.grpcAddr, "--http-addr", s.httpAddr,
		"--data-dir", dataDir, "--max-message-size", "64MiB", "--log-level", "error")
	s.cmd.Env, s.cmd.Stderr = []string{"SCANSERVER_SCAN_TOKEN=" + s.token}, os.Stderr
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if _, err := healthpb.NewHealthClient(s.conn).Check(ctx, &healthpb.HealthCheckRequest{}, grpc.WaitForReady(true)); err != nil {
		s.stop()
		return nil, errors.Join(errors.New("the server did not start"), err)
	}
	return s, nil
}

func freeAddresses(addrs ...*string) error {
	if len(addrs) == 0 {
		return nil
	}
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer l.Close() // Held until the rest are chosen, so that they differ.
	*addrs[0] = l.Addr().String()
	return freeAddresses(addrs[1:]...)
}

func (s *service) stop() {
	s.conn.Close()
	_ = s.cmd.Process.Kill() // It holds nothing worth draining.
	_ = s.cmd.Wait()
}

func (s *service) environment() []string {
	return []string{"BENCH_ADDR=" + s.grpcAddr, "BENCH_TOKEN=" + s.token, "SCANSERVER_BINARY=" + s.cmd.Path}
}

func (s *service) authorize(ctx context.Context) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+s.token)
}
