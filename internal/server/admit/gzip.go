package admit

import (
	"io"
	"runtime"

	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/encoding/gzip"
)

// grpc-go unpacks a message before a server sees it, and cannot be stopped. A megabyte of gzip holds
// a gigabyte, so only one message for each processor is unpacked past SmallBytes at a time.
func init() {
	encoding.RegisterCompressor(fewAtOnce{encoding.GetCompressor(gzip.Name), make(chan struct{}, runtime.GOMAXPROCS(0))})
}

type fewAtOnce struct {
	encoding.Compressor
	places chan struct{}
}

func (c fewAtOnce) Decompress(packed io.Reader) (io.Reader, error) {
	r, err := c.Compressor.Decompress(packed)
	return &unpacking{r: r, places: c.places}, err
}

type unpacking struct {
	r      io.Reader
	n      int
	places chan struct{}
}

func (u *unpacking) Read(p []byte) (int, error) {
	n, err := u.r.Read(p)
	if u.n <= SmallBytes && u.n+n > SmallBytes {
		u.places <- struct{}{}
	}
	u.n += n
	return n, err
}

// Close is called exactly once, as encoding.Compressor promises.
func (u *unpacking) Close() error {
	if u.n > SmallBytes {
		<-u.places
	}
	if c, ok := u.r.(io.Closer); ok {
		return c.Close()
	}
	return nil
}
