package server

import "testing"

// The store keeps pushed files as they came, so these are the bytes that the first release left.
func TestStoredRulesWithTheRemovedDiscountsStillServe(t *testing.T) {
	dir := t.TempDir()
	sameStore := func(c *Config) { c.DataDir = dir }
	first := start(t, sameStore)
	_, err := first.ReloadRules(as(t.Context(), adminToken), push(walrus("acme_old")+"profiles: {document: {model: {comment: 0, sample: 3}}}\n"))
	must(t, err)
	must(t, first.stop())
	start(t, sameStore).wantLive("acme_old")
}
