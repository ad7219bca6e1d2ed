// Command goclient is the Go side of the conformance test. It reads a ScanRequest in JSON on each
// line, sends it through the generated client by Scan and by ScanStream, and writes both results.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/protojson"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	conn, err := grpc.NewClient(os.Getenv("SCANSERVER_SERVER"), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return err
	}
	defer conn.Close()
	client := pb.NewScannerServiceClient(conn)
	ctx := metadata.AppendToOutgoingContext(context.Background(), "authorization", "Bearer "+os.Getenv("SCANSERVER_SCAN_TOKEN"))

	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 32<<20)
	for lines.Scan() {
		var request pb.ScanRequest
		if err := protojson.Unmarshal(lines.Bytes(), &request); err != nil {
			return err
		}
		response, err := client.Scan(ctx, &request)
		if err != nil {
			return err
		}
		streamed, err := stream(ctx, client, &request)
		if err != nil {
			return err
		}
		format := protojson.MarshalOptions{}.Format
		fmt.Printf("[%s, %s]\n", format(response.GetResults()[0]), format(streamed))
	}
	return lines.Err()
}

// stream sends a request's one field in chunks, and returns the result with its sanitised bytes joined.
func stream(ctx context.Context, client pb.ScannerServiceClient, request *pb.ScanRequest) (*pb.FieldResult, error) {
	call, err := client.ScanStream(ctx)
	if err != nil {
		return nil, err
	}
	go func() { // Recv reports a failed send.
		field := request.GetFields()[0]
		start := &pb.StreamStart{Name: field.GetName(), Kind: field.GetKind(), Format: field.GetFormat(), Options: request.GetOptions()}
		_ = call.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Start{Start: start}})
		data := append([]byte(field.GetText()), field.GetData()...)
		for chunk := range slices.Chunk(data, len(data)/50+1) {
			_ = call.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Chunk{Chunk: chunk}})
		}
		_ = call.CloseSend()
	}()
	var sanitized []byte
	for {
		response, err := call.Recv()
		if err != nil {
			return nil, err
		}
		sanitized = append(sanitized, response.GetSanitizedData()...)
		if result := response.GetResult(); result != nil {
			result.Sanitized = &pb.FieldResult_SanitizedData{SanitizedData: sanitized}
			return result, nil
		}
	}
}
