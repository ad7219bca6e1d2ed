//go:build !unix

package quarantine

import "math"

func maxFileSize() int64 { return math.MaxInt64 }
