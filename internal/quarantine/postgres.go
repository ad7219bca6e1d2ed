package quarantine

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgresTurn waits for the writer before. Its lock ends with the transaction, so it works behind
// a transaction pooler, and its timeout frees the lock of a replica that freezes while it holds it.
// The number is "psieve" in ASCII.
const postgresTurn = `SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(123640991807077)`

// A replica keeps at most this many connections. Writers take turns, so more of them would only wait.
// PostgreSQL allows 97 by default, and a rollout of eight replicas may have seventeen running.
const (
	postgresReaders = 4
	postgresWriters = 1
)

// openPostgres does not connect yet. Its errors do not quote the URL, which may hold a password.
func openPostgres(url string) (*database, error) {
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, errors.New("--db must start with postgres://; leave it out for SQLite in --data-dir")
	}
	cfg, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, errors.New("--db is not a valid PostgreSQL URL: check its parameters and the files they name, and percent-encode the password")
	}
	if cfg.ConnectTimeout == 0 {
		cfg.ConnectTimeout = 5 * time.Second
	}
	if !strings.Contains(url, "default_query_exec_mode=") {
		// pgx would name its prepared statements, which a transaction pooler loses between transactions.
		cfg.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	d := &database{
		readers: stdlib.OpenDB(*cfg), writers: stdlib.OpenDB(*cfg),
		idType: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", bytesType: "BYTEA",
		contains: "position(%[2]s IN %[1]s) > 0", lower: "decode(lower(encode(%s, 'escape')), 'escape')",
		takeTurn: postgresTurn, remote: true, padding: []byte{},
		// Old row versions, the log and backups are the operator's.
		scrub: func(context.Context, time.Duration) error { return nil },
	}
	setPool(d.readers, postgresReaders)
	setPool(d.writers, postgresWriters)
	return d, nil
}
