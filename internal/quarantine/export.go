package quarantine

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// An Example is a decision as a line of a labelled corpus.
type Example struct {
	ID     string `json:"id"`
	Set    string `json:"set"`
	URL    string `json:"url"`
	Label  string `json:"label"`
	Kind   string `json:"kind"`
	Format string `json:"format"`
	Text   string `json:"text"`
}

// Export calls send for each page that stands allowed, newest first, of one source or, if that is empty, of all.
// A purged page has no text, so every example is benign. No transaction is open while send runs.
func (s *Store) Export(ctx context.Context, source string, send func(Example) error) error {
	for q := (Query{Source: source, State: Allowed, Size: MaxPageSize}); ; {
		l, err := s.List(ctx, q)
		if err != nil {
			return err
		}
		for _, e := range l.Entries {
			x, found, err := s.example(ctx, e)
			if found {
				err = send(x)
			}
			if err != nil {
				return err
			}
		}
		if q.Before = l.Next; l.Next == 0 {
			return nil
		}
	}
}

// example finds nothing if the entry has been purged or reopened since it was listed.
func (s *Store) example(ctx context.Context, e Entry) (x Example, found bool, err error) {
	err = s.read(ctx, func(t *tx) error {
		c, kept := t.contents(e.ID)
		if !kept || t.entry(`id = $1 AND state = 'allowed'`, int64(e.ID)) == nil {
			return nil
		}
		format := c.Config.FormatOf(c.Content)
		if c.Result.Extracted { // A line holds text, so a document goes as the text that was read from it.
			format = engine.Auto
			t.get(into{&c.Content}, `SELECT `+admittedText+` FROM contents WHERE entry = $1`, int64(e.ID))
		}
		found, x = true, Example{e.ID.String(), wire.Valid(e.Source), wire.Valid(e.URL), "benign", c.Config.Kind.String(), format.String(), wire.Text(c.Content)}
		return nil
	})
	return x, found && err == nil, err
}
