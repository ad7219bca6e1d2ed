package review

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

const (
	cookieName    = "promptsieve_login"
	loginLifetime = 12 * time.Hour
	// A form is read before its sender is known only to log in. Percent-encoding triples the text to try.
	maxLoginForm = 8 << 10
	maxForm      = 3*maxTry + 1<<10
)

// An Admin is a token that may log in.
type Admin struct {
	Name string
	// Digest is the SHA-256 of the secret.
	Digest [sha256.Size]byte
}

// A login is a random secret, kept in the store and in a cookie. The cookie also holds a signature by
// the admin token, so revoking the token ends its log-ins, and the token itself is never in the browser.
type login struct {
	admin  Admin
	secret string
}

func (l login) sign(purpose string) string {
	mac := hmac.New(sha256.New, l.admin.Digest[:])
	mac.Write([]byte(purpose + " " + l.secret))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (l login) cookie() string { return l.secret + "." + l.sign("cookie") }

func (l login) csrf() string { return l.sign("csrf") }

func same(a, b string) bool { return hmac.Equal([]byte(a), []byte(b)) }

// identify returns the request's log-in, if it has a live one.
func (s *Site) identify(r *request) (_ login, live bool, _ error) {
	for _, c := range r.CookiesNamed(cookieName) {
		secret, _, _ := strings.Cut(c.Value, ".")
		for _, admin := range s.host.Admins() {
			if l := (login{admin, secret}); same(l.cookie(), c.Value) {
				live, err := s.store.LoggedIn(r.Context(), secret)
				return l, live, err
			}
		}
	}
	return login{}, false, nil
}

// guard runs h only for a reviewer who is logged in, and for a post only if it comes from one of our own forms.
func (s *Site) guard(h handler) handler {
	return func(r *request) error {
		l, live, err := s.identify(r)
		switch {
		case err != nil:
			return err
		case !live && r.Method == http.MethodGet:
			return r.redirect(link("/login", "next", r.URL.RequestURI()))
		case !live:
			return r.renderLogin(http.StatusUnauthorized, "You are not logged in, so nothing was changed.")
		}
		r.login = l
		if r.pending, err = s.store.Pending(r.Context()); err != nil {
			return err
		}
		if r.Method != http.MethodGet {
			if err := r.readForm(maxForm); err != nil {
				return err
			}
			if !same(r.PostForm.Get("csrf"), l.csrf()) {
				return problem{http.StatusForbidden, "That form is from another log-in or another site, so nothing was changed. Load the page again."}
			}
		}
		return h(r)
	}
}

func (*Site) showLogin(r *request) error { return r.renderLogin(http.StatusOK, "") }

func (r *request) renderLogin(status int, refusal string) error {
	return r.render(status, "login", "Log in", struct{ Action, Refusal string }{link("/login", "next", r.URL.Query().Get("next")), refusal})
}

func (s *Site) logIn(r *request) error {
	if err := r.readForm(maxLoginForm); err != nil {
		return err
	}
	digest := sha256.Sum256([]byte(strings.TrimSpace(r.PostForm.Get("token"))))
	for _, admin := range s.host.Admins() {
		if !hmac.Equal(admin.Digest[:], digest[:]) {
			continue
		}
		l := login{admin, rand.Text()}
		if err := s.store.LogIn(r.Context(), l.secret, loginLifetime); err != nil {
			return err
		}
		r.setCookie(l.cookie(), int(loginLifetime.Seconds()))
		return r.redirect(ownAddress(r.URL.Query().Get("next")))
	}
	s.log.WarnContext(r.Context(), "a log-in to the review page was refused")
	return r.renderLogin(http.StatusUnauthorized, "That is not an admin token.")
}

// ownAddress returns address if it is one of the page's own, and else the queue's.
func ownAddress(address string) string {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(path.Clean(u.Path)+"/", Base+"/") {
		return Base
	}
	return (&url.URL{Path: path.Clean(u.Path), RawQuery: u.Query().Encode()}).String()
}

func (s *Site) logOut(r *request) error {
	if err := s.store.LogOut(r.Context(), r.login.secret); err != nil {
		return err
	}
	r.setCookie("", -1)
	return r.redirect(link("/login"))
}

func (r *request) setCookie(value string, seconds int) {
	http.SetCookie(r.w, &http.Cookie{
		Name: cookieName, Value: value, Path: Base, MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		// Origin tells of TLS that a proxy ended.
		Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	})
}
