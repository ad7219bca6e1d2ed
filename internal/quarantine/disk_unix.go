//go:build unix

package quarantine

import (
	"math"
	"syscall"
)

// maxFileSize is the process's limit on one file, which no reserve can make room under.
func maxFileSize() int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit) != nil {
		return math.MaxInt64
	}
	return int64(min(limit.Cur, math.MaxInt64))
}
