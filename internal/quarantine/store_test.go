package quarantine

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

func TestPurgedTextLeavesTheFiles(t *testing.T) {
	r := open(t, backends["sqlite"](t))
	var files bytes.Buffer
	onDisk := func() []byte {
		files.Reset()
		paths, _ := filepath.Glob(filepath.Join(r.cfg.Dir, "*"))
		for _, path := range paths {
			f, err := os.Open(path)
			must(t, err)
			_, err = files.ReadFrom(f)
			must(t, errors.Join(err, f.Close()))
		}
		return files.Bytes()
	}
	random := rand.New(rand.NewPCG(7, 7))
	secret := func(i int) string { return fmt.Sprintf("secret-%04d-", i) }
	ids := make([]ID, 60)
	for i := range ids {
		ids[i] = r.hold(fmt.Sprint("/", i), "BLOCK:a="+secret(i)+" ~"+strings.Repeat(secret(i), []int{1, 2, 5, 10, 15, 30, 30, 700}[random.IntN(8)]))
		if i%10 == 0 {
			r.decide(ids[i], Allowed)
		}
	}
	// B-tree pages keep stale copies too rarely for a test to meet one, so check that text never enters them.
	must(t, r.Scrub(t.Context()))
	disk := onDisk()
	for page := range slices.Chunk(disk, sqlitePage) {
		const tableLeaf = 13
		want(t, "text in a b-tree page", page[0] == tableLeaf && bytes.Contains(page, []byte("secret-")), false)
	}
	for _, i := range random.Perm(len(ids)) {
		want(t, "on disk before its purge", bytes.Contains(disk, []byte(secret(i))), true)
		r.decide(ids[i], Purged)
		disk = onDisk()
		want(t, secret(i)+" on disk", bytes.Contains(disk, []byte(secret(i))), false)
	}
}

func TestAPurgeStandsWhileABackupReads(t *testing.T) {
	r := open(t, backends["sqlite"](t))
	decisions := []Decision{{Entry: r.hold("/a", "BLOCK:a=secret-"), State: Purged}, {Entry: r.hold("/b", "BLOCK:b=secret-"), State: Purged}}
	scrub := r.scrub
	r.scrub = func(ctx context.Context, _ time.Duration) error { return scrub(ctx, 0) }
	must(t, r.read(t.Context(), func(backup *tx) error {
		backup.pending()
		outcomes, err := r.DecideAll(t.Context(), decisions)
		wantErr(t, err, ErrUnscrubbed)
		want(t, "outcomes", len(outcomes), 2)
		want(t, "unscrubbed", r.Unscrubbed(), true)
		r.gate("/c", "the gate goes on", ReasonPassed)
		return nil
	}))
	r.wantRows(2, 0)
	r.run()
	must(t, testservices.Await(func() error {
		if r.Unscrubbed() {
			return ErrUnscrubbed
		}
		return nil
	}))
	for _, suffix := range []string{"", "-wal"} {
		b, err := os.ReadFile(filepath.Join(r.cfg.Dir, File+suffix))
		must(t, err)
		want(t, "text on disk", bytes.Contains(b, []byte("secret-")), false)
	}
}

func TestTheFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	r := open(t, Config{Dir: filepath.Join(t.TempDir(), "a #?% b")})
	r.hold("/a", "BLOCK:a")
	files, err := os.ReadDir(r.cfg.Dir)
	must(t, err)
	want(t, "files", len(files), 4)
	for _, f := range files {
		info, err := f.Info()
		must(t, err)
		want(t, f.Name(), info.Mode().Perm(), 0o600)
	}
}

func TestReplicasMayStartTogether(t *testing.T) {
	for name, config := range backends {
		t.Run(name, func(t *testing.T) {
			cfg := config(t)
			var starts errgroup.Group
			for range 4 {
				starts.Go(func() error {
					s, err := Open(t.Context(), cfg)
					if err != nil {
						return err
					}
					return s.Close()
				})
			}
			must(t, starts.Wait())
		})
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		_, err := r.writers.Exec(`INSERT INTO migrations VALUES (999)`)
		must(t, err)
		if _, err := Open(t.Context(), r.cfg); err == nil || !strings.Contains(err.Error(), "format 999") {
			t.Errorf("got %v", err)
		}
	})
}

func TestBadStoresAreNamed(t *testing.T) {
	junk := t.TempDir()
	must(t, os.WriteFile(filepath.Join(junk, File), bytes.Repeat([]byte("junk"), 1000), 0o600))
	for cfg, mention := range map[struct{ URL, Dir string }]string{
		{Dir: junk}: File,
		{Dir: filepath.Join(junk, File, "below")}:         "--data-dir",
		{URL: "mysql://user:hunter2@db.example.com/x"}:    "postgres://",
		{URL: "postgres://user:hunter2@db.example.com:x"}: "not a valid",
	} {
		if _, err := Open(t.Context(), Config{URL: cfg.URL, Dir: cfg.Dir}); err == nil || !strings.Contains(err.Error(), mention) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: got %v, want a mention of %q and no password", cfg, err, mention)
		}
	}
}

var newFixture = flag.String("new-fixture", "", "write the stored database of a new format to this file")

