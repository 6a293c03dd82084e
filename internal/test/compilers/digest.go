package compilers

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"regexp"
)

//go:embed listing.go
var readerSource string

var wholeVersion = regexp.MustCompile(`(Mesa|LLVM) \d[^\s,)]*`)

// NoDigest stands for a shader that has not passed.
const NoDigest = "-"

// Digest stands for all that a [Report] follows from: the compiler, the versions that its driver's description
// names, the code that reads its log, and the shader's text.
func (c Compiler) Digest(driver, shader string) string {
	sum := sha256.Sum256(fmt.Append(nil, c.variables, wholeVersion.FindAllString(driver, -1), readerSource, shader))
	return fmt.Sprintf("%x", sum[:8])
}
