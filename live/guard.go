package live

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// refuseForeign keeps other sites' pages out. Such a page shows itself by its Origin or, if it has
// pointed its own name at this machine, by its Host.
func (s *server) refuseForeign(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		w.Header().Add("Vary", "Origin")
		switch {
		case !s.isOwnHost(r):
			s.refuse(w, r, http.StatusForbidden, fmt.Sprintf("The host '%s' is not a name of this server; --allow-host adds one", clip(r.Host)))
			return
		case containsFold(s.options.Origins, origin):
			w.Header().Set("Access-Control-Allow-Origin", origin)
		case origin != "" && !isOriginOf(origin, r.Host):
			s.refuse(w, r, http.StatusForbidden, fmt.Sprintf("Pages from '%s' may not use this server; --allow-origin lets them", clip(origin)))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) isOwnHost(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if strings.EqualFold(name, "localhost") || containsFold(s.options.Hosts, name) {
		return true
	}
	ip := net.ParseIP(name)
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && ip.Equal(local.IP)
}

func isOriginOf(origin, host string) bool {
	return containsFold([]string{"http://" + host, "https://" + host}, origin)
}

func containsFold(list []string, text string) bool {
	return slices.ContainsFunc(list, func(s string) bool { return strings.EqualFold(s, text) })
}

// requireToken also looks in the query, since a browser cannot give a WebSocket a header.
func (s *server) requireToken(next http.HandlerFunc) http.HandlerFunc {
	if s.options.Token == "" {
		return next
	}
	// Digests are compared, so that the time taken does not give away the length.
	wanted := sha256.Sum256([]byte(s.options.Token))
	matches := func(token string) bool {
		given := sha256.Sum256([]byte(token))
		return subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
	}
	return func(w http.ResponseWriter, r *http.Request) {
		scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if strings.EqualFold(scheme, "Bearer") && matches(bearer) || matches(r.URL.Query().Get("token")) {
			next(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", "Bearer")
		s.refuse(w, r, http.StatusUnauthorized, "This server needs its token: add ?token=… to the address, or send 'Authorization: Bearer …'")
	}
}

func (s *server) refuse(w http.ResponseWriter, r *http.Request, status int, reason string) {
	s.options.Logger.Warn("request refused", "client", r.RemoteAddr, "path", clip(r.URL.Path), "reason", reason)
	http.Error(w, reason, status)
}
