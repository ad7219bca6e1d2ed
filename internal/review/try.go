package review

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// maxTry is how much pasted text is sure to fit in the form.
const maxTry = 1 << 20

// try scans pasted text, and stores nothing.
func (s *Site) try(r *request) error {
	page := struct {
		Text     string
		Config   engine.Config
		Kinds    []rules.Kind
		Formats  []engine.Format
		Evidence *evidence
	}{Formats: []engine.Format{engine.Auto, engine.Text, engine.Markdown, engine.HTML, engine.JSON}}
	for kind := range rules.Kind(rules.NumKinds) {
		page.Kinds = append(page.Kinds, kind)
	}
	if r.Method == http.MethodPost {
		cfg := &page.Config
		if cmp.Or(cfg.Kind.UnmarshalText([]byte(r.PostForm.Get("kind"))), cfg.Format.UnmarshalText([]byte(r.PostForm.Get("format")))) != nil {
			return errMalformed
		}
		page.Text = strings.ReplaceAll(r.PostForm.Get("text"), "\r\n", "\n") // As pasted: the browser added the returns.
		content := []byte(page.Text)
		page.Evidence = new(s.evidence(r, *cfg, content, s.host.Scan(r.Context(), *cfg, content), 0, 0))
	}
	return r.render(http.StatusOK, "try", "Try it", page)
}
