//go:build !amd64 || purego

package decode

func hintsFor(dst hints, _ marks) hints { return dst }
