package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// keepBrowsersOut refuses what a web page could make its visitor's browser send here.
// A page on another site is known by the browser's Sec-Fetch-Site and Origin headers.
// A page that has pointed its own name at loopback (DNS rebinding) is known by Host.
// The gRPC port needs no such guard: a browser cannot speak gRPC without a preflight.
func (s *Server) keepBrowsersOut(next http.Handler, loopback bool) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// The standard check lets every GET by. Here only a link that a person follows may cross sites.
		asPost := http.Request{Method: http.MethodPost, URL: r.URL, Host: r.Host, Header: r.Header}
		followedLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
		switch {
		case loopback && !s.knownHost(r.Host):
			s.refuse(w, r, hostNotAllowed.errorf("this server listens on loopback: call it as localhost, or name this host in --allowed-hosts"))
		case !followedLink && origins.Check(&asPost) != nil:
			s.refuse(w, r, crossSite.errorf("requests from other sites are refused"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) knownHost(hostport string) bool {
	host := hostname(hostport)
	if ip, err := netip.ParseAddr(host); err == nil && ip.IsLoopback() {
		return true
	}
	return host == "localhost" || slices.ContainsFunc(s.cfg.AllowedHosts, func(h string) bool { return hostname(h) == host })
}

func hostname(hostport string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostport}).Hostname(), "."))
}
