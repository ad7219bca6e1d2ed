package pdfium

import (
	"os"
	"path/filepath"
)

// cacheDir returns the folder for compiled code, or "" if there is none that only this user can write to.
// What is in it runs as this process.
func cacheDir() string {
	base, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	dir := filepath.Join(base, "promptsieve")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return ""
	}
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() || !private(info) {
		return ""
	}
	return filepath.Join(dir, "pdfium")
}
