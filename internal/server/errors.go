package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/server/admit"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// A reason is one way for a call to fail. Its name is part of the API: docs/api.md lists them all.
type reason struct {
	name string
	code codes.Code
	http int
}

// statusClientClosed is nginx's code for a caller that went away, which net/http does not name.
const statusClientClosed = 499

var (
	invalidField     = reason{"INVALID_FIELD", codes.InvalidArgument, http.StatusBadRequest}
	malformedRequest = reason{"MALFORMED_REQUEST", codes.InvalidArgument, http.StatusBadRequest}
	invalidRules     = reason{"INVALID_RULES", codes.InvalidArgument, http.StatusBadRequest}
	rulesUnreadable  = reason{"RULES_UNREADABLE", codes.FailedPrecondition, http.StatusConflict}
	tokenMissing     = reason{"TOKEN_MISSING", codes.Unauthenticated, http.StatusUnauthorized}
	tokenUnknown     = reason{"TOKEN_UNKNOWN", codes.Unauthenticated, http.StatusUnauthorized}
	adminRequired    = reason{"ADMIN_REQUIRED", codes.PermissionDenied, http.StatusForbidden}
	crossSite        = reason{"CROSS_SITE", codes.PermissionDenied, http.StatusForbidden}
	hostNotAllowed   = reason{"HOST_NOT_ALLOWED", codes.PermissionDenied, http.StatusForbidden}
	noSuchRoute      = reason{"NO_SUCH_ROUTE", codes.NotFound, http.StatusNotFound}
	wrongMethod      = reason{"WRONG_METHOD", codes.Unimplemented, http.StatusMethodNotAllowed}
	noSuchEntry      = reason{"NO_SUCH_ENTRY", codes.NotFound, http.StatusNotFound}
	noSuchAllowance  = reason{"NO_SUCH_ALLOWANCE", codes.NotFound, http.StatusNotFound}
	staleVersion     = reason{"STALE_VERSION", codes.Aborted, http.StatusConflict}
	contentErased    = reason{"CONTENT_ERASED", codes.FailedPrecondition, http.StatusConflict}
	unknownCursor    = reason{"UNKNOWN_CURSOR", codes.OutOfRange, http.StatusBadRequest}
	storeUnavailable = reason{"STORE_UNAVAILABLE", codes.Unavailable, http.StatusServiceUnavailable}
	messageTooLarge  = reason{"MESSAGE_TOO_LARGE", codes.ResourceExhausted, http.StatusRequestEntityTooLarge}
	tooManyFields    = reason{"TOO_MANY_FIELDS", codes.ResourceExhausted, http.StatusRequestEntityTooLarge}
	streamTooLarge   = reason{"STREAM_TOO_LARGE", codes.ResourceExhausted, http.StatusRequestEntityTooLarge}
	rateLimited      = reason{"RATE_LIMITED", codes.ResourceExhausted, http.StatusTooManyRequests}
	busy             = reason{"BUSY", codes.Unavailable, http.StatusServiceUnavailable}
	stopping         = reason{"STOPPING", codes.Unavailable, http.StatusServiceUnavailable}
	slowWatcher      = reason{"SLOW_WATCHER", codes.Unavailable, http.StatusServiceUnavailable}
	idleTimeout      = reason{"IDLE_TIMEOUT", codes.DeadlineExceeded, http.StatusRequestTimeout}
	deadlineExceeded = reason{"DEADLINE_EXCEEDED", codes.DeadlineExceeded, http.StatusGatewayTimeout}
	cancelled        = reason{"CANCELLED", codes.Canceled, statusClientClosed}
	internalError    = reason{"INTERNAL", codes.Internal, http.StatusInternalServerError}
)

// errorDomain is the domain of every google.rpc.ErrorInfo that the server sends.
const errorDomain = "promptsieve"

// A failure is an error as a caller sees it, on either port. It never holds scanned text.
type failure struct {
	reason
	message string
	// retryAfter, if not zero, says that the same call may succeed after this long.
	retryAfter time.Duration
	detail     protoadapt.MessageV1
	// cause is for the log alone.
	cause error
}

var errStopping = stopping.errorf("the server is stopping: try again").retry(100 * time.Millisecond)

func (r reason) errorf(format string, args ...any) *failure {
	return &failure{reason: r, message: wire.Valid(fmt.Sprintf(format, args...))}
}

func (f *failure) retry(after time.Duration) *failure {
	f.retryAfter = after
	return f
}

// badField reports a fault in the request's field at path, such as "fields[2].kind".
func badField(path, problem string) *failure {
	f := invalidField.errorf("%s: %s", path, problem)
	f.detail = &errdetails.BadRequest{FieldViolations: []*errdetails.BadRequest_FieldViolation{{Field: path, Description: problem}}}
	return f
}

func (f *failure) Error() string { return f.message }

