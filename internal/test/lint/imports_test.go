package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// mayImport lists what each package may import from this module. A name that ends in a slash
// stands for everything below it. A package that is not listed may import anything.
var mayImport = map[string]string{
	".":                        "internal/",
	"shaders":                  "",
	"gpu":                      ". shaders internal/",
	"cpuref":                   "lcp internal/",
	"parity":                   ". shaders gpu cpuref scene internal/",
	"bench":                    ". shaders gpu cpuref parity scene internal/",
	"scene":                    ". internal/scene/ internal/format/ internal/render/visual",
	"lcp":                      "",
	"live":                     ". scene internal/engine/device internal/engine/layout internal/scene/builtin internal/render/visual",
	"internal/engine/fmath":    "",
	"internal/engine/layout":   "internal/engine/fmath",
	"internal/engine/kernels":  "lcp internal/engine/fmath internal/engine/layout",
	"internal/engine/device":   "internal/engine/layout",
	"internal/engine/pipeline": "internal/engine/fmath internal/engine/layout internal/engine/device internal/engine/forest",
	"internal/engine/forest":   "internal/engine/fmath internal/engine/layout",
	"internal/engine/glsl":     "internal/engine/fmath internal/engine/layout internal/engine/device internal/engine/pipeline",
	"internal/render/view":     ". shaders gpu internal/",

	"internal/engine/table":     "internal/engine/layout",
	"internal/engine/geomcache": "internal/engine/layout internal/engine/pipeline",
	"internal/engine/upload":    "internal/engine/",
	"internal/format/snapfile":  "",
	"internal/format/snapshot":  "internal/engine/ internal/format/snapfile",

	"internal/scene/model":      ". internal/engine/fmath internal/engine/layout internal/format/hint",
	"internal/scene/builtin":    ". internal/engine/fmath internal/engine/layout internal/scene/model internal/scene/robot internal/format/",
	"internal/format/scenefile": ". internal/engine/layout internal/scene/model internal/format/",
	"internal/format/obj":       "internal/engine/fmath internal/engine/layout internal/scene/model internal/format/",
	"internal/format/xmltree":   "internal/engine/geom internal/format/",
	"internal/format/urdf":      "internal/engine/geom internal/scene/robot internal/format/",
	"internal/format/mjcf":      "internal/engine/geom internal/scene/ internal/format/",
	"internal/scene/robot":      ". internal/engine/ internal/scene/model internal/format/ internal/render/visual",
	"internal/format/gltf":      "internal/engine/geom internal/format/",
	"internal/format/gltfscene": ". internal/engine/ internal/scene/model internal/format/ internal/render/visual",
}

var (
	// pureGo must run on a server that has no C compiler and no OpenGL.
	pureGo = []string{".", "cpuref", "scene", "lcp", "live"}
	// standardOnly holds kernels and what they share, where no library's arithmetic belongs.
	standardOnly = []string{"shaders", "internal/engine/fmath", "internal/engine/layout", "internal/engine/device", "internal/engine/pipeline"}
)

func checkImports(packages []goPackage) (findings []string) {
	byPath := map[string]goPackage{}
	for _, p := range packages {
		byPath[p.ImportPath] = p
	}
	for _, p := range packages {
		folder, ours := folderOf(p.ImportPath)
		if !ours {
			continue
		}
		for _, path := range p.Imports {
			if !isAllowed(folder, path, byPath[path].Standard) {
				findings = append(findings, fmt.Sprintf("%s may not import %s", p.ImportPath, path))
			}
		}
		for _, path := range append([]string{p.ImportPath}, p.Deps...) {
			if d := byPath[path]; slices.Contains(pureGo, folder) && !d.Standard && len(d.CgoFiles) > 0 {
				findings = append(findings, fmt.Sprintf("%s must be pure Go, and %s needs cgo", p.ImportPath, path))
			}
		}
	}
	return findings
}

func isAllowed(folder, importPath string, standard bool) bool {
	imported, ours := folderOf(importPath)
	if !ours {
		return standard || !slices.Contains(standardOnly, folder)
	}
	allowed, restricted := mayImport[folder]
	return !restricted || strings.HasPrefix(imported, folder+"/") || slices.ContainsFunc(strings.Fields(allowed), func(name string) bool {
		return name == imported || strings.HasSuffix(name, "/") && strings.HasPrefix(imported, name)
	})
}

func TestPackagesImportOnlyWhatTheyMay(t *testing.T) {
	report(t, checkImports(listPackages(t, []string{"CGO_ENABLED=1"}, "-e", "-deps", "./...")))
}

func TestImportLintJudgesSamples(t *testing.T) {
	window := goPackage{ImportPath: "example.com/window", CgoFiles: []string{"window.go"}}
	for name, sample := range map[string]struct {
		goPackage
		want string
	}{
		"allowed":       {goPackage{ImportPath: module + "/gpu", Imports: []string{module + "/internal/engine/glsl", window.ImportPath}}, ""},
		"upwards":       {goPackage{ImportPath: module + "/cpuref", Imports: []string{module}}, "cpuref may not import"},
		"a library":     {goPackage{ImportPath: module + "/internal/engine/fmath", Imports: []string{window.ImportPath}}, "fmath may not import"},
		"cgo":           {goPackage{ImportPath: module + "/cpuref", CgoFiles: []string{"fast.go"}}, "must be pure Go"},
		"cgo from afar": {goPackage{ImportPath: module, Deps: []string{window.ImportPath}}, "window needs cgo"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, checkImports([]goPackage{sample.goPackage, window}), sample.want) })
	}
}
