package quarantine

import (
	"context"
	"time"
)

// LogIn records a log-in to the review page, so that any replica honours it and can end it.
// Only a digest of its secret is kept.
func (s *Store) LogIn(ctx context.Context, secret string, lifetime time.Duration) error {
	return s.write(ctx, func(t *tx) error {
		t.exec(`DELETE FROM logins WHERE expires <= $1`, t.now.UnixMicro())
		t.exec(`INSERT INTO logins (digest, expires) VALUES ($1, $2)`, digest([]byte(secret)), t.now.Add(lifetime).UnixMicro())
		return nil
	})
}

// LoggedIn reports whether a log-in has neither expired nor been ended.
func (s *Store) LoggedIn(ctx context.Context, secret string) (live bool, err error) {
	err = s.read(ctx, func(t *tx) error {
		live = t.get(into{new(int64)}, `SELECT expires FROM logins WHERE digest = $1 AND expires > $2`, digest([]byte(secret)), time.Now().UnixMicro())
		return nil
	})
	return live, err
}

// LogOut ends a log-in.
func (s *Store) LogOut(ctx context.Context, secret string) error {
	return s.write(ctx, func(t *tx) error {
		t.exec(`DELETE FROM logins WHERE digest = $1`, digest([]byte(secret)))
		return nil
	})
}
