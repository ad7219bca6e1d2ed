package document_test

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

func noise(n int) string {
	b := make([]byte, n)
	must(rand.NewChaCha8([32]byte{}).Read(b))
	return string(b)
}

// rawZip returns a zip of one member whose header is taken on trust.
func rawZip(header zip.FileHeader, data string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	header.Name, header.CompressedSize64 = "a", uint64(len(data))
	must(must(w.CreateRaw(&header)).Write([]byte(data)))
	check(w.Close())
	return b.String()
}

func nest(times int, inner string, wrap func(string) string) string {
	for range times {
		inner = wrap(inner)
	}
	return inner
}

// Each bad file is incomplete by itself, and in an archive hides no attack that follows it.
func TestWhatIsNotReadIsIncomplete(t *testing.T) {
	docx, pdf, spaces := fixture(t, "harmless.docx"), fixture(t, "harmless.pdf"), strings.Repeat(" ", 12<<20)
	unlisted, _, _ := strings.Cut(zipOf("a", harmless), "PK\x01\x02")
	level := 0
	for name, c := range map[string]struct{ data, part, cause string }{
		"a picture":          {png, "", "pictures"},
		"only pictures":      {zipOf("a.png", png), "", "pictures"},
		"noise":              {noise(5000), "", "unknown format"},
		"a program":          {zipOf("a.so", "\x7fELF\x02\x01\x01"+strings.Repeat("\x00", 60)), "a.so", "program"},
		"a locked DOCX":      {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 500), "", "encrypted"},
		"RTF":                {`{\rtf1 \'c8\'e3}`, "", "RTF"},
		"RTF after a mark":   {"\uFEFF\r\n" + `{\rtf1 \'c8\'e3}`, "", "RTF"},
		"RTF as a thumbnail": {docxOf(paragraph(harmless), "thumbnail.bin", `{\rtf1 \'c8\'e3}`), "thumbnail.bin", "RTF"},
		"junk after a gzip":  {gzipOf(harmless) + "\x00\x00" + harmless, "", "damaged"},
		"a locked PDF":       {fixture(t, "encrypted.pdf"), "", "encrypted"},
		"a scan":             {fixture(t, "scan.pdf"), "", "no text layer"},
		"half a PDF":         {pdf[:len(pdf)/2], "", "cut short"},
		"a PDF with no end":  {pdf[:len(pdf)-20], "", "cut short"},
		"pages in a loop":    {pdfOf("<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 1/Kids[2 0 R]>>"), "page 1", "damaged"},
		"half a DOCX":        {docx[:len(docx)/2], "", "cut short"},
		"half a tar":         {tarOf("a", noise(9)+spaces[:2000])[:1500], "a", "cut short"},
		"half a gzip":        {gzipOf(harmless)[:40], "", "cut short"},
		"a locked member":    {rawZip(zip.FileHeader{Flags: 1}, noise(99)), "a", "encrypted"},
		"an unknown method":  {rawZip(zip.FileHeader{Method: 14}, noise(99)), "a", "method"},
		"a false size":       {rawZip(zip.FileHeader{UncompressedSize64: 5}, harmless), "a", "damaged"},
		"an unlisted member": {unlisted + zipOf("b", harmless), "", "does not list"},
		"a zip bomb":         {zipOf("a", spaces), "a", "200 times"},
		"a gzip bomb":        {gzipOf(strings.Repeat("\x00", 12<<20)), "", "200 times"},
		"endless gzip":       {nest(12, harmless, gzipOf), "", "10 containers"},
		"a directory bomb":   {"PK\x03\x04" + strings.Repeat("PK\x01\x02", 100_001), "", "50000 members"},
		"entities":           {docxOf("", "a.xml", `<!DOCTYPE a [<!ENTITY b "&c;&c;">]><a>&b;</a>`), "a.xml", "entities"},
		"deep XML":           {docxOf(strings.Repeat("<a>", 999)), "word/document.xml", "256 levels"},
		"broken XML":         {docxOf("<w:p>"), "word/document.xml", "damaged"},
		"a locked ODT":       {zipOf("content.xml", noise(999), "META-INF/manifest.xml", "<manifest><encryption-data/></manifest>"), "", "encrypted"},
		"uuencoding":         {"Content-Transfer-Encoding: x-uuencode\n\nbegin 644 a\n", "body", "transfer encoding"},
		"UTF-7":              {"Subject: Hi\nContent-Type: text/plain; charset=utf-7\n\n+BBgEMwQ9-", "body", "UTF-7"},
		"a locked mail":      {mailOf("Content-Type: application/pgp-encrypted\r\n\r\nVersion: 1"), "", "encrypted"},
		"endless multiparts": {nest(300, "\n", func(inner string) string {
			level++
			return fmt.Sprintf("Content-Type: multipart/mixed; boundary=%d\n\n--%[1]d\n%s\n--%[1]d--", level, inner)
		}), "", "256 levels"},
		"a string bomb": {zipOf("[Content_Types].xml", "<Types/>", "xl/s.xml", "<sst><si><t>"+strings.Repeat("12 ", 1<<18)+"</t></si></sst>",
			"xl/a.xml", "<worksheet>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 9999)+"</worksheet>"), "sheet", "unpacks to over"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := scan(t, c.data)
			if wantUnread(t, r, c.part, c.cause); r.Verdict != engine.Incomplete {
				t.Errorf("got %s", show(r))
			}
			if name != "a string bomb" { // It is slow under the race detector.
				wantBlock(t, scan(t, tarOf("bad", c.data, "next", attack)), "next")
			}
		})
	}
}

