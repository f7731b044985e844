// Package compat holds what each release has promised: its exported Go names, and
// files that it stored. Its tests fail if a later change would break either.
package compat
