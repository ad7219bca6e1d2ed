// Package server serves the engine over gRPC, and as JSON over HTTP on a second port.
//
// endpoints.go lists all that can be called, and by whom. newGRPC (grpc.go) lists the steps of an RPC, and
// routes.go takes a route through the same: its token is checked, Server.run (call.go) records it, and its
// message is admitted (messages.go, package admit). Then scan.go or stream.go calls the engine.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/review"
	"github.com/promptsieve/promptsieve/internal/server/admit"
)

// flushTimeout is how long a stopped server tries to send its last spans and metrics.
const flushTimeout = 3 * time.Second

// resumeWait is how long a stopping server waits for a watcher to read on. It loses nothing by being cut off.
const resumeWait = 250 * time.Millisecond

// A Server listens on two ports from New, and answers during Serve.
type Server struct {
	cfg       Config
	log       *slog.Logger
	access    *access
	certs     *certificates // nil without TLS
	rules     *liveRules
	store     *quarantine.Store
	review    *review.Site
	load      *admit.Load
	telemetry *telemetry
	health    *health.Server
	// conversations wait for their responses to come from LiteLLM.
	conversations conversations

	// methods holds the endpoints, by RPC and by route.
	methods map[string]*method

	sources     []*source
	reloadAsked chan struct{}
	// draining ends when the server stops taking calls.
	draining   context.Context
	startDrain context.CancelFunc

	grpc                       *grpc.Server
	http                       *http.Server
	grpcListener, httpListener net.Listener
}

// newServer returns what a private server and a public one have in common.
func newServer(cfg Config) (_ *Server, err error) {
	if cfg.Limits, err = cfg.Limits.complete(); err != nil {
		return nil, err
	}
	l := cfg.Limits
	log := slog.New(callHandler{cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)).Handler()})
	s := &Server{
		cfg: cfg, log: log, health: health.NewServer(), reloadAsked: make(chan struct{}, 1),
		load: admit.New(admit.Limits{Scans: l.Scans, Bytes: l.BytesInFlight, Memory: l.Memory, Message: l.mostRead(), QueueTime: l.QueueTime, Idle: l.Idle}),
	}
	s.draining, s.startDrain = context.WithCancel(context.Background())
	s.sources = s.newSources()
	return s, nil
}

// New checks cfg, loads the rules and opens both ports. The caller must then call Serve.
func New(ctx context.Context, cfg Config) (*Server, error) {
	s, err := newServer(cfg)
	if err != nil {
		return nil, err
	}
	log := s.log
	if s.certs, err = newCertificates(cfg); err != nil {
		return nil, err
	}
	if s.access, err = newAccess(cfg); err != nil {
		return nil, err
	}
	grpcAddr, err := s.resolve("--grpc-addr", cfg.GRPCAddr)
	if err != nil {
		return nil, err
	}
	httpAddr, err := s.resolve("--http-addr", cfg.HTTPAddr)
	if err != nil {
		return nil, err
	}
	if s.telemetry, err = newTelemetry(ctx, cfg.Version, log); err != nil {
		return nil, err
	}
	if s.store, err = s.openStore(ctx); err != nil {
		s.flush()
		return nil, err
	}
	s.review = review.New(s.store, reviewHost{s}, log)
	if s.rules, err = newLiveRules(ctx, cfg.RulesDir, s.store, log, s.telemetry.metrics); err == nil {
		err = s.listen(grpcAddr, httpAddr)
	}
	if err != nil {
		s.flush()
		return nil, errors.Join(err, s.store.Close())
	}
	return s, nil
}

// resolve returns the address to listen on, unless that would expose the server unsafely.
func (s *Server) resolve(flag, address string) (*net.TCPAddr, error) {
	addr, err := net.ResolveTCPAddr("tcp", address)
	switch {
	case address == "":
		return nil, fmt.Errorf("%s is empty: give a host and port", flag)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", flag, err)
	case addr.IP.IsLoopback():
	case !s.access.ring.Load().has(roleScan):
		return nil, fmt.Errorf("%s %s is not loopback, so it needs a scan token: set SCANSERVER_SCAN_TOKEN or --tokens-file", flag, address)
	case s.certs == nil && !s.cfg.Plaintext:
		return nil, fmt.Errorf("%s %s is not loopback, so it needs TLS: set --tls-cert and --tls-key, or --plaintext if a mesh encrypts for it", flag, address)
	}
	return addr, nil
}