func TestABadPageHidesNoOther(t *testing.T) {
	// Each form draws the next one many times over.
	var forms []string
	for i := range 12 {
		forms = append(forms, streamOf(fmt.Sprintf("/Subtype/Form/BBox[0 0 1 1]/Resources<</XObject<</X %d 0 R>>>>", i+4), strings.Repeat("/X Do ", 9)))
	}
	var bomb bytes.Buffer
	w, zeros := must(zlib.NewWriterLevel(&bomb, zlib.BestSpeed)), make([]byte, 1<<20)
	for range 200 {
		must(w.Write(zeros))
	}
	check(w.Close())
	slow := []string{streamOf("/Subtype/Form/BBox[0 0 1 1]", strings.Repeat("0 g ", 1<<16))}
	for name, c := range map[string]struct {
		extra       []string
		page, cause string
	}{
		"forms": {forms, streamOf("", "/X Do"), "limit of"},
		"flate": {nil, streamOf("/Filter/FlateDecode", bomb.String()), "limit of"},
		"slow":  {slow, streamOf("", strings.Repeat("/X Do ", 50_000)), "4 seconds"},
	} {
		var pauses atomic.Int64
		r := scanAs(t, engine.Config{Name: name, Pause: func() { pauses.Add(1) }}, pagesOf(c.extra, c.page, pageOf(attack)))
		wantUnread(t, r, name+"/page 1", c.cause)
		wantBlock(t, r, name+"/page 2")
		if name == "slow" && pauses.Load() < 10 {
			t.Errorf("it paused %d times", pauses.Load())
		}
	}
}

func TestUnreadPartsLeaveRoomForAttacks(t *testing.T) {
	var members []string
	for i := range 200 {
		members = append(members, fmt.Sprint(i), noise(300))
	}
	r := scan(t, zipOf(append(members, "last", attack)...))
	if wantBlock(t, r, "last"); r.Omitted != 190 {
		t.Errorf("%d findings are omitted", r.Omitted)
	}
}

func TestMemoryIsReservedAndGivenBack(t *testing.T) {
	data := mailOf(attached("a.pdf", fixture(t, "harmless.pdf")), attached("b.gz", gzipOf(strings.Repeat(harmless, 20_000))))
	for _, limit := range []int64{1 << 30, 1 << 20, 0} {
		var held, most int64
		r := scanBothWays(t, engine.Config{Reserve: func(n int64) error {
			if held+n > limit {
				return errors.New("no room")
			}
			held += n
			most = max(most, held)
			return nil
		}}, data)
		if held != 0 {
			t.Errorf("%d bytes are still held", held)
		}
		if limit < 1<<30 {
			wantUnread(t, r, "", "no room")
		} else if wantClean(t, r); most < 4<<20 {
			t.Errorf("it reserved only %d bytes", most)
		}
	}
}

func TestADeadlineStopsTheReading(t *testing.T) {
	data := []byte(zipOf("a", attack, "b.pdf", fixture(t, "harmless.pdf"), "c", harmless))
	for pauses := range 8 {
		ctx, cancel := context.WithCancel(t.Context())
		r := engine.Scan(ctx, rules.Builtin(), engine.Config{Depth: engine.Fast, Pause: func() {
			if pauses--; pauses < 0 {
				cancel()
			}
		}}, data)
		cancel()
		if wantUnread(t, r, "", "stopped early"); r.BytesScanned != 0 {
			t.Errorf("it claims %d bytes", r.BytesScanned)
		}
	}
}

func TestAStreamHoldsOnlySoMuch(t *testing.T) {
	stream := engine.NewStream(t.Context(), rules.Builtin(), engine.Config{Depth: engine.Fast})
	must(stream.Write([]byte(tarOf("a", attack, "b", strings.Repeat(" ", document.HeadSize)))))
	if _, err := stream.Write(make([]byte, document.MaxSize)); err == nil {
		t.Error("it took more than the limit")
	}
	r := stream.Close()
	wantUnread(t, r, "", "128 MiB")
	wantBlock(t, r, "a")
}
