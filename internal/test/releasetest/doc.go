// Package releasetest holds today's library to the example programs of the last release. The files that
// the release wrote are tested beside their readers: in scene and in internal/test/apitest.
package releasetest
