//go:build unix

package pdfium

import (
	"io/fs"
	"os"
	"syscall"
)

func private(info fs.FileInfo) bool {
	return info.Mode().Perm()&0o022 == 0 && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}
