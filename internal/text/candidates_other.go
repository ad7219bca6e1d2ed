//go:build !amd64 || purego

package text

func (w *Words) markGaps() { w.markGapsPortable() }
