//go:build !amd64 || purego

package decode

func (l *leads) mark(classMasks) { l.markAll() }