// Each format leaves a database in testdata, which is never made again. All hold what fillFixture wrote.
func TestEveryStoredFormatOpens(t *testing.T) {
	if *newFixture != "" {
		r := open(t, backends["sqlite"](t))
		fillFixture(r)
		_, err := r.writers.Exec(`VACUUM INTO $1`, *newFixture)
		must(t, err)
	}
	fixtures, _ := filepath.Glob("testdata/format-*.db")
	want(t, "one fixture a format", len(fixtures), len(scripts()))
	for i, fixture := range fixtures {
		b, err := os.ReadFile(fixture)
		must(t, err)
		cfg := backends["sqlite"](t)
		must(t, os.WriteFile(filepath.Join(cfg.Dir, File), b, 0o600))
		t.Run("postgres", func(t *testing.T) { wantFixture(t, open(t, copyToPostgres(t, filepath.Join(cfg.Dir, File), i+1))) })
		wantFixture(t, open(t, cfg))
	}
}

// copyToPostgres makes a database of a format, with the rows of an SQLite file of that format.
func copyToPostgres(t *testing.T, file string, format int) Config {
	cfg := backends["postgres"](t)
	to, err := openPostgres(cfg.URL)
	must(t, err)
	defer to.writers.Close()
	defer to.readers.Close()
	from, err := sql.Open("sqlite", file)
	must(t, err)
	defer from.Close()
	must(t, to.migrate(t.Context(), scripts()[:format]))
	source := &database{readers: from, timeout: patience}
	must(t, source.read(t.Context(), func(src *tx) error {
		var name string
		var tables []string
		src.each(into{&name}, func() { tables = append(tables, name) }, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`)
		return to.write(t.Context(), func(dst *tx) error {
			for _, table := range tables {
				copyTable(src, dst, table)
			}
			for _, table := range []string{"entries", "events"} {
				dst.exec(`SELECT setval(pg_get_serial_sequence($1, 'id'), MAX(id)) FROM `+table, table)
			}
			return nil
		})
	}))
	return cfg
}

func copyTable(src, dst *tx, table string) {
	var kind string
	var kinds, places []string
	src.each(into{&kind}, func() { kinds = append(kinds, kind) }, `SELECT type FROM pragma_table_info($1)`, table)
	values, row := make([]any, len(kinds)), into{}
	for i := range kinds {
		row, places = append(row, &values[i]), append(places, fmt.Sprint("$", i+1))
	}
	dst.exec(`DELETE FROM ` + table)
	src.each(row, func() {
		for i, kind := range kinds {
			if b, _ := values[i].([]byte); kind == "BLOB" {
				values[i] = notNull(b)
			} else if kind == "BOOLEAN" {
				values[i] = values[i] == int64(1) || values[i] == true
			}
		}
		dst.exec(`INSERT INTO `+table+` OVERRIDING SYSTEM VALUE VALUES (`+strings.Join(places, ", ")+`)`, values...)
	}, `SELECT * FROM `+table)
}

func wantFixture(t *testing.T, r rig) {
	r.wantRows(4, 1)
	r.drain()
	r.wantRows(4, 1)
	allowed := r.get(r.gate("/allowed", "BLOCK:a ~\x00\xff", ReasonAllowed).Entry)
	want(t, "finding", allowed.Result.Findings[0].Snippet, "BLOCK:a")
	want(t, "note", allowed.History[1].Note, "A quotation.")
	notices := r.notices("")
	want(t, "text", string(notices[0].Text), "BLOCK:a \x00\xff")
	want(t, "after the first cursor", len(r.notices(notices[0].Cursor)), 1)
	r.gate("/allowed", "BLOCK:a today", ReasonPassagesAllowed)
	r.gate("/purged", "BLOCK:b", ReasonPurged)
	r.decide(r.hold("/pending", "BLOCK:d"), Allowed)
	r.hold("/new", "BLOCK:e")
	r.wantRows(5, 1)

	src, err := r.Source(t.Context(), "other")
	must(t, err)
	want(t, "source", src, Source{Name: "other", Mode: Shadow, OwnMode: Shadow, AutoPurge: true})
	files, _, err := r.PushedRules(t.Context())
	must(t, err)
	want(t, "rules", fmt.Sprintf("%s", files), "[{own.yaml rules: []}]")
}

func fillFixture(r rig) {
	ctx := r.t.Context()
	_, err := r.Decide(ctx, Decision{Entry: r.hold("/allowed", "BLOCK:a ~\x00\xff"), State: Allowed, Actor: "admin", Note: "A quotation."})
	must(r.t, err)
	r.decide(r.hold("/purged", "BLOCK:b"), Purged)
	r.hold("/pending", "BLOCK:c")
	r.hold("/pending", "BLOCK:d")
	_, err = r.UpdateSource(ctx, "other", new(Shadow), new(true))
	must(r.t, err)
	_, err = r.PushRules(ctx, []rules.File{{Name: "own.yaml", Content: []byte("rules: []")}})
	must(r.t, err)
}

func TestSourceLabelsAreBounded(t *testing.T) {
	m, labels := open(t, backends["sqlite"](t)).metrics, map[string]bool{}
	for i := range 3 * maxLabels {
		labels[m.label(fmt.Sprint("\n", i))] = true
	}
	want(t, "labels", len(labels), maxLabels+1)
	want(t, "an early source", m.label("\n0"), `\n0`)
}

func FuzzParseID(f *testing.F) {
	for _, s := range []string{"", "7", "07", "+7", "-7", "9223372036854775808"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if id := ParseID(s); id < 0 || id > 0 && id.String() != s {
			t.Errorf("ParseID(%q) = %d", s, id)
		}
	})
}
