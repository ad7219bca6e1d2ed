//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"mime/quotedprintable"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/document/documenttest"
	"github.com/promptsieve/promptsieve/sieve"
)

// inProcess scans with the public package, which is the engine and no more. If wrap is set, it makes a document of each text first.
func inProcess(wrap func(text []byte) string) func(context.Context, cell) (time.Duration, error) {
	return func(ctx context.Context, c cell) (time.Duration, error) {
		scanner, inputs := sieve.New(), slices.Clone(c.texts)
		for i := 0; wrap != nil && i < len(inputs); i++ {
			inputs[i] = []byte(wrap(inputs[i]))
		}
		return repeat(c, func(i int) error {
			if scanner.Scan(ctx, inputs[i], sieve.Options{Depth: c.depth}).Verdict == sieve.Incomplete {
				warnIncomplete(c.files[i])
			}
			return ctx.Err()
		})
	}
}

func warnIncomplete(what string) {
	fmt.Fprintf(os.Stderr, "warning: the scan of %s was incomplete, which flatters its speed\n", what)
}

// scanPDF has only ASCII in its font. It leaves out the other words, and makes good their bytes from the start of the text.
func scanPDF(ctx context.Context, c cell) (time.Duration, error) {
	var all, kept int
	c.texts = slices.Clone(c.texts)
	for i, text := range c.texts {
		ascii := append(foreignWord.ReplaceAll(text, nil), ' ')
		c.texts[i], all, kept = bytes.Repeat(ascii, len(text)/len(ascii)+1)[:len(text)], all+len(text), kept+len(ascii)
	}
	if kept < all/2 {
		return 0, errNoRow
	}
	return inProcess(asPDF)(ctx, c)
}

var foreignWord = regexp.MustCompile(`\S*[^\x00-~]\S*`)

// asPDF sets the words in lines of about 90 bytes.
func asPDF(text []byte) string {
	lines := []string{"Text:"}
	for word := range bytes.FieldsSeq(text) {
		if last := &lines[len(lines)-1]; len(*last)+len(word) > 90 {
			lines = append(lines, string(word))
		} else {
			*last += " " + string(word)
		}
	}
	var pages []string
	for page := range slices.Chunk(lines, 50) {
		pages = append(pages, documenttest.Page(page...))
	}
	return documenttest.Pages(nil, pages...)
}

func asDOCX(text []byte) string {
	var body strings.Builder
	for line := range bytes.SplitSeq(text, []byte("\n")) {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, line) // It is written to memory.
		body.WriteString(documenttest.Paragraph(escaped.String()))
	}
	return documenttest.DOCX(body.String())
}

func asMail(text []byte) string {
	var mail strings.Builder
	mail.WriteString("From: ann@example.com\r\nTo: bob@example.com\r\nSubject: Notes\r\nMIME-Version: 1.0\r\n" +
		"Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n")
	body := quotedprintable.NewWriter(&mail)
	_, _ = body.Write(text) // It is written to memory.
	_ = body.Close()
	return mail.String()
}
