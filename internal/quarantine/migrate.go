package quarantine

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"time"
)

// migrations are numbered from 001 without gaps. One that has been released is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

func scripts() []string {
	files, _ := fs.Glob(migrations, "migrations/*.sql") // The pattern is valid.
	return files
}

// upgradePatience bounds an upgrade, whose work grows with the store.
const upgradePatience = 10 * time.Minute

// migrate runs those of the files that have not been run, in one turn of writing,
// so replicas may start together, and a crash leaves the old format whole.
func (d *database) migrate(ctx context.Context, files []string) error {
	d.timeout = upgradePatience
	defer func() { d.timeout = patience }()
	types := strings.NewReplacer("{{id}}", d.idType, "{{bytes}}", d.bytesType)
	return d.write(ctx, func(t *tx) error {
		var format int
		t.exec(`CREATE TABLE IF NOT EXISTS migrations (number INTEGER NOT NULL PRIMARY KEY)`)
		t.get(into{&format}, `SELECT COALESCE(MAX(number), 0) FROM migrations`)
		if format > len(files) {
			return fmt.Errorf("the quarantine store has format %d, but this scanserver knows only up to %d: upgrade scanserver", format, len(files))
		}
		for i := format; i < len(files); i++ {
			script, err := migrations.ReadFile(files[i])
			if err != nil {
				return err
			}
			t.exec(types.Replace(string(script)))
			if strings.HasSuffix(files[i], "_passages.sql") {
				t.countOldEntries()
			}
			t.exec(`INSERT INTO migrations VALUES ($1)`, i+1)
		}
		return nil
	})
}