// GRPCStatus is how grpc-go finds the code and the details.
func (f *failure) GRPCStatus() *status.Status {
	details := []protoadapt.MessageV1{&errdetails.ErrorInfo{Reason: f.name, Domain: errorDomain}}
	if f.retryAfter > 0 {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(f.retryAfter)})
	}
	if f.detail != nil {
		details = append(details, f.detail)
	}
	plain := status.New(f.code, f.message)
	if detailed, err := plain.WithDetails(details...); err == nil {
		return detailed
	}
	return plain
}

// classify is the one place where an error becomes what a caller sees. An error that it
// does not know is INTERNAL, and its text goes to the log only.
func (s *Server) classify(ctx context.Context, err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	if errs, ok := errors.AsType[rules.Errors](err); ok {
		return refusedRules(errs)
	}
	cause := context.Cause(ctx)
	if f, ok := errors.AsType[*failure](cause); ok {
		return f
	}
	if f := s.loadFailure(errors.Join(err, cause)); f != nil {
		return f
	}
	if f := storeFailure(err); f != nil && ctx.Err() == nil {
		return f
	}
	st, isStatus := status.FromError(err)
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded), errors.Is(err, context.DeadlineExceeded):
		return deadlineExceeded.errorf("the deadline passed before the call was done")
	case ctx.Err() != nil, errors.Is(err, context.Canceled):
		return cancelled.errorf("the call was cancelled")
	case isStatus && st.Code() == codes.InvalidArgument: // The gateway could not parse the request.
		return malformedRequest.errorf("%s", st.Message())
	case isStatus && st.Code() != codes.Internal && st.Code() != codes.Unknown: // From health or reflection.
		return reason{code.Code(st.Code()).String(), st.Code(), runtime.HTTPStatusFromCode(st.Code())}.errorf("%s", st.Message())
	}
	f := internalError.errorf("internal error: the server's log has the cause")
	f.cause = err
	return f
}

// loadFailure is the part of classify that knows the limits on load. It returns nil for any other error.
func (s *Server) loadFailure(err error) *failure {
	switch l := s.cfg.Limits; {
	case errors.Is(err, admit.ErrBusy):
		return busy.errorf("the server has all the scans that it can take: try again").retry(100 * time.Millisecond)
	case errors.Is(err, admit.ErrMemory):
		return busy.errorf("the server is near its limit of %s (--max-memory): try again", size(l.Memory)).retry(time.Second)
	case errors.Is(err, admit.ErrResults):
		return tooManyFields.errorf("the results of so many fields do not fit in %s (--max-bytes-in-flight): split the request", size(l.BytesInFlight))
	case errors.Is(err, admit.ErrIdle):
		return idleTimeout.errorf("the caller took over %s (--idle-timeout) to send or accept a message", l.Idle)
	case errors.Is(err, admit.ErrStopped):
		return errStopping
	}
	return nil
}

// storeFailure is the part of classify that knows the store's errors. It returns nil for any other.
func storeFailure(err error) *failure {
	if e, ok := errors.AsType[*quarantine.FieldError](err); ok {
		return badField(e.Field, e.Problem)
	}
	switch {
	case errors.Is(err, quarantine.ErrNotFound):
		return noSuchEntry.errorf("%v", err)
	case errors.Is(err, quarantine.ErrNoAllowance):
		return noSuchAllowance.errorf("%v", err)
	case errors.Is(err, quarantine.ErrStale):
		return staleVersion.errorf("%v", err)
	case errors.Is(err, quarantine.ErrErased):
		return contentErased.errorf("%v", err)
	case errors.Is(err, quarantine.ErrCursor):
		return unknownCursor.errorf("%v", err)
	case errors.Is(err, quarantine.ErrUnscrubbed):
		return storeUnavailable.errorf("%v", quarantine.ErrUnscrubbed).retry(time.Second)
	case errors.Is(err, quarantine.ErrUnavailable):
		f := storeUnavailable.errorf("the quarantine store is down or full: the server's log has the cause").retry(time.Second)
		f.cause = err
		return f
	}
	return nil
}

// A status travels in trailers, which gRPC's C core limits to 8 KiB. The message is sent twice,
// once percent-encoded and once beside the details, in base64: 3*600 + 4/3*(600+3800) is under that.
const (
	ruleMessageBytes = 600
	ruleDetailBytes  = 3800
)

func refusedRules(errs rules.Errors) *failure {
	detail := &pb.RuleErrors{}
	for i, e := range errs {
		detail.Errors = append(detail.Errors, &pb.RuleError{
			File: clip(e.File, ruleMessageBytes), Line: int32(e.Line), Column: int32(e.Column), Message: clip(e.Message, ruleMessageBytes),
		})
		if proto.Size(detail) > ruleDetailBytes {
			detail.Errors, detail.Omitted = detail.Errors[:i], int32(len(errs)-i)
			break
		}
	}
	f := invalidRules.errorf("the rules were refused (errors: %d):\n%s", len(errs), clip(errs.Error(), ruleMessageBytes))
	f.detail = detail
	return f
}

// clip returns s as valid UTF-8, cut to about n bytes.
func clip(s string, n int) string {
	if len(s) > n {
		s = s[:n] + "..."
	}
	return strings.ToValidUTF8(s, "")
}
