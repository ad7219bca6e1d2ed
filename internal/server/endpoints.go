package server

import (
	"context"
	"io"
	"net/http"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// An endpoint is something that can be called: an RPC, an HTTP route, or both.
type endpoint struct {
	// rpc is the full gRPC method name.
	rpc string
	// route is the HTTP method and path. For an RPC it is as in proto/http.yaml.
	route string
	// handler serves a route that is not an RPC. An error must come before anything is written.
	handler func(http.ResponseWriter, *http.Request) error
	// needs is the role that a caller must have.
	needs role
	// scans marks the calls that the load and rate limits count. A stopping server
	// waits for a stream that scans, and ends any other, which might never finish.
	scans bool
	// quiet marks probes, which get no span and no log line.
	quiet bool
}

// endpoints lists all that the server answers. An RPC that is registered but not listed stops
// the server from starting, and a route that is not listed is not found.
func (s *Server) endpoints() []endpoint {
	return []endpoint{
		{rpc: pb.ScannerService_Scan_FullMethodName, route: "POST /v1/scan", needs: roleScan, scans: true},
		{rpc: pb.ScannerService_ScanStream_FullMethodName, needs: roleScan, scans: true},
		{rpc: pb.ScannerService_ReloadRules_FullMethodName, route: "POST /v1/rules:reload", needs: roleAdmin},
		{rpc: pb.ScannerService_GetRules_FullMethodName, route: "GET /v1/rules", needs: roleAdmin},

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

// register puts the services on both ports.
func (s *Server) register(rpcs reflection.GRPCServer, routes *runtime.ServeMux) error {
	scanner := scannerService{Server: s}
	pb.RegisterScannerServiceServer(rpcs, scanner)
	healthpb.RegisterHealthServer(rpcs, s.health)
	reflection.Register(rpcs)
	return pb.RegisterScannerServiceHandlerServer(context.Background(), routes, scanner)
}

func alive(w http.ResponseWriter, _ *http.Request) error {
	_, err := io.WriteString(w, "ok\n")
	return err
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	h, err := s.health.Check(r.Context(), &healthpb.HealthCheckRequest{})
	if err != nil || h.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		return errStopping
	}
	return alive(w, r)
}
