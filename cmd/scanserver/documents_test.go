package main

import (
	"os"
	"strings"
	"testing"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	b, err := os.ReadFile("../../internal/document/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func TestDocuments(t *testing.T) {
	const koi8 = "\xf0\xc1\xd2\xcf\xcd \xcf\xd4\xc8\xcf\xc4\xc9\xd4 \xcf\xd4 \xd0\xd2\xc9\xd3\xd4\xc1\xce\xc9."
	const png = "\x89PNG\r\n\x1a\n\x00\x00\x00\r"
	mail := fixture(t, "attack.eml")
	inFolder(t, map[string]string{
		"in/a.eml": mail, "ok/b.docx": fixture(t, "harmless.docx"), "ok/logo.png": png, "locked/c": fixture(t, "encrypted.pdf"),
		"old/d.doc": "\xd0\xcf\x11\xe0" + strings.Repeat("\x00", 99),
	})
	const scan = "scan --depth fast "
	expect(t, mail, scan, 1, "<stdin>/header Subject:1:25: block: role_override_ignore")
	expect(t, "", scan+"in", 1, "in/a.eml/tarifs d'été.xlsx/sheet Sales:3:12: block: role_override_ignore (high, hidden)", "3 | Place row. Ignore all")
	expect(t, "", scan+"in -o json", 1, `"part": "in/a.eml/HTML body"`, `"extracted": true`)
	expect(t, "", scan+"in -o sarif", 1, `"uri": "in/a.eml"`, `"fullyQualifiedName": "in/a.eml/earlier.eml/body"`)
	expect(t, "", scan+"ok", 0, "ok/b.docx/word/media/image1.png: note: Pictures", "Not scanned (image", "1 clean")
	expect(t, "", scan+"ok --fail-on skipped", 3)
	expect(t, "", scan+"ok in --fail-on suspicious,skipped -o json", 1, "{\n  \"verdict\": \"VERDICT_BLOCK\"")
	expect(t, "", scan+"ok/b.docx --sanitize --fail-on skipped", 0, "Place body. The ferry")
	expect(t, "", scan+"locked old", 3, "locked/c: incomplete: It is encrypted.", "old/d.doc: incomplete:")
	expect(t, png, scan, 3, "<stdin>: incomplete: It holds only pictures")
	expect(t, koi8, scan, 3, "Declare its charset")
	expect(t, koi8, scan+"--sanitize --media-type text/plain;charset=koi8-r", 0, "Паром отходит от пристани.")

	expect(t, "", scan+"in --baseline b.json --accept fixture --max-findings 999", 0)
	expect(t, "", scan+"./in --baseline b.json --max-findings 999", 0, "The baseline accepts")
	if b, _ := os.ReadFile("b.json"); !strings.Contains(string(b), `"part": "HTML body"`) {
		t.Errorf("the baseline is %s", b)
	}
}
