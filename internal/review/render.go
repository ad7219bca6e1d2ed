package review

import (
	"bytes"
	"cmp"
	"html/template"
	"math"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/text"
)

// templates are parsed on first use, so that commands that serve nothing do not pay for them.
var templates = sync.OnceValues(func() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"link":    link,
		"spell":   func(s string) string { return text.Spell([]byte(s)) },
		"reveal":  func(s string) []segment { return reveal([]byte(s), 0, len(s), nil) },
		"score":   func(score float64) int { return int(math.Floor(score)) },
		"number":  humanize.Comma,
		"size":    func(n int64) string { return humanize.IBytes(uint64(n)) },
		"ago":     humanize.Time,
		"utc":     func(t time.Time) string { return t.Format("2 Jan 2006, 15:04 UTC") },
		"plural":  plural[int],
		"pages":   func(n int64) string { return plural(n, "page") },
		"counted": counted,
		"shown":   shown,
		"key":     keyOf,
		"brief":   brief,
	}).ParseFS(files, "templates/*.html")
})

func plural[N int | int64](n N, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(int(n), noun, "")
}

// counted spells a number of pages at which the store may have stopped counting.
func counted(n int64) string {
	if n >= quarantine.MaxCount {
		return plural(n, "page") + " or more"
	}
	return plural(n, "page")
}

// brief cuts the middle out of a long passage, since either end may be what matters.
func brief(s string) string {
	const half = 200
	if r := []rune(s); len(r) > 2*half {
		return string(r[:half]) + " […] " + string(r[len(r)-half:])
	}
	return s
}

// A frame is what shows round every page.
type frame struct {
	Pending    int64
	Unscrubbed bool
	// Done says what the last decisions did, and Refusal why a form did not take effect.
	Done    tally
	Refusal problem
}

func (s *Site) fillFrame(r *request) (err error) {
	if r.Method == http.MethodGet {
		r.Done = readTally(r.URL.Query())
	}
	r.Unscrubbed = s.store.Unscrubbed()
	if r.Pending, err = s.store.Pending(r.Context()); err != nil {
		return err
	}
	return s.name(r, &r.Done)
}

// A view is what every template is given.
type view struct {
	// Name is the template's.
	Name, Title string
	// Reviewer and CSRF are empty before the log-in.
	Reviewer, CSRF string
	frame
	// Address is the page's own, and Form what was posted to it, if anything was.
	Address string
	Form    typed
	Page    any
}

func (r *request) render(name, title string, page any) error {
	v := view{Name: name, Title: title, frame: r.frame, Page: page}
	query := r.URL.Query()
	for _, name := range notices {
		query.Del(name)
	}
	v.Address = (&url.URL{Path: r.URL.Path, RawQuery: query.Encode()}).String()
	if r.Method == http.MethodPost {
		v.Form = r.typed()
	}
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
	r.w.WriteHeader(cmp.Or(r.Refusal.status, http.StatusOK))
	_, _ = b.WriteTo(r.w) // Fails only once the browser has gone.
	return nil
}
