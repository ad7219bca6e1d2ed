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
	// The cookie outlasts its log-in, and then shows only whose form is worth keeping until they log in again.
	cookieLifetime = 30 * day
	// A stranger's form has room for a note and a screen of entries. A reviewer's has room for a file to try.
	maxStrangersForm = 64 << 10
	maxForm          = maxTry + maxStrangersForm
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

// signed returns the log-in in the request's cookie, which may have ended, or the zero one.
func (s *Site) signed(r *request) login {
	for _, c := range r.CookiesNamed(cookieName) {
		secret, _, _ := strings.Cut(c.Value, ".")
		for _, admin := range s.host.Admins() {
			if l := (login{admin, secret}); same(l.cookie(), c.Value) {
				return l
			}
		}
	}
	return login{}
}

// guard runs h only for a reviewer who is logged in. A form that comes without a log-in is sent again with one.
func (s *Site) guard(h handler) handler {
	return func(r *request) (err error) {
		l, live, limit := s.signed(r), false, int64(maxStrangersForm)
		if l.secret != "" {
			limit = maxForm
		}
		if err = r.readForm(limit); err == nil && l.secret != "" {
			live, err = s.store.LoggedIn(r.Context(), l.secret)
		}
		switch r.resumed = r.PostForm.Has("token"); {
		case err != nil:
			return err
		case r.resumed:
			if err := s.admit(r); err != nil {
				return s.askAgain(r, err)
			}
		case live:
			r.login = l
		case r.Method == http.MethodGet:
			return r.redirect(link("/login", "next", r.URL.RequestURI()))
		default:
			return s.askAgain(r, problem{http.StatusUnauthorized, "You are not logged in, so nothing was changed. Log in to get back what you entered."})
		}
		if err := s.fillFrame(r); err != nil {
			return err
		}
		return h(r)
	}
}

func (*Site) showLogin(r *request) error { return r.render("login", "Log in", nil) }

func (s *Site) askAgain(r *request, err error) error {
	s.refuse(r, err)
	return s.showLogin(r)
}

func (s *Site) logIn(r *request) error {
	if err := r.readForm(maxStrangersForm); err != nil {
		return err
	}
	if err := s.admit(r); err != nil {
		return s.askAgain(r, err)
	}
	return r.redirect(ownAddress(r.URL.Query().Get("next")))
}

// admit logs in the holder of the token in the form.
func (s *Site) admit(r *request) error {
	digest := sha256.Sum256([]byte(strings.TrimSpace(r.PostForm.Get("token"))))
	for _, admin := range s.host.Admins() {
		if !hmac.Equal(admin.Digest[:], digest[:]) {
			continue
		}
		l := login{admin, rand.Text()}
		if err := s.store.LogIn(r.Context(), l.secret, loginLifetime); err != nil {
			return err
		}
		r.login = l
		r.setCookie(l.cookie(), int(cookieLifetime.Seconds()))
		return nil
	}
	s.log.WarnContext(r.Context(), "a log-in to the review page was refused")
	return problem{http.StatusUnauthorized, "That is not an admin token."}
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
