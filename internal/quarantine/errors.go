package quarantine

import (
	"errors"
	"fmt"
)

// The ways in which a call is refused. None holds scanned text.
var (
	// ErrUnavailable wraps whatever kept the database from doing its part.
	ErrUnavailable = errors.New("the quarantine store is unavailable")
	ErrNotFound    = errors.New("there is no such entry")
	ErrStale       = errors.New("the entry has changed since it was read: look at it again")
	ErrErased      = errors.New("the entry's content is erased, so it cannot be allowed or reopened")
	ErrNoAllowance = errors.New("there is no such allowance")
	// ErrUnscrubbed comes wrapped in ErrUnavailable, after a purge that stands.
	ErrUnscrubbed = errors.New("the purge stands, but another program is reading the database, so the text is still in its write-ahead log")
	ErrCursor     = errors.New("this store never issued that cursor for this source: watch from the start")
)

// A FieldError reports an argument that cannot be used. Field is its name in the API.
type FieldError struct{ Field, Problem string }

func (e *FieldError) Error() string { return e.Field + ": " + e.Problem }

// The most bytes that a caller may send as each.
const (
	MaxSource = 256
	MaxURL    = 8192
	MaxNote   = 4096
)

func checkLength(field, value string, limit int) error {
	if len(value) > limit {
		return &FieldError{field, fmt.Sprintf("at most %d bytes are allowed", limit)}
	}
	return nil
}

func checkRequired(field, value string, limit int) error {
	if value == "" {
		return &FieldError{field, "a value is required"}
	}
	return checkLength(field, value, limit)
}

func checkSource(name string) error { return checkRequired("source", name, MaxSource) }
