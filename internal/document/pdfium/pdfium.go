// Package pdfium runs PDFium, compiled to WebAssembly, with no files, no network and capped memory.
//
// It calls the C API directly. go-pdfium's typed wrappers hide the addresses that say which text
// object a character belongs to, and take no context for a call.
package pdfium

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"reflect"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	backend "github.com/klippa-app/go-pdfium/experimental/wazy"
	"github.com/samyfodil/wazy"
	"github.com/samyfodil/wazy/api"
)

// MaxMemory is the most that one Instance can use, its copy of the file included.
const MaxMemory = 256 << 20

// ErrMemory says that an Instance needed more than MaxMemory.
var ErrMemory = errors.New("pdfium: out of memory")

// The module is compiled once, when the first PDF arrives. That takes seconds unless it is in the cache.
var (
	pool     pdfium.Pool
	poolErr  error
	compiled = sync.OnceValue(func() <-chan struct{} {
		done := make(chan struct{})
		go func() {
			defer close(done)
			pool, poolErr = compile(cacheDir())
		}()
		return done
	})
)

// compile uses the cache in dir, if there is one. A cache that is damaged or full is emptied and done without.
func compile(dir string) (pdfium.Pool, error) {
	const pageSize = 64 << 10
	cfg := backend.Config{
		Context:  api.WithCompilationWorkers(context.Background(), min(runtime.GOMAXPROCS(0), 4)),
		MaxTotal: -1, // Callers take turns already.
		FSConfig: wazy.NewFSConfig(),
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazy.NewRuntimeConfig().WithMemoryLimitPages(MaxMemory / pageSize).
			WithCoreFeatures(api.CoreFeaturesV2 | api.CoreFeatureExceptionHandling),
	}
	if dir == "" {
		return backend.Init(cfg)
	}
	if cache, err := wazy.NewCompilationCacheWithDir(dir); err == nil {
		cfg.RuntimeConfig = cfg.RuntimeConfig.WithCompilationCache(cache)
		if pool, err := backend.Init(cfg); err == nil {
			return pool, nil
		}
	}
	_ = os.RemoveAll(dir)
	return compile("")
}

type function interface {
	CallWithStack(ctx context.Context, stack []uint64) error
}

type memory interface {
	Size() uint32
	Read(offset, n uint32) ([]byte, bool)
}

// Instance is one PDFium with memory of its own, so that no file can touch another.
// After a call fails, the rest do nothing and return zero.
type Instance struct {
	// Context interrupts calls when it is done.
	Context context.Context
	// Err is the first failure.
	Err error

	worker    pdfium.Pdfium
	module    reflect.Value
	memory    memory
	functions map[string]function
	strings   map[string]int32
	calls     uint
	stack     [8]uint64
	results   int32 // room for what calls return through pointers
}

// Start returns a new Instance, which the caller must close.
func Start(ctx context.Context) (*Instance, error) {
	select {
	case <-compiled():
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if poolErr != nil {
		return nil, poolErr
	}
	worker, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, err
	}
	// The module's type is internal to go-pdfium, so only reflection can name its methods.
	module := reflect.ValueOf(worker.GetImplementation()).Elem().FieldByName("Module")
	in := &Instance{
		Context: ctx, worker: worker, module: module, functions: map[string]function{}, strings: map[string]int32{},
		memory: module.MethodByName("Memory").Call(nil)[0].Interface().(memory),
	}
	in.results = in.alloc(4 * len(Results{}))
	return in, nil
}

// Close frees all that the Instance holds.
func (in *Instance) Close() { _ = in.worker.Close() }

// Size returns how much memory the Instance has.
func (in *Instance) Size() int64 { return int64(in.memory.Size()) }

// Call calls a function whose arguments and result are integers or pointers. Float encodes a float.
func (in *Instance) Call(name string, args ...int32) int32 {
	// The runtime looks at the context only in calls that take long.
	if in.calls++; in.calls%1024 == 0 && in.Err == nil {
		in.Err = in.Context.Err()
	}
	if in.Err != nil {
		return 0
	}
	f, ok := in.functions[name]
	if !ok {
		f = in.module.MethodByName("ExportedFunction").Call([]reflect.Value{reflect.ValueOf(name)})[0].Interface().(function)
		in.functions[name] = f
	}
	for i, arg := range args {
		in.stack[i] = uint64(uint32(arg))
	}
	if in.Err = f.CallWithStack(in.Context, in.stack[:]); in.Err != nil {
		return 0
	}
	return int32(in.stack[0])
}

// Float returns f as an argument.
func Float(f float32) int32 { return int32(math.Float32bits(f)) }

// Results are what a call wrote through its pointers.
type Results [6]uint32

// Float returns result i as a float.
func (r Results) Float(i int) float64 { return float64(math.Float32frombits(r[i])) }

// Get calls a function of an object and n pointers, or one pointer to a struct, which returns whether it succeeded.
func (in *Instance) Get(name string, object int32, n int) (r Results, ok bool) {
	args := [1 + len(r)]int32{object}
	for i := range n {
		args[1+i] = in.results + 4*int32(i)
	}
	if in.Call(name, args[:1+n]...) == 0 {
		return r, false
	}
	b := in.view(in.results, 4*len(r))
	for i := range len(b) / 4 {
		r[i] = binary.LittleEndian.Uint32(b[4*i:])
	}
	return r, true
}

// Bytes calls a function that ends in a buffer and its size, and that returns the size that it needs.
func (in *Instance) Bytes(name string, args ...int32) []byte {
	return in.fetch(func(buffer, size int32) int32 { return in.Call(name, append(args, buffer, size)...) })
}

// Blob is Bytes for a function that gives the size through one more pointer.
func (in *Instance) Blob(name string, args ...int32) []byte {
	return in.fetch(func(buffer, size int32) int32 {
		if in.Call(name, append(args, buffer, size, in.results)...) == 0 {
			return 0
		}
		return int32(binary.LittleEndian.Uint32(in.view(in.results, 4)))
	})
}

func (in *Instance) fetch(call func(buffer, size int32) int32) []byte {
	size := call(0, 0)
	if size <= 0 {
		return nil
	}
	buffer := in.alloc(int(size))
	defer in.Call("free", buffer)
	if call(buffer, size) != size {
		return nil
	}
	return append([]byte(nil), in.view(buffer, int(size))...)
}

// Copy returns the address of a copy of b, which lasts until Close.
func (in *Instance) Copy(b []byte) int32 {
	at := in.alloc(len(b))
	copy(in.view(at, len(b)), b)
	return at
}

// String returns the address of s as a C string.
func (in *Instance) String(s string) int32 {
	if in.strings[s] == 0 {
		in.strings[s] = in.Copy([]byte(s + "\x00"))
	}
	return in.strings[s]
}

func (in *Instance) alloc(n int) int32 {
	at := in.Call("malloc", int32(n))
	if at == 0 && in.Err == nil {
		in.Err = ErrMemory
	}
	return at
}

func (in *Instance) view(at int32, n int) []byte {
	if in.Err != nil {
		return nil
	}
	b, _ := in.memory.Read(uint32(at), uint32(n))
	return b
}
