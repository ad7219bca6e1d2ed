package quarantine

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// A Mode says what the gate does with a source's pages.
type Mode string

// The modes.
const (
	// On holds blocked pages and refuses incomplete ones.
	On Mode = "on"
	// Shadow records and counts what On would refuse, and admits it unless it was purged.
	Shadow Mode = "shadow"
	// Off admits every page unscanned.
	Off Mode = "off"
)

// UnmarshalText reads a mode's name, in any letter case.
func (m *Mode) UnmarshalText(b []byte) error {
	*m = Mode(strings.ToLower(strings.TrimSpace(string(b))))
	return m.check()
}

func (m Mode) check() error {
	if m != On && m != Shadow && m != Off {
		return &FieldError{"mode", fmt.Sprintf("unknown mode %.40q: use on, shadow or off", string(m))}
	}
	return nil
}

// A Source is the settings of one crawl or site.
type Source struct {
	Name string
	// Mode is the mode that applies, and OwnMode the source's own, or empty.
	Mode, OwnMode Mode
	// AutoPurge has mode On purge a newly blocked page without a review.
	AutoPurge bool
}

func (s *Store) source(name string, own Mode, autoPurge bool) Source {
	return Source{Name: name, Mode: cmp.Or(own, s.mode), OwnMode: own, AutoPurge: autoPurge}
}

// DefaultMode returns the mode of the sources that have none of their own.
func (s *Store) DefaultMode() Mode { return s.mode }

// Source returns a source's settings. One that was never seen has the defaults.
func (s *Store) Source(ctx context.Context, name string) (src Source, err error) {
	if err := checkSource(name); err != nil {
		return src, err
	}
	err = s.read(ctx, func(t *tx) error {
		t.get(into{&src.OwnMode, &src.AutoPurge}, `SELECT mode, auto_purge FROM sources WHERE name = $1`, []byte(name))
		return nil
	})
	return s.source(name, src.OwnMode, src.AutoPurge), err
}

// A SourceChange sets the settings that are not nil. An empty mode returns the source to the default.
type SourceChange struct {
	Name      string
	Mode      *Mode
	AutoPurge *bool
	// New refuses a source that exists. Remove forgets one, with its settings and activity, unless it has pending entries.
	New, Remove bool
}

// UpdateSource changes the settings that are not nil, and returns them all.
func (s *Store) UpdateSource(ctx context.Context, name string, mode *Mode, autoPurge *bool) (Source, error) {
	if err := s.ChangeSources(ctx, SourceChange{Name: name, Mode: mode, AutoPurge: autoPurge}); err != nil {
		return Source{}, err
	}
	return s.Source(ctx, name)
}

// ChangeSources makes all of the changes, or none.
func (s *Store) ChangeSources(ctx context.Context, changes ...SourceChange) error {
	for _, c := range changes {
		err := checkSource(c.Name)
		if err == nil && c.Mode != nil && *c.Mode != "" {
			err = c.Mode.check()
		}
		if err != nil {
			return err
		}
		defer s.scanned.forget(c.Name)
	}
	_ = s.saveActivity(ctx) // It adds the sources that were seen just now. If the store is down, the write says so.
	return s.write(ctx, func(t *tx) (err error) {
		for _, c := range changes {
			err = cmp.Or(err, t.changeSource(c))
		}
		return err
	})
}

func (t *tx) changeSource(c SourceChange) error {
	name := []byte(c.Name)
	switch {
	case c.New && t.get(into{new(Mode)}, `SELECT mode FROM sources WHERE name = $1`, name):
		return &FieldError{"source", fmt.Sprintf("%q exists already", c.Name)}
	case c.Remove && t.get(into{new(ID)}, `SELECT id FROM entries WHERE source = $1 AND state = 'pending' LIMIT 1`, name):
		return &FieldError{"source", fmt.Sprintf("%q has pending pages, which must be decided first", c.Name)}
	case c.Remove:
		t.exec(`DELETE FROM sources WHERE name = $1`, name)
		t.exec(`DELETE FROM activity WHERE source = $1`, name)
		return nil
	}
	t.addSource(c.Name)
	if c.Mode != nil {
		t.exec(`UPDATE sources SET mode = $1 WHERE name = $2`, string(*c.Mode), name)
	}
	if c.AutoPurge != nil {
		t.exec(`UPDATE sources SET auto_purge = $1 WHERE name = $2`, *c.AutoPurge, name)
	}
	return nil
}

func (t *tx) addSource(name string) {
	t.exec(`INSERT INTO sources (name) VALUES ($1) ON CONFLICT DO NOTHING`, []byte(name))
}

// Sources returns, by name, up to limit of the sources that were gated or set.
// They come after the one named, and their names hold search, in any letter case.
func (s *Store) Sources(ctx context.Context, search, after string, limit int) (all []Source, err error) {
	_ = s.saveActivity(ctx) // A full disk must not hide what was saved before.
	var w conditions
	if w.add("name > %s", notNull([]byte(after))); search != "" {
		w.add(s.holdsAnyCase("name"), lowerASCII(search))
	}
	err = s.read(ctx, func(t *tx) error {
		var src Source
		t.each(into{&src.Name, &src.OwnMode, &src.AutoPurge}, func() { all = append(all, s.source(src.Name, src.OwnMode, src.AutoPurge)) },
			fmt.Sprintf(`SELECT name, mode, auto_purge FROM sources %s ORDER BY name LIMIT %d`, w, limit), w.args...)
		return nil
	})
	return all, err
}
