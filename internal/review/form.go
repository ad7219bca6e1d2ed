package review

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// form takes a post from the page that show renders. If submit is not to run, or fails, it shows that page again.
func (s *Site) form(show, submit handler) handler {
	return func(r *request) error {
		switch {
		case r.resumed:
			r.Refusal = problem{http.StatusOK, "You are logged in again. Nothing has been changed yet: check this page, and send it again."}
		case !same(r.PostForm.Get("csrf"), r.login.csrf()):
			r.Refusal = problem{http.StatusForbidden, "That form was from an earlier log-in, so nothing was changed. Check this page, and send it again."}
		case !r.PostForm.Has("cancel"):
			err := submit(r)
			if err == nil {
				return nil
			}
			if s.refuse(r, err); s.fillFrame(r) != nil { // Part of it may have taken effect.
				return r.Refusal
			}
		}
		return show(r)
	}
}

// readForm reads a posted form of at most limit bytes. A file in it stays in memory.
func (r *request) readForm(limit int64) error {
	if r.Method == http.MethodGet {
		return nil
	}
	r.Body = http.MaxBytesReader(r.w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(limit)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem{http.StatusRequestEntityTooLarge, "That is too much for a form. Scan large files with \"scanserver scan\"."}
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return errMalformed
	}
	return nil
}

// typed is a posted form, as a page that is shown again needs it.
type typed struct{ url.Values }

func (r *request) typed() typed { return typed{r.PostForm} }

// Text returns a field as it was typed: the browser added the returns.
func (t typed) Text(name string) string { return strings.ReplaceAll(t.Get(name), "\r\n", "\n") }

// List returns the words of all the fields of one name.
func (t typed) List(name string) []string { return strings.Fields(strings.Join(t.Values[name], " ")) }

// A field is a hidden input.
type field struct{ Name, Value string }

// Carry returns the fields but those named, for a page that stands between a form and its effect. It never carries a token.
func (t typed) Carry(but ...string) (fields []field) {
	for _, name := range slices.Sorted(maps.Keys(t.Values)) {
		for _, value := range t.Values[name] {
			if name != "token" && !slices.Contains(but, name) {
				fields = append(fields, field{name, value})
			}
		}
	}
	return fields
}

// confirmed reports whether the form has been through its question.
func (r *request) confirmed() bool { return r.PostForm.Has("confirmed") }
