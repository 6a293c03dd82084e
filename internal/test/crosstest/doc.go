// Package crosstest runs random scenes in which all the features meet. A new feature gets a row in features_test.go.
package crosstest
