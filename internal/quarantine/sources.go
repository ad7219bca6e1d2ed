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
		src = s.readSource(t, name)
		return nil
	})
	return src, err
}

func (s *Store) readSource(t *tx, name string) Source {
	var own Mode
	var autoPurge bool
	t.get(into{&own, &autoPurge}, `SELECT mode, auto_purge FROM sources WHERE name = $1`, []byte(name))
	return s.source(name, own, autoPurge)
}

// UpdateSource changes the settings that are not nil. An empty mode returns the source to the default.
func (s *Store) UpdateSource(ctx context.Context, name string, mode *Mode, autoPurge *bool) (src Source, err error) {
	if err = checkSource(name); err == nil && mode != nil && *mode != "" {
		err = mode.check()
	}
	if err != nil {
		return src, err
	}
	defer s.scanned.forget(name)
	err = s.write(ctx, func(t *tx) error {
		t.addSource(name)
		if mode != nil {
			t.exec(`UPDATE sources SET mode = $1 WHERE name = $2`, string(*mode), []byte(name))
		}
		if autoPurge != nil {
			t.exec(`UPDATE sources SET auto_purge = $1 WHERE name = $2`, *autoPurge, []byte(name))
		}
		src = s.readSource(t, name)
		return nil
	})
	return src, err
}

func (t *tx) addSource(name string) {
	t.exec(`INSERT INTO sources (name) VALUES ($1) ON CONFLICT DO NOTHING`, []byte(name))
}

// Sources returns, by name, up to limit of the sources after the one named that have entries or settings.
func (s *Store) Sources(ctx context.Context, after string, limit int) (all []Source, err error) {
	err = s.read(ctx, func(t *tx) error {
		var src Source
		t.each(into{&src.Name, &src.OwnMode, &src.AutoPurge}, func() { all = append(all, s.source(src.Name, src.OwnMode, src.AutoPurge)) },
			`SELECT name, mode, auto_purge FROM sources WHERE name > $1 ORDER BY name LIMIT $2`, []byte(after), limit)
		return nil
	})
	return all, err
}
