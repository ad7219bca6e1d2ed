// Package jsonl reads JSON Lines that each hold a text to scan, and answers a batch of them.
package jsonl

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the longest line read: a 16 MiB text with every byte escaped as \uXXXX, and room to spare.
const MaxLine = 128 << 20

const bufferSize = 256 << 10

// Line is one line of input that is not blank.
type Line struct {
	// Number counts from 1, blank lines included.
	Number  int
	data    []byte
	tooLong bool
}

// Lines yields the lines of r, which may be gzipped and may start with a UTF-8
// or UTF-16 byte-order mark. It yields each line as soon as it has been read,
// and ends at the first read error.
func Lines(r io.Reader) iter.Seq2[Line, error] { return lines(r, MaxLine) }

func lines(r io.Reader, limit int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in, err := open(r)
		for number := 1; err == nil; number++ {
			line := Line{Number: number}
			if err = line.read(in, limit); err != nil && !errors.Is(err, io.EOF) {
				break
			}
			// Files joined with cat keep their marks.
			line.data = bytes.TrimSpace(bytes.TrimPrefix(line.data, []byte("\uFEFF")))
			if (len(line.data) > 0 || line.tooLong) && !yield(line, nil) {
				return
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(Line{}, err)
		}
	}
}

func open(r io.Reader) (*bufio.Reader, error) {
	in := bufio.NewReaderSize(r, bufferSize)
	r = in
	if magic, err := in.Peek(2); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	} else if string(magic) == "\x1f\x8b" {
		if r, err = gzip.NewReader(in); err != nil {
			return nil, err
		}
	}
	return bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop))), nil
}

// read takes the next line from in. It drops a line past limit as it goes.
func (l *Line) read(in *bufio.Reader, limit int) error {
	for {
		part, err := in.ReadSlice('\n')
		if l.tooLong = l.tooLong || len(l.data)+len(part) > limit; l.tooLong {
			l.data = nil
		} else {
			l.data = append(l.data, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}
