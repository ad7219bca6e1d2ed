package e2e

import (
	"cmp"
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	"golang.org/x/sync/errgroup"

	"github.com/promptsieve/promptsieve/internal/testservices"
)

// setting returns the number that follows name in a file.
func setting(t *testing.T, file, name string) int {
	t.Helper()
	b, err := os.ReadFile("../" + file)
	must(t, err)
	m := regexp.MustCompile(name + `[=: ]+(\d+)`).FindSubmatch(b)
	if m == nil {
		t.Fatalf("%s does not set %s", file, name)
	}
	n, err := strconv.Atoi(string(m[1]))
	must(t, err)
	return n
}

const deployment = "deploy/kubernetes/deployment.yaml"

func TestTheDrainEndsBeforeTheKill(t *testing.T) {
	const flush, dockerStop = 3, 10
	want(t, "in Docker", setting(t, "Dockerfile", "SCANSERVER_DRAIN_TIMEOUT")+flush < dockerStop, true)
	drain := setting(t, deployment, "--drain-delay") + setting(t, deployment, "--drain-timeout")
	want(t, "in Kubernetes", drain+flush < setting(t, deployment, "terminationGracePeriodSeconds"), true)
}

// surge gates held and clean pages from many callers at once.
func surge(t *testing.T, s *server) {
	t.Helper()
	var callers errgroup.Group
	for i := range 60 {
		callers.Go(func() error {
			return cmp.Or(blocked(gated(s.Gate(t.Context(), page(fmt.Sprint("/held/", i), attack)))), second(s.Gate(t.Context(), page(fmt.Sprint("/", i), ordinary))))
		})
	}
	must(t, callers.Wait())
}

func TestARolloutFitsStockPostgreSQL(t *testing.T) {
	url := testservices.Postgres(t)
	surge(t, serve(t, "--db", url+"&application_name=rollout"))
	db, err := sql.Open("pgx", url)
	must(t, err)
	defer db.Close()
	var each int
	must(t, db.QueryRow(`SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = 'rollout'`).Scan(&each))
	// Every old replica may still be draining when the last new one starts. Three of the 100 are for superusers.
	replicas := 2*setting(t, "deploy/kubernetes/scaling.yaml", "maxReplicas") + setting(t, deployment, "maxSurge")
	if each < 2 || each*replicas > 97 {
		t.Errorf("%d replicas open %d connections each", replicas, each)
	}
}

func TestATransactionPoolerNeedsNoSetting(t *testing.T) {
	url := testservices.PgBouncer(t, testservices.Postgres(t))
	for _, s := range []*server{serve(t, "--db", url), serve(t, "--db", url)} {
		surge(t, s)
		_, pending := s.entries()
		want(t, "pending", pending, 60)
	}
}
