package document_test

import (
	"archive/zip"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/text"
)

// readSoundly fails if reading data faults, or gives a part that breaks its contract.
func readSoundly(t *testing.T, mediaType, data string) {
	var held int64
	paths := map[string]bool{}
	opts := document.Options{Reserve: func(n int64) error { held += n; return nil }}
	err := document.Read(t.Context(), document.Source{MediaType: mediaType}, opts, []byte(data), func(p document.Part) {
		if strings.Contains(p.Cause, "internal error") || !utf8.ValidString(p.Path) || strings.ContainsAny(p.Path, "\n\x1b") || p.Text != nil && paths[p.Path] {
			t.Fatalf("part %q: %s", p.Path, p.Cause)
		}
		paths[p.Path] = paths[p.Path] || p.Text != nil
		at := 0
		for _, h := range p.Hidden {
			if h.Start < at || h.End < h.Start || h.End > len(p.Text) {
				t.Fatalf("%v are not stretches of %s", p.Hidden, text.Snippet(p.Text))
			}
			at = h.End
		}
		if p.Encoded != nil {
			end := int64(len(p.Text))
			if p.Encoded.FromText([]*int64{&end}); !utf8.Valid(p.Text) || end > int64(len(p.Encoded.Bytes)) {
				t.Fatalf("%q ends at %d", p.Text, end)
			}
		}
	})
	if err != nil || held != 0 {
		t.Fatalf("%d bytes are held, and the error is %v", held, err)
	}
}

func fuzz(f *testing.F, file func(string) string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) { readSoundly(t, "", file(data)) })
}

func asIs(data string) string { return data }

func FuzzArchive(f *testing.F) {
	fuzz(f, asIs, zipOf("a/", "", "a/SKILL.md", attack, "b.png", png), tarOf("a", attack), gzipOf(tarOf("a", attack)), "BZh91AY&SY", png)
}

func FuzzMail(f *testing.F) {
	fuzz(f, asIs, mailOf(attached("a", attack), "Content-Transfer-Encoding: quoted-printable\r\n\r\na=\r\n=C3=A9=", "Content-Type: message/rfc822\r\n\r\n"+mailOf("")),
		"12 \n"+multipart+"--a\n"+attached("a.pdf", png+">>stream\n")+"\n--a--\n", mailOf(attached("a.docx", png+docxOf(""))),
		"From a\nSubject: =?gbk?b?uvbC1A==?=\n\nHello.\n\nFrom b\nContent-Type: text/plain; charset=koi8-r; delsp=yes\n\n\xe9 \n")
}

func FuzzCalendar(f *testing.F) {
	fuzz(f, func(s string) string { return "BEGIN:VCARD\n" + s }, "A:b\\n\n c\nB;CHARSET=gbk;QUOTED-PRINTABLE:=BA=\n=F6\nC;ENCODING=b:aGk=\nD:data:;base64,aGk=")
}

func FuzzCharset(f *testing.F) {
	f.Add("", "\xff\xfea\x00\x3d\xd8\x00\xde\x3d\xd8b")
	f.Add("; charset=iso-2022-jp", "\x1b$B$3$l\x1b(B")
	f.Add("text/html", "<meta charset=gbk>\xba\xf6\xc2")
	f.Fuzz(readSoundly)
}

// The members are fuzzed before they are packed, or every change would fail a checksum.
func fuzzOffice(f *testing.F, name string, vary ...string) {
	data := fixture(f, name)
	var members, seeds []string
	for _, entry := range must(zip.NewReader(strings.NewReader(data), int64(len(data)))).File {
		content := string(must(io.ReadAll(must(entry.Open()))))
		for _, word := range vary {
			if strings.HasSuffix(entry.Name, word) && len(content) < 32<<10 {
				seeds = append(seeds, content)
			}
		}
		if len(content) < 3<<10 || entry.Name == "content.xml" {
			members = append(members, entry.Name, content)
		}
	}
	fuzz(f, func(s string) string {
		return zipOf(append([]string{"[Content_Types].xml", "", "xl/varied.xml", s}, members...)...)
	}, seeds...)
}

func FuzzWord(f *testing.F) { fuzzOffice(f, "attack.docx", "document.xml", "comments.xml") }
func FuzzSheet(f *testing.F) {
	fuzzOffice(f, "attack.xlsx", "sheet1.xml", "styles.xml", "Strings.xml", "workbook.xml")
}
func FuzzSlides(f *testing.F) {
	fuzzOffice(f, "attack.pptx", "slide1.xml", "presentation.xml", "Master1.xml")
}

func FuzzOpenDocument(f *testing.F) {
	fuzzOffice(f, "attack-libreoffice.ods", "content.xml", "styles.xml")
}

func FuzzFlatOffice(f *testing.F) {
	const openDocument = `<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"><body><changed-region id="a"><deletion/></changed-region>` +
		`<p>a<change-start change-id="a"/>b<change-end change-id="a"/><binary-data>aGk=</binary-data></p></body></office:document>`
	fuzz(f, asIs, openDocument, flatPackage("<pkg:xmlData>"+paragraph(attack)+"</pkg:xmlData>", "<pkg:binaryData>aGk=</pkg:binaryData>"))
}

// PDFium has fuzzers of its own. This is for what is made of its answers, and for the reader of strings.
func FuzzPDF(f *testing.F) {
	f.Add(lines("Ig-", "nore", "3")+" 1 g 0 0 600 800 re f /X Do", lines("3", "a"), `<</A(a\051\n\7 (b) long enough to keep)/B<FEFF 0041>/Type/ObjStm>>`)
	f.Fuzz(func(t *testing.T, first, second, object string) {
		readSoundly(t, "", pagesOf([]string{object}, streamOf("", first), streamOf("", second)))
	})
}
