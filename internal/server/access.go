package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// A role is what a token allows. Each includes those before it.
// The zero value is not a role, so an endpoint that names none cannot be called.
type role uint8

const (
	roleNone role = iota + 1
	roleScan
	roleAdmin
)

var roleNames = map[string]role{"scan": roleScan, "admin": roleAdmin}

// A token is a caller's identity. Only a digest of the secret is kept, so that
// comparing takes the same time whatever the lengths.
type token struct {
	name   string
	role   role
	digest [sha256.Size]byte
	// limiter is nil if there is no rate limit.
	limiter *rate.Limiter
}

func newToken(name string, r role, secret string) token {
	return token{name: name, role: r, digest: sha256.Sum256([]byte(secret))}
}

// A keyring is the tokens of one moment.
type keyring struct {
	tokens []token
	// anonymous stands for a caller with no known token.
	anonymous token
}

func (k *keyring) has(r role) bool {
	return slices.ContainsFunc(k.tokens, func(t token) bool { return t.role == r })
}

// find compares secret with every token, in constant time.
func (k *keyring) find(secret string) *token {
	if secret == "" {
		return &k.anonymous
	}
	digest, found := sha256.Sum256([]byte(secret)), -1
	for i := range k.tokens {
		found = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(digest[:], k.tokens[i].digest[:]), i, found)
	}
	if found < 0 {
		return &k.anonymous
	}
	return &k.tokens[found]
}

// access decides who may call what, and how often.
type access struct {
	// fixed are the tokens that are not from the file.
	fixed  []token
	file   string
	limits Limits
	ring   atomic.Pointer[keyring]
	// adminTokenPath is where the server keeps the admin token that it made, if it uses one.
	adminTokenPath string
}

func newAccess(cfg Config) (*access, error) {
	a := &access{file: cfg.TokensFile, limits: cfg.Limits}
	a.ring.Store(&keyring{anonymous: token{name: "anonymous", role: roleScan, limiter: a.newLimiter()}})
	for name, secret := range map[string]string{"scan": cfg.ScanToken, "admin": cfg.AdminToken} {
		if secret == "" {
			continue
		}
		// A secret that was mounted from a file often ends in a newline, which no header can carry.
		if secret = strings.TrimSpace(secret); !isSecret(secret) {
			return nil, fmt.Errorf("the %s token %s", name, secretRule)
		}
		a.fixed = append(a.fixed, newToken(name, roleNames[name], secret))
	}
	if err := a.reload(); err != nil {
		return nil, err
	}
	if a.ring.Load().has(roleAdmin) {
		return a, nil
	}
	secret, path, err := ensureAdminToken(cfg.DataDir)
	if err != nil {
		return nil, err
	}
	a.fixed, a.adminTokenPath = append(a.fixed, newToken("admin", roleAdmin, secret)), path
	return a, a.reload()
}

// reload reads the tokens file again. After an error the old tokens stay.
func (a *access) reload() error {
	old := a.ring.Load()
	next := &keyring{tokens: slices.Clone(a.fixed), anonymous: old.anonymous}
	if a.file != "" {
		content, err := os.ReadFile(a.file)
		if err != nil {
			return fmt.Errorf("--tokens-file: %w", err)
		}
		named, err := parseTokens(string(content))
		if err != nil {
			return fmt.Errorf("%s: %w", a.file, err)
		}
		next.tokens = append(next.tokens, named...)
	}

	limiters := map[string]*rate.Limiter{}
	for _, t := range old.tokens {
		limiters[t.name] = t.limiter
	}
	owners := map[[sha256.Size]byte]string{}
	for i, t := range next.tokens {
		if owner, taken := owners[t.digest]; taken {
			return fmt.Errorf("the tokens %q and %q are the same: give each its own secret", owner, t.name)
		}
		owners[t.digest] = t.name
		if limiters[t.name] == nil {
			limiters[t.name] = a.newLimiter()
		}
		next.tokens[i].limiter = limiters[t.name]
	}
	// Scanning is never opened again: revoking the last scan token must lock callers out, not let all in.
	if next.has(roleScan) {
		next.anonymous.role = roleNone
	}
	a.ring.Store(next)
	return nil
}

func (a *access) newLimiter() *rate.Limiter {
	if a.limits.Rate == 0 {
		return nil
	}
	return rate.NewLimiter(rate.Limit(a.limits.Rate), a.limits.Burst)
}

// check names the call's caller, and says whether the call may go on.
func (a *access) check(c *call) error {
	if c.needs == roleNone {
		return nil
	}
	ring, secret := a.ring.Load(), c.token()
	t := ring.find(secret)
	c.caller = t.name
	if c.needs == 0 || t.role < c.needs {
		wanted := "scan"
		if c.needs == roleAdmin {
			wanted = "admin"
		}
		switch {
		case secret == "":
			return tokenMissing.errorf("this call needs the %s token, sent as \"authorization: Bearer TOKEN\"", wanted)
		case t == &ring.anonymous:
			return tokenUnknown.errorf("the token is not known here: this call needs the %s token", wanted)
		default:
			return adminRequired.errorf("this call needs the admin token")
		}
	}
	if c.scans && t.limiter != nil && !t.limiter.Allow() {
		wait := time.Duration((1 - t.limiter.Tokens()) / a.limits.Rate * float64(time.Second))
		return rateLimited.errorf("this token is over its limit of %g scans a second: try again", a.limits.Rate).retry(max(wait, time.Millisecond))
	}
	return nil
}

const secretRule = "must be printable ASCII without spaces, to travel in a header"

func isSecret(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' })
}

// parseTokens reads lines of "NAME ROLE TOKEN", blank lines and "#" comments.
// Its errors quote nothing, because any word may be a misplaced secret.
func parseTokens(content string) ([]token, error) {
	var tokens []token
	var errs []error
	for i, line := range strings.Split(strings.TrimPrefix(content, "\uFEFF"), "\n") {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || strings.HasPrefix(words[0], "#"):
		case len(words) != 3:
			errs = append(errs, fmt.Errorf("line %d: want NAME ROLE TOKEN, in UTF-8", i+1))
		case roleNames[strings.ToLower(words[1])] == 0:
			errs = append(errs, fmt.Errorf("line %d: the second word must be scan or admin", i+1))
		case !isSecret(words[0]) || !isSecret(words[2]):
			errs = append(errs, fmt.Errorf("line %d: the name and the token %s", i+1, secretRule))
		default:
			tokens = append(tokens, newToken(words[0], roleNames[strings.ToLower(words[1])], words[2]))
		}
	}
	return tokens, errors.Join(errs...)
}
