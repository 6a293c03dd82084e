// Package doctest holds the manual against the code: its Go compiles, its scenes open, and what it names exists.
package doctest
