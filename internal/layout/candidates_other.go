//go:build !amd64 || purego

package layout

func (f *finder) markBlocks() { f.markPortable() }
