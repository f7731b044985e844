package server

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// origins are the pages that may connect, besides the server's own.
type origins []url.URL

// parseOrigins takes a page's whole address as well as its origin, and a bare host for either scheme.
func parseOrigins(texts []string) (parsed origins, err error) {
	for _, text := range texts {
		address := strings.ToLower(strings.TrimSpace(text))
		if !strings.Contains(address, "://") {
			address = "//" + address
		}
		page, err := url.Parse(address)
		if err != nil || page.Hostname() == "" || strings.Contains(page.Host, "*") || !slices.Contains([]string{"", "http", "https"}, page.Scheme) {
			return nil, fmt.Errorf("%q is not an origin: write one such as https://example.org", text)
		}
		usualPort := map[string]string{"http": ":80", "https": ":443"}[page.Scheme] // which a browser leaves out
		parsed = append(parsed, url.URL{Scheme: page.Scheme, Host: strings.TrimSuffix(page.Host, usualPort)})
	}
	return parsed, nil
}

// admit lets in a program, which sends no origin, and the pages that are allowed.
func (o origins) admit(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	page, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && slices.ContainsFunc(append(origins{{Host: r.Host}}, o...), func(allowed url.URL) bool {
		return strings.EqualFold(allowed.Host, page.Host) && (allowed.Scheme == "" || allowed.Scheme == page.Scheme)
	})
}
