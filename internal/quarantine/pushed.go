package quarantine

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// RulesVersion returns a number that grows with each PushRules.
func (s *Store) RulesVersion(ctx context.Context) (version int64, err error) {
	err = s.read(ctx, func(t *tx) error {
		version = t.rulesVersion()
		return nil
	})
	return version, err
}

func (t *tx) rulesVersion() (version int64) {
	t.get(into{&version}, `SELECT rules_version FROM totals`)
	return version
}

// PushedRules returns the stored rule files, in the order in which they were pushed, and their version.
func (s *Store) PushedRules(ctx context.Context) (files []rules.File, version int64, err error) {
	err = s.read(ctx, func(t *tx) error {
		version = t.rulesVersion()
		var f rules.File
		t.each(into{&f.Name, &f.Content}, func() { files = append(files, f) }, `SELECT name, content FROM rule_files ORDER BY place`)
		return nil
	})
	return files, version, err
}

// PushRules replaces the stored rule files, or keeps them if files is nil, and returns the new version.
func (s *Store) PushRules(ctx context.Context, files []rules.File) (version int64, err error) {
	err = s.write(ctx, func(t *tx) error {
		if files != nil {
			t.exec(`DELETE FROM rule_files`)
		}
		for i, f := range files {
			t.exec(`INSERT INTO rule_files (place, name, content) VALUES ($1, $2, $3)`, i, []byte(f.Name), notNull(f.Content))
		}
		t.get(into{&version}, `UPDATE totals SET rules_version = rules_version + 1 RETURNING rules_version`)
		return nil
	})
	return version, err
}
