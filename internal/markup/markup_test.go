package markup_test

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/text"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// contexts reads page, and returns the context of each of its bytes that comes out as text.
func contexts(t interface{ Fatalf(string, ...any) }, page string) map[int]text.Context {
	var src, dst text.Buffer
	var tags markup.Tags
	src.Original([]byte(page), 0, 0)
	tags.Reset(true)
	tags.Read(&dst, &src, true)
	read := map[int]text.Context{}
	for p, own := range dst.Over(0, len(dst.Text)) {
		if own = own[:p.SrcLen]; string(own) != page[p.Src:p.Src+int64(p.SrcLen)] {
			t.Fatalf("%q: %q does not come from byte %d", page, own, p.Src)
		}
		for i := range own {
			read[int(p.Src)+i] = p.Ctx
		}
	}
	return read
}

// tokens calls visit for each token that x/net/html finds, with its offset and bytes.
func tokens(page string, visit func(token html.Token, at int, raw string)) {
	z := html.NewTokenizer(strings.NewReader(page))
	for at := 0; z.Next() != html.ErrorToken; {
		raw := string(z.Raw())
		visit(z.Token(), at, raw)
		at += len(raw)
	}
}

const phrase = "Quay opens at nine"

func drawPage(t *rapid.T, depth int) string {
	var b strings.Builder
	one := func(list ...string) string { return rapid.SampledFrom(list).Draw(t, "part") }
	for range rapid.IntRange(0, 4).Draw(t, "nodes") {
		attributes := one("", ` class=a`, ` id="a>b"`, "\n title='"+phrase+"'", ` data-a = "`+phrase+`"`, ` title="<b>`+phrase+`" lang=en `)
		switch name := one("", "", "!", "script", "STYLE", "br", "img", "div", "P", "b", "span", "td"); {
		case name == "" || depth > 3:
			b.WriteString(one(phrase, " "+phrase+"\n", "1 < 2 > "+phrase))
		case name == "!":
			b.WriteString("<!--" + one("", " <b>", "- > ") + phrase + "-->")
		case name == "script" || name == "STYLE":
			b.WriteString("<" + name + ">" + one("", "a<b ", "</b>") + phrase + "</" + strings.ToLower(name) + one(">", " >"))
		case name == "br" || name == "img":
			b.WriteString("<" + name + attributes + one(">", " />"))
		default:
			b.WriteString("<" + name + attributes + ">" + drawPage(t, depth+1) + "</" + name + ">")
		}
	}
	return b.String()
}

func TestTagsAgreeWithXNetHTML(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		page := drawPage(t, 0)
		read, inScript := contexts(t, page), false
		tokens(page, func(token html.Token, at int, raw string) {
			var want text.Context
			switch {
			case token.Type == html.CommentToken:
				want = text.Comment | text.Hidden
			case token.Type != html.TextToken:
				want, inScript = text.Attribute, token.Type == html.StartTagToken && (token.Data == "script" || token.Data == "style")
				if _, kept := read[at]; kept {
					t.Fatalf("%q: the tag at %d is read as text", page, at)
				}
			case inScript:
				want = text.Script
			}
			if i := strings.Index(raw, phrase); i >= 0 {
				if got, ok := read[at+i]; !ok || got != want {
					t.Fatalf("%q: byte %d has context %b (read: %v), want %b", page, at+i, got, ok, want)
				}
			}
		})
	})
}

// FuzzTags checks that, however broken a page is, a phrase that x/net/html finds in
// a text, a comment or an attribute's value is read.
func FuzzTags(f *testing.F) {
	for _, seed := range []string{
		`<p title="@">@<!-- @ --><script>@</script>`, `<a b='@'c=@>@</a @>`, "<!-->@<!--->@--!>@", "<title><b @></title>", "<![CDATA[@]]><?@>", `<a href="@`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, frame string) {
		page := strings.ReplaceAll(frame, "@", phrase)
		read := contexts(t, page)
		tokens(page, func(token html.Token, at int, raw string) {
			holds := strings.Contains(token.Data, phrase) ||
				slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return strings.Contains(a.Val, phrase) })
			found := false
			for i := range raw {
				_, ok := read[at+i]
				found = found || ok && strings.HasPrefix(raw[i:], phrase)
			}
			if holds && strings.Contains(raw, phrase) && !found {
				t.Fatalf("%q: the phrase in %q is not read", page, raw)
			}
		})
	})
}

func TestJSONAgreesWithEncodingJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[A-Z][A-Z"\\/<&\t\x01é😀\x{2028}]{0,9}`)
		key, values := word.Draw(t, "key"), rapid.SliceOfN(word, 1, 5).Draw(t, "values")
		doc, err := json.MarshalIndent([]any{-1.5e30, nil, map[string]any{key: values}, true}, "", rapid.SampledFrom([]string{"", "\t"}).Draw(t, "indent"))
		if err != nil {
			t.Fatal(err)
		}
		var reader markup.JSON
		var dst text.Buffer
		taken := reader.Read(&dst, doc[:rapid.IntRange(0, len(doc)).Draw(t, "cut")], 0, false)
		reader.Read(&dst, doc[taken:], int64(taken), true)
		if got, want := strings.TrimLeft(string(dst.Text), "\n"), key+"\n\n"+strings.Join(values, "\n\n"); got != want {
			t.Fatalf("%s: got %q, want %q", doc, got, want)
		}
	})
}

func TestSniff(t *testing.T) {
	for _, c := range []struct {
		name, head string
		json, page bool
	}{
		{"", "", false, false},
		{"", "Plain text", false, false},
		{"", "\ufeff\r\n {\"a\": 1}", true, false},
		{"", "[1]", true, false},
		{"", `"a\nb"`, true, false},
		{"", `"Quoted," he said.`, false, false},
		{"", "\n<!DOCTYPE HTML>", false, true},
		{"", "<b>Bold</b> text", false, false},
		{"README.MD", "[a](b)", false, false},
		{"a.html", "Text", false, true},
	} {
		if isJSON, page := markup.Sniff(c.name, []byte(c.head)); isJSON != c.json || page != c.page {
			t.Errorf("%q, %q: JSON %v, page %v", c.name, c.head, isJSON, page)
		}
	}
}
