package document

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// readMember reads a file of an archive as it would be read once unpacked.
func (r *reader) readMember(m file) {
	if named := Named("/"+m.Name, m.data); named.Kind != 0 {
		m.Source = named
	}
	r.read(m)
}

func isZip(head []byte) bool { return hasPrefix(head, "PK\x03\x04", "PK\x05\x06") }

func (r *reader) readZip(f file) {
	// The directory is parsed whole, into about ten times its size.
	entries := bytes.Count(f.data, []byte("PK\x01\x02"))
	if entries > 2*maxMembers {
		r.refuse(f, causeMembers)
		return
	}
	if !r.hold(entries * 512) {
		return
	}
	archive, err := zip.NewReader(bytes.NewReader(f.data), int64(len(f.data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		r.refuse(f, damaged("a zip archive or an office file"))
		return
	}
	if isOffice(archive) {
		r.readOffice(f, archive)
	} else {
		names := r.newBuilder(f, "names", Metadata)
		for _, entry := range archive.File {
			if !r.admit(f) {
				break
			}
			names.line([]byte(entry.Name), false)
			held := r.held
			r.readMember(r.unzip(f, entry))
			r.release(held)
		}
		names.flush()
	}
	r.readBetween(f, archive)
}

// unzip returns as much of a member as can be had, and reports the rest.
func (r *reader) unzip(f file, entry *zip.File) file {
	m := r.child(f, entry.Name)
	packed := int(min(entry.CompressedSize64, uint64(len(f.data))))
	limit, cause := r.room(packed)
	switch in, err := entry.Open(); {
	case entry.Flags&1 != 0:
		cause = causeEncrypted
	case errors.Is(err, zip.ErrAlgorithm):
		cause = "It is packed by a method other than deflate, which is not read."
	case err != nil:
		cause = damaged("a member of a zip archive")
	case entry.UncompressedSize64 <= uint64(limit):
		defer in.Close()
		m.data, cause = r.unpack(in, packed, int(entry.UncompressedSize64), "a member of a zip archive")
	}
	if cause != "" {
		r.unread(m.path, cause)
	}
	return m
}

// readBetween reads what lies outside the members of a zip: comments, and anything smuggled in.
func (r *reader) readBetween(f file, archive *zip.Reader) {
	members := []Range{{len(f.data), len(f.data)}}
	for _, entry := range archive.File {
		if at, err := entry.DataOffset(); err == nil && at <= int64(len(f.data)) {
			members = append(members, Range{int(at), int(at) + int(min(entry.CompressedSize64, uint64(len(f.data))-uint64(at)))})
		}
	}
	slices.SortFunc(members, func(a, b Range) int { return cmp.Compare(a.Start, b.Start) })
	var between [][]byte
	from, headers := 0, 0
	for _, m := range members {
		if from < m.Start {
			between = append(between, f.data[from:m.Start])
			headers += bytes.Count(f.data[from:m.Start], []byte("PK\x03\x04"))
		}
		from = max(from, m.End)
	}
	// A program that reads the archive as a stream would find these.
	if headers > len(archive.File) {
		r.unread(f.path, "It holds members that its directory does not list.")
	}
	r.raw(f, between...)
}

func isTar(head []byte) bool {
	return len(head) >= 512 && hasPrefix(head[257:], "ustar\x00", "ustar  \x00")
}

func (r *reader) readTar(f file) {
	in := bytes.NewReader(f.data)
	offset := func() int { return len(f.data) - in.Len() }
	names := r.newBuilder(f, "names", Metadata)
	var between [][]byte
	from := 0
	// Archives that were joined go on after the blocks that end one.
	for archive := tar.NewReader(in); r.admit(f); {
		header, err := archive.Next()
		if rest := bytes.TrimLeft(f.data[offset():], "\x00"); errors.Is(err, io.EOF) && len(rest) > 0 {
			_, _ = in.Seek(int64(len(f.data)-len(rest)), io.SeekStart)
			archive = tar.NewReader(in)
			continue
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			if !errors.Is(err, io.EOF) {
				r.unread(f.path, damaged("a tar archive"))
			}
			break
		}
		names.line([]byte(header.Name), false)
		between = append(between, f.data[from:offset()])
		held, m := r.held, r.child(f, header.Name)
		var cause string
		// A sparse member can be far larger than the archive.
		if m.data, cause = r.unpack(archive, in.Len(), int(min(header.Size, int64(in.Len()))), "a member of a tar archive"); cause != "" {
			r.unread(m.path, cause)
		}
		r.bytes += min(len(m.data), offset()-from) // It was counted when the archive was.
		from = offset()
		r.readMember(m)
		r.release(held)
	}
	names.flush()
	r.raw(f, append(between, f.data[from:])...)
}

func (r *reader) readGzip(f file) {
	packed := bytes.NewReader(f.data)
	in, err := gzip.NewReader(packed)
	if err != nil {
		r.refuse(f, damaged("gzip"))
		return
	}
	members := &gzipMembers{Reader: in, data: f.data, packed: packed}
	r.readCompressed(f, members, "gzip")
	r.raw(f, members.labels)
}

// gzipMembers reads joined members as one, as gzip.Reader does. But it keeps
// all their names and comments, and allows for the zeros with which tar fills a last block.
type gzipMembers struct {
	*gzip.Reader
	data, labels []byte
	packed       *bytes.Reader
	begun        bool
}

func (g *gzipMembers) Read(p []byte) (int, error) {
	if !g.begun {
		g.Multistream(false)
		g.labels, g.begun = fmt.Appendf(g.labels, "%s\x00%s\x00%s\x00", g.Name, g.Comment, g.Extra), true
	}
	n, err := g.Reader.Read(p)
	if errors.Is(err, io.EOF) && len(bytes.TrimLeft(g.data[len(g.data)-g.packed.Len():], "\x00")) > 0 {
		err, g.begun = g.Reset(g.packed), false
	}
	return n, err
}

func (r *reader) readBzip2(f file) {
	r.readCompressed(f, bzip2.NewReader(bytes.NewReader(f.data)), "bzip2")
}

// readCompressed reads the one file in f, which is named as gunzip would name it.
func (r *reader) readCompressed(f file, in io.Reader, format string) {
	name := f.Name
	if slices.Contains([]string{".gz", ".bz2"}, extension(name)) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	m := file{Source: Source{name, f.MediaType, f.Kind}, path: f.path, depth: f.depth + 1}
	var cause string
	if m.data, cause = r.unpack(in, len(f.data), 4*len(f.data), format); cause != "" {
		r.refuse(f, cause)
	}
	// Spans in a text index what was unpacked, so it needs a path. The parts of a container have their own.
	if format := Sniff(m.Source, m.data); format.Class != Container || format.claimed || format.pdf && utf8.Valid(m.data) || charsetOf(m.MediaType, m.data, false) != nil {
		m.path = r.pathIn(f, "unpacked")
	}
	if cause == "" || Sniff(m.Source, m.data).Class != Binary {
		r.readMember(m)
	}
}
