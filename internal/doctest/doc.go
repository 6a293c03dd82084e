// Package doctest holds the manual against the code: its Go compiles, its scenes open, and its links lead somewhere.
package doctest
