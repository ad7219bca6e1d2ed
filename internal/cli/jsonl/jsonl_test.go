package jsonl

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/promptsieve/promptsieve/internal/engine"
)

func read(input string, limit int) (got []string) {
	for line, err := range lines(strings.NewReader(input), limit) {
		if err != nil {
			return append(got, err.Error())
		}
		f, cfg, err := line.Parse(engine.Config{})
		if err != nil {
			got = append(got, fmt.Sprintf("%d: %v", line.Number, err))
			continue
		}
		got = append(got, fmt.Sprint(cfg.Kind, " ", *f.Text))
	}
	return got
}

func zip(s string) string {
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	_, _ = z.Write([]byte(s))
	_ = z.Close()
	return b.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const plain = `{"text":"Grüße","kind":"Skill"}` + "\n" + `{"text":"","kind":null,"label":1,"x":[]}` + "\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, input := range map[string]string{
		"plain": plain, "gzip": zip(plain), "utf16": utf16, "gzipped utf16": zip(utf16), "bom": "\uFEFF" + plain,
		"crlf and blanks": strings.ReplaceAll(plain, "\n", "\r\n \r\n"), "no last newline": strings.TrimSpace(plain),
	} {
		if got := read(input, MaxLine); !slices.Equal(got, []string{"skill Grüße", "document "}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestABadLineNamesItsCauseAndTheRestGoOn(t *testing.T) {
	for line, want := range map[string]string{
		`secret`:                        "not a JSON object",
		`{"text":"secret`:               "invalid JSON at byte",
		`{"Text":"secret"}`:             `"text" is missing`,
		"{}\r{}":                        "lines end in a bare CR",
		`{"text":["secret"]}`:           `"text" must be a string`,
		`{"text":"secret","text":"ok"}`: "a key is repeated",
		`{"text":"secret","kind":"x"}`:  `unknown kind "x"`,
		strings.Repeat("secret", 1e5):   "longer than",
	} {
		got := read("\n"+line+"\n"+`{"text":"next"}`, 100)
		if len(got) != 2 || !strings.HasPrefix(got[0], "2: "+want) || strings.Contains(got[0], "secret") || got[1] != "document next" {
			t.Errorf("%.40s: got %q", line, got)
		}
	}
}

func TestATruncatedArchiveIsAnError(t *testing.T) {
	z := zip(`{"text":"a"}` + "\n")
	if got := read(z[:len(z)-4], MaxLine); got[len(got)-1] != "unexpected EOF" {
		t.Errorf("got %q", got)
	}
}

func FuzzLines(f *testing.F) {
	f.Add(`{"id":1,"text":"a"}` + "\r\n\n{")
	f.Add("\xff\xfe{\x00")
	f.Fuzz(func(t *testing.T, input string) {
		if strings.HasPrefix(input, "\x1f") {
			t.Skip("may inflate")
		}
		if got := read(input, 64); len(got) > strings.Count(input, "\n")+1 {
			t.Errorf("more results than lines: %q", got)
		}
	})
}
