package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/review"
)

// An endpoint is something that can be called: an RPC, an HTTP route, or both.
type endpoint struct {
	// rpc is the full gRPC method name.
	rpc string
	// route is the HTTP method and path. For an RPC it is as in proto/http.yaml.
	route string
	// handler serves a route that is not an RPC. An error must come before anything is written.
	handler func(http.ResponseWriter, *http.Request) error
	// query, for an RPC's GET route, is the message whose fields may be query parameters.
	query proto.Message
	// needs is the role that a caller must have.
	needs role
	// scans marks the calls that the load and rate limits count. A stopping server
	// waits for a stream that scans, and ends any other, which might never finish.
	scans bool
	// quiet marks probes, which get no span and no log line.
	quiet bool
}

// endpoints lists all that the server answers. An RPC or a route that is not listed cannot be called.
func (s *Server) endpoints() []endpoint {
	return []endpoint{
		{rpc: pb.ScannerService_Scan_FullMethodName, route: "POST /v1/scan", needs: roleScan, scans: true},
		{rpc: pb.ScannerService_ScanStream_FullMethodName, needs: roleScan, scans: true},
		{rpc: pb.ScannerService_CheckCall_FullMethodName, route: "POST /v1/calls:check", needs: roleScan, scans: true},
		{rpc: pb.ScannerService_ReloadRules_FullMethodName, route: "POST /v1/rules:reload", needs: roleAdmin},
		{rpc: pb.ScannerService_GetRules_FullMethodName, route: "GET /v1/rules", needs: roleAdmin},

		{rpc: pb.QuarantineService_Gate_FullMethodName, route: "POST /v1/gate", needs: roleScan, scans: true},
		{rpc: pb.QuarantineService_WatchDecisions_FullMethodName, needs: roleScan},
		{rpc: pb.QuarantineService_ListEntries_FullMethodName, route: "GET /v1/entries", query: &pb.ListEntriesRequest{}, needs: roleAdmin},
		{rpc: pb.QuarantineService_GetEntry_FullMethodName, route: "GET /v1/entries/{id}", needs: roleAdmin},
		{rpc: pb.QuarantineService_Decide_FullMethodName, route: "POST /v1/entries/{id}:decide", needs: roleAdmin},
		{rpc: pb.QuarantineService_GetSource_FullMethodName, route: "GET /v1/sources/{source=**}", needs: roleAdmin},
		{rpc: pb.QuarantineService_UpdateSource_FullMethodName, route: "PATCH /v1/sources/{source=**}", needs: roleAdmin},
		{rpc: pb.QuarantineService_ListPassages_FullMethodName, route: "GET /v1/passages", query: &pb.ListPassagesRequest{}, needs: roleAdmin},
		{rpc: pb.QuarantineService_CreateAllowance_FullMethodName, route: "POST /v1/allowances", needs: roleAdmin},
		{rpc: pb.QuarantineService_ListAllowances_FullMethodName, route: "GET /v1/allowances", query: &pb.ListAllowancesRequest{}, needs: roleAdmin},
		{rpc: pb.QuarantineService_RevokeAllowance_FullMethodName, route: "POST /v1/allowances/{id}:revoke", needs: roleAdmin},
		{route: "GET /v1/decisions.jsonl", handler: s.export, needs: roleAdmin},

		// The review page asks for the admin token at its own log-in. Of two routes that match, the later wins.
		{route: "GET /", handler: leadToReview, needs: roleNone},
		{route: "GET /admin/{path=**}", handler: leadToReview, needs: roleNone},
		{route: "GET " + review.Base + "/{path=**}", handler: s.serveReview, needs: roleNone},
		{route: "POST " + review.Base + "/{path=**}", handler: s.serveReview, needs: roleNone},

		{route: "POST /beta/litellm_basic_guardrail_api", handler: s.guardrail, needs: roleScan, scans: true},

		{rpc: reflectionpb.ServerReflection_ServerReflectionInfo_FullMethodName, needs: roleScan},
		{rpc: "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", needs: roleScan},
		{rpc: healthpb.Health_Check_FullMethodName, needs: roleNone, quiet: true},
		{rpc: healthpb.Health_List_FullMethodName, needs: roleNone, quiet: true},
		{rpc: healthpb.Health_Watch_FullMethodName, needs: roleNone, quiet: true},
		{route: "GET /healthz", handler: alive, needs: roleNone, quiet: true},
		{route: "GET /readyz", handler: s.ready, needs: roleNone, quiet: true},
		{route: "GET /metrics", handler: s.telemetry.serveMetrics, needs: roleNone, quiet: true},
	}
}

// newMethods indexes the endpoints by RPC and by route.
func (s *Server) newMethods() map[string]*method {
	methods := map[string]*method{}
	for _, e := range s.endpoints() {
		methods[e.rpc], methods[e.route] = newMethod(e, "grpc"), newMethod(e, "http")
	}
	delete(methods, "")
	return methods
}

// register puts the services on both ports.
func (s *Server) register(rpcs reflection.GRPCServer, routes *runtime.ServeMux) error {
	scanner, gate := scannerService{Server: s}, quarantineService{Server: s}
	pb.RegisterScannerServiceServer(rpcs, scanner)
	pb.RegisterQuarantineServiceServer(rpcs, gate)
	healthpb.RegisterHealthServer(rpcs, s.health)
	reflection.Register(rpcs)
	return errors.Join(
		pb.RegisterScannerServiceHandlerServer(context.Background(), routes, scanner),
		pb.RegisterQuarantineServiceHandlerServer(context.Background(), routes, gate))
}

func alive(w http.ResponseWriter, _ *http.Request) error {
	_, err := io.WriteString(w, "ok\n")
	return err
}

// readyWait is how long a probe waits to learn whether a store that failed works again.
const readyWait = time.Second

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	h, err := s.health.Check(r.Context(), &healthpb.HealthCheckRequest{})
	if err != nil || h.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		return errStopping
	}
	ctx, cancel := context.WithTimeout(r.Context(), readyWait)
	defer cancel()
	err = s.store.Writable(ctx)
	switch {
	case err == nil && !s.rules.storeLost.Load():
		return alive(w, r)
	case s.cfg.DB == "":
		return storeUnavailable.errorf("the gate is down: the quarantine store is full or cannot be written").retry(time.Second)
	}
	// Every replica shares that database. If all were taken out of service, scanning would stop too.
	_, err = io.WriteString(w, "scanning is ok, but the gate is down: the database is lost or full\n")
	return err
}
