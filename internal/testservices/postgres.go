package testservices

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

// shared is the throwaway PostgreSQL that a package's tests share.
var shared struct {
	Cluster
	once sync.Once
	err  error
}

// Postgres returns the URL of an empty schema, which is dropped after the test. It is in the database that
// PROMPTSIEVE_TEST_POSTGRES names, or else in a throwaway cluster. TestMain must call StopPostgres.
func Postgres(t testing.TB) string {
	t.Helper()
	base := os.Getenv("PROMPTSIEVE_TEST_POSTGRES")
	if base == "" {
		initdb := findInitdb(t)
		if shared.once.Do(func() { shared.err = shared.create(initdb) }); shared.err != nil {
			t.Fatal(shared.err)
		}
		base = shared.URL
	}
	u, err := url.Parse(base)
	schema := "test_" + strings.ToLower(rand.Text())
	if err := cmp.Or(err, execute(base, "CREATE SCHEMA "+schema)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := execute(base, "DROP SCHEMA "+schema+" CASCADE"); err != nil {
			t.Error(err)
		}
	})
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return u.String()
}

// StopPostgres removes the shared cluster, if one was started.
func StopPostgres() { shared.remove() }

func execute(url, statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
