package review

import (
	"cmp"
	"io"
	"net/http"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// maxTry is the largest file that is sure to fit in the form.
const maxTry = 16 << 20

// A trial is the scan of some text, and what would come of it.
type trial struct {
	evidence
	// File is the name of the file that was scanned, if one was.
	File string
	// Source has the settings that the gate would apply.
	Source quarantine.Source
	// Offers are for the passages that can be allowed, and Concealed says that some cannot.
	Offers    []offer
	Concealed bool
}

func (s *Site) showTry(r *request) error { return s.renderTry(r, nil) }

func (s *Site) renderTry(r *request, t *trial) error {
	choice, err := s.sourceChoice(r, r.PostForm.Get("source"))
	if err != nil {
		return err
	}
	var kinds []rules.Kind
	for kind := range rules.Kind(rules.NumKinds) {
		kinds = append(kinds, kind)
	}
	return r.render("try", "Try it", struct {
		Kinds   []rules.Kind
		Formats []engine.Format
		Depths  []engine.Depth
		Source  sourceChoice
		Trial   *trial
	}{kinds, []engine.Format{engine.Auto, engine.Text, engine.Markdown, engine.HTML, engine.JSON}, []engine.Depth{engine.Full, engine.Fast}, choice, t})
}

// readTrial returns the form's file or, if it has none, its text.
func readTrial(r *request) (cfg engine.Config, content []byte, err error) {
	form := r.typed()
	cfg.Source, cfg.IncludePassages = strings.TrimSpace(form.Get("source")), true
	if cmp.Or(cfg.Kind.UnmarshalText([]byte(form.Get("kind"))), cfg.Format.UnmarshalText([]byte(form.Get("format"))), cfg.Depth.UnmarshalText([]byte(form.Get("depth")))) != nil {
		return cfg, nil, errMalformed
	}
	if file, header, err := r.FormFile("file"); err == nil {
		defer file.Close()
		cfg.Name = header.Filename
		content, err = io.ReadAll(file)
		return cfg, content, err
	}
	if form.Get("text") == "" {
		return cfg, nil, problem{http.StatusBadRequest, "Paste some text, or choose a file."}
	}
	return cfg, []byte(form.Text("text")), nil
}

// try scans a text or a file, and stores nothing.
func (s *Site) try(r *request) error {
	cfg, content, err := readTrial(r)
	if err != nil {
		return err
	}
	t := &trial{File: cfg.Name, Source: quarantine.Source{Mode: s.store.DefaultMode()}}
	if cfg.Source != "" {
		if t.Source, err = s.store.Source(r.Context(), cfg.Source); err != nil {
			return err
		}
	}
	result := s.host.Scan(r.Context(), cfg, content)
	t.evidence = s.evidence(r, cfg, content, result, atTheWorst)
	for _, p := range quarantine.Holding(quarantine.Passages(result)) {
		if !p.Allowable {
			t.Concealed = t.Concealed || p.Rule != engine.ScannerError
			continue
		}
		o, err := s.newOffer(r, p, cfg.Source)
		if err != nil {
			return err
		}
		o.Source = cfg.Source // Without one, only an allowance for everywhere would change this verdict.
		t.Offers = append(t.Offers, o)
	}
	return s.renderTry(r, t)
}
