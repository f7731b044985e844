// Package compat holds what each release has promised: its exported Go names, its commands and protocol,
// and data that it stored. Its tests fail if a later change would break one. See docs/programmers/releases.md.
package compat
