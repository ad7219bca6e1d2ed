package review

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// notices are the parameters of an address that tell of the last form, and are no part of the reviewer's place.
var notices = []string{"did", "done", "already", "named", "saved", "waiting"}

// A tally is the outcome of some decisions. It reaches the next page in the address, as numbers and ids.
type tally struct {
	Verb verb
	// Done took effect, and Already had done so before.
	Done, Already int
	// Named are the first few that were done.
	Named []quarantine.Entry
	named []quarantine.ID
}

const mostNamed = 3

// Unnamed counts those that were done and are not named.
func (t tally) Unnamed() int { return t.Done - len(t.Named) }

func (t *tally) add(o quarantine.Outcome) {
	if o.Already {
		t.Already++
	} else if t.Done++; len(t.named) < mostNamed {
		t.named = append(t.named, o.Entry.ID)
	}
}

func (t tally) pairs() []string {
	var named []string
	for _, id := range t.named {
		named = append(named, id.String())
	}
	return []string{"did", t.Verb.Name, "done", strconv.Itoa(t.Done), "already", strconv.Itoa(t.Already), "named", strings.Join(named, " ")}
}

func readTally(q url.Values) tally {
	verb, known := verbs[q.Get("did")]
	if !known {
		return tally{}
	}
	t := tally{Verb: verb, Done: number(q, "done"), Already: number(q, "already")}
	for _, id := range strings.SplitN(q.Get("named"), " ", mostNamed) {
		t.named = append(t.named, quarantine.ParseID(id))
	}
	return t
}

// number returns a parameter that is a count, or else zero.
func number(q url.Values, name string) int {
	n, _ := strconv.Atoi(q.Get(name))
	return max(n, 0)
}

// name looks up the entries that a tally names.
func (s *Site) name(r *request, t *tally) error {
	if len(t.named) == 0 {
		return nil
	}
	listing, err := s.store.List(r.Context(), quarantine.Query{IDs: t.named})
	t.Named = listing.Entries
	return err
}
