// Package documenttest builds bare zip, Word and PDF files for tests and benchmarks.
package documenttest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// Zip takes names and contents in turn.
func Zip(members ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for m := range slices.Chunk(members, 2) {
		member, err := w.Create(m[0])
		if err != nil {
			panic(err)
		}
		_, _ = member.Write([]byte(m[1])) // It is written to memory.
	}
	_ = w.Close()
	return b.String()
}

// DOCX returns a Word file with this body, and more members.
func DOCX(body string, members ...string) string {
	return Zip(append([]string{"[Content_Types].xml", "<Types/>", "word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}, members...)...)
}

// Paragraph returns a paragraph of a Word file. Its text is XML.
func Paragraph(text string) string { return "<w:p><w:r><w:t>" + text + "</w:t></w:r></w:p>" }

// PDF returns a PDF of these objects, numbered from 1. The first is its catalog.
func PDF(objects ...string) string {
	var b, table strings.Builder
	b.WriteString("%PDF-1.7\n")
	for i, object := range objects {
		fmt.Fprintf(&table, "%010d 00000 n \n", b.Len())
		fmt.Fprintf(&b, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	n := len(objects) + 1
	fmt.Fprintf(&b, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", n, &table, n, b.Len())
	return b.String()
}

// Stream returns a PDF stream with these further entries in its dictionary.
func Stream(entries, data string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// Pages returns a PDF whose pages have these content streams. The extra objects are numbered from 3,
// and the first of them is the XObject X.
func Pages(extra []string, contents ...string) string {
	objects := append([]string{"<</Type/Catalog/Pages 2 0 R>>", ""}, extra...)
	var kids strings.Builder
	for _, content := range contents {
		fmt.Fprintf(&kids, "%d 0 R ", len(objects)+1)
		objects = append(objects, fmt.Sprintf("<</Type/Page/Parent 2 0 R/Contents %d 0 R>>", len(objects)+2), content)
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 600 800]"+
		"/Resources<</XObject<</X 3 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>", len(contents), &kids)
	return PDF(objects...)
}

// Lines returns operators that show lines of text. They are in hexadecimal, so only a PDF reader can find them.
func Lines(texts ...string) string {
	var b strings.Builder
	for _, text := range texts {
		fmt.Fprintf(&b, "<%x>Tj T* ", text)
	}
	return "BT/F 10 Tf 14 TL 40 760 Td " + b.String() + "ET"
}

// Page returns the content stream of a page, which has room for 50 lines.
func Page(texts ...string) string { return Stream("", Lines(texts...)) }
