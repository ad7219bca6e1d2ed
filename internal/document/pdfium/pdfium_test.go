package pdfium

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func start(t *testing.T) *Instance {
	t.Helper()
	in, err := Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(in.Close)
	return in
}

func TestItReachesNoFiles(t *testing.T) {
	path, _ := filepath.Abs("../testdata/harmless.pdf")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	in := start(t)
	if in.Call("FPDF_LoadMemDocument", in.Copy(data), int32(len(data)), 0) == 0 || in.Call("FPDF_LoadDocument", in.String(path), 0) != 0 {
		t.Errorf("want the bytes opened and not the path; the error is %v", in.Err)
	}
}

func TestMemoryIsCapped(t *testing.T) {
	in := start(t)
	if in.alloc(MaxMemory); !errors.Is(in.Err, ErrMemory) || in.Size() > MaxMemory {
		t.Errorf("it has %d bytes, and the error is %v", in.Size(), in.Err)
	}
}

func TestAContextEndsManyShortCalls(t *testing.T) {
	in := start(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in.Context = ctx
	for range 2000 {
		in.Call("FPDF_GetLastError")
	}
	if !errors.Is(in.Err, context.Canceled) {
		t.Errorf("the error is %v", in.Err)
	}
}

func TestTheCacheIsPrivate(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME"} {
		t.Setenv(name, t.TempDir())
	}
	dir := cacheDir()
	if info, err := os.Stat(filepath.Dir(dir)); dir == "" || err != nil || info.Mode().Perm() != 0o700 {
		t.Fatalf("the cache is %q: %v", dir, err)
	}
	if err := os.Chmod(filepath.Dir(dir), 0o777); err != nil || cacheDir() != "" {
		t.Errorf("a folder that anyone can write to is used: %v", err)
	}
}
