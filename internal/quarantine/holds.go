package quarantine

import (
	"context"
	"time"
)

const day = 24 * time.Hour

func dayNumber(t time.Time) int64 { return t.Unix() / int64(day/time.Second) }

// countHold counts a new entry once in all, and once for each of its rules.
func (t *tx) countHold(e *Entry, rules []string) {
	for _, rule := range append([]string{""}, rules...) {
		t.exec(`INSERT INTO holds (day, source, rule, shadow, pages) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (day, source, rule, shadow) DO UPDATE SET pages = holds.pages + 1`,
			dayNumber(t.now), []byte(e.Source), rule, e.Shadow)
	}
}

// A Count is the number of new entries on one day: those that were held, and those that shadow mode admitted.
type Count struct {
	// Day is midnight in UTC.
	Day time.Time
	// Rule is the rule that the entries list, or empty for all entries.
	Rule           string
	Held, Shadowed int64
}

// Holds counts new entries by day and rule, from the day of since, for one source or, if that is empty, for all.
func (s *Store) Holds(ctx context.Context, source string, since time.Time) (all []Count, err error) {
	filter, args := "", []any{dayNumber(since)}
	if source != "" {
		filter, args = "AND source = $2", append(args, []byte(source))
	}
	err = s.read(ctx, func(t *tx) error {
		var c Count
		var number int64
		t.each(into{&number, &c.Rule, &c.Held, &c.Shadowed}, func() {
			c.Day = time.Unix(0, 0).UTC().Add(time.Duration(number) * day)
			all = append(all, c)
		}, `SELECT day, rule, SUM(CASE WHEN shadow THEN 0 ELSE pages END), SUM(CASE WHEN shadow THEN pages ELSE 0 END)
			FROM holds WHERE day >= $1 `+filter+` GROUP BY day, rule ORDER BY day, rule`, args...)
		return nil
	})
	return all, err
}
