package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// jsonOut writes zeros and empty lists too, so that a caller can read findings without checking for it.
var jsonOut = protojson.MarshalOptions{EmitDefaultValues: true}

// readJSON admits and reads a JSON body, less any byte order mark.
func (s *Server) readJSON(r *http.Request) ([]byte, error) {
	if enc := r.Header.Get("Content-Encoding"); enc != "" && enc != "identity" {
		return nil, malformedRequest.errorf("compressed bodies are not supported: drop Content-Encoding")
	}
	b, err := s.readBody(r)
	if err == nil {
		err = startDecoding(r.Context())
	}
	if err != nil {
		return nil, err
	}
	// A field has at most four commas. Counting them all is quick, and nearly always enough.
	if limit := 4 * s.maxParts(); bytes.Count(b, []byte(",")) > limit && countCommas(b) > limit {
		return nil, s.errTooManyFields()
	}
	return bytes.TrimPrefix(b, []byte("\uFEFF")), nil
}

// countCommas counts the commas outside the strings of a JSON text.
func countCommas(b []byte) (count int) {
	inString := false
	for i := 0; i < len(b); i++ {
		switch b[i] {
		case '\\':
			i++
		case '"':
			inString = !inString
		case ',':
			if !inString {
				count++
			}
		}
	}
	return count
}

// A jsonBody is a body that has been read, on its way through the gateway to strictJSON.
type jsonBody struct{ json []byte }

func (*jsonBody) Read([]byte) (int, error) { return 0, io.EOF }

func (*jsonBody) Close() error { return nil }

// strictJSON is protobuf JSON that refuses unknown fields, with errors that quote no values.
type strictJSON struct{ runtime.JSONPb }

func newStrictJSON() *strictJSON { return &strictJSON{runtime.JSONPb{MarshalOptions: jsonOut}} }

func (*strictJSON) NewDecoder(r io.Reader) runtime.Decoder {
	return runtime.DecoderFunc(func(m any) error {
		b := r.(*jsonBody).json
		r.(*jsonBody).json = nil // The request is kept until its response has been read.
		if len(b) == 0 {
			return nil
		}
		if err := protojson.Unmarshal(b, m.(proto.Message)); err != nil {
			return errors.New(explainJSON(err))
		}
		return nil
	})
}

// jsonFault matches the place in one of protojson's errors, and the causes that name a field
// but quote no value. Its other errors quote the input, which may be text meant for scanning.
var jsonFault = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\((line \d+:\d+)\): ((?:unknown|duplicate) field(?: "[\w.-]{1,64}")?|invalid value for \w+ field \w+|invalid UTF-8|invalid escape code|error parsing "\w+", oneof [\w.]+ is already set)?`)
})

func explainJSON(err error) string {
	m := jsonFault().FindStringSubmatch(err.Error())
	switch {
	case m == nil:
		return "the body is not valid JSON, or ends early"
	case m[2] == "":
		return m[1] + ": not valid JSON, or not the type that this field takes"
	case strings.Contains(m[2], " enum "):
		return m[1] + ": " + m[2] + ": write it in full, as in KIND_TOOL_OUTPUT, FORMAT_HTML or DEPTH_FAST"
	default:
		return m[1] + ": " + m[2]
	}
}
