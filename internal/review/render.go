package review

import (
	"bytes"
	"html/template"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/promptsieve/promptsieve/internal/text"
)

// templates are parsed on first use, so that commands that serve nothing do not pay for them.
var templates = sync.OnceValues(func() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"link":   link,
		"spell":  func(s string) string { return text.Spell([]byte(s)) },
		"reveal": func(s string) []segment { return reveal([]byte(s), 0, len(s), nil) },
		"score":  func(score float64) int { return int(math.Floor(score)) },
		"number": humanize.Comma,
		"size":   func(n int64) string { return humanize.IBytes(uint64(n)) },
		"ago":    humanize.Time,
		"utc":    func(t time.Time) string { return t.Format("2 Jan 2006, 15:04 UTC") },
		"plural": func(n int, noun string) string { return english.Plural(n, noun, "") },
		"gist":   newGist,
		"join":   strings.Join,
	}).ParseFS(files, "templates/*.html")
})

// A view is what every template is given.
type view struct {
	// Name is the template's.
	Name, Title string
	// Reviewer and CSRF are empty before the log-in.
	Reviewer, CSRF string
	Pending        int64
	// Done says what the last decision did.
	Done tally
	Page any
}

func (r *request) render(status int, name, title string, page any) error {
	v := view{Name: name, Title: title, Pending: r.pending, Done: readTally(r.URL.Query()), Page: page}
	if r.login.secret != "" {
		v.Reviewer, v.CSRF = r.login.admin.Name, r.login.csrf()
	}
	t, err := templates()
	if err != nil {
		return err
	}
	var b bytes.Buffer
	if err := t.ExecuteTemplate(&b, name+".html", v); err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.WriteHeader(status)
	_, _ = b.WriteTo(r.w) // Fails only once the browser has gone.
	return nil
}