// listen registers the services and opens both ports, or neither.
func (s *Server) listen(grpcAddr, httpAddr *net.TCPAddr) (err error) {
	s.methods = s.newMethods()
	routes, err := s.newRoutes()
	if err != nil {
		return err
	}
	s.grpc, s.http = s.newGRPC(), s.newHTTP(routes, httpAddr.IP.IsLoopback())
	defer func() {
		if err != nil {
			s.grpc.Stop()
		}
	}()
	if err := s.register(registrar{s.grpc, s}, routes); err != nil {
		return err
	}
	for service := range s.grpc.GetServiceInfo() {
		s.health.SetServingStatus(service, healthpb.HealthCheckResponse_SERVING)
	}
	if s.grpcListener, err = net.ListenTCP("tcp", grpcAddr); err != nil {
		return fmt.Errorf("--grpc-addr: %w", err)
	}
	if s.httpListener, err = net.ListenTCP("tcp", httpAddr); err != nil {
		s.grpcListener.Close()
		return fmt.Errorf("--http-addr: %w", err)
	}
	return nil
}

// GRPCAddr returns the address of the gRPC port.
func (s *Server) GRPCAddr() string { return s.grpcListener.Addr().String() }

// HTTPAddr returns the address of the HTTP port.
func (s *Server) HTTPAddr() string { return s.httpListener.Addr().String() }

// Serve answers calls until ctx ends, and then drains. It returns nil if every call that
// it had accepted was finished, and leaves no goroutine of its own behind.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var running sync.WaitGroup
	var grpcErr, httpErr error
	running.Go(func() {
		defer stop()
		if err := s.grpc.Serve(s.grpcListener); !errors.Is(err, grpc.ErrServerStopped) {
			grpcErr = err
		}
	})
	running.Go(func() {
		defer stop()
		if err := s.serveHTTP(); !errors.Is(err, http.ErrServerClosed) {
			httpErr = err
		}
	})
	guarding, stopGuard := context.WithCancel(context.Background()) // The drain needs these too.
	running.Go(func() { s.load.Guard(guarding, s.log) })
	running.Go(func() { s.store.Run(guarding) })
	running.Go(func() { s.watch(ctx) })
	running.Go(func() { s.rules.follow(ctx) })

	facts := []any{
		"grpc_addr", s.GRPCAddr(), "http_addr", s.HTTPAddr(), "review_url", s.reviewURL(), "tls", s.certs != nil,
		"version", s.cfg.Version, "ruleset_version", s.rules.set().Version,
	}
	if s.access.adminTokenPath != "" {
		facts = append(facts, "admin_token_file", s.access.adminTokenPath)
	}
	s.log.Info("serving", facts...)

	<-ctx.Done()
	drainErr := s.drain()
	stopGuard()
	running.Wait()
	s.flush()
	storeErr := s.store.Close()
	s.log.Info("stopped")
	return errors.Join(grpcErr, httpErr, drainErr, storeErr)
}

func (s *Server) serveHTTP() error {
	if s.certs != nil {
		return s.http.ServeTLS(s.httpListener, "", "")
	}
	return s.http.Serve(s.httpListener)
}

// drain turns readiness off, gives load balancers time to see that, and waits for the calls in progress.
func (s *Server) drain() error {
	s.health.Shutdown()
	s.log.Info("draining")
	time.Sleep(s.cfg.DrainDelay)
	s.startDrain()

	force := time.AfterFunc(s.cfg.DrainTimeout, func() {
		s.http.Close()
		s.grpc.Stop()
	})
	var ports sync.WaitGroup
	stopped := make(chan struct{})
	ports.Go(func() {
		defer close(stopped)
		s.grpc.GracefulStop()
	})
	ports.Go(func() { _ = s.http.Shutdown(context.Background()) }) // It can only fail to close a closed listener.
	for tick := time.Tick(resumeWait / 5); tick != nil; {
		select {
		case <-stopped:
			tick = nil
		case <-tick:
			s.load.CloseResumable(resumeWait)
		}
	}
	ports.Wait()
	if !force.Stop() {
		return fmt.Errorf("calls were still running after --drain-timeout (%s), and were cut off", s.cfg.DrainTimeout)
	}
	return nil
}

func (s *Server) flush() {
	ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
	defer cancel()
	if err := s.telemetry.shutdown(ctx); err != nil {
		s.log.Warn("the last telemetry was not sent", "error", err)
	}
}
