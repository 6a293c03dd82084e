package scene

import (
	"cmp"

	"github.com/gpusim/gpusim"
)

var (
	settingsKeys = []string{"timestep", "gravity", "substeps", "solver", "sleep"}
	solverNames  = []string{"jacobi", "gauss-seidel", "exact"}
)

func readSettings(n *node) (gpusim.Settings, error) {
	settings := gpusim.DefaultSettings()
	o, err := readObject(n, settingsKeys)
	if err != nil {
		return settings, err
	}
	err = cmp.Or(
		optional(o, "timestep", &settings.Timestep, readFloat),
		optional(o, "gravity", &settings.Gravity, readVector),
		optional(o, "substeps", &settings.Substeps, readCount),
		optional(o, "solver", new(int), readSolver),
		refuseFeature(o.get("sleep"), "sleep"),
	)
	return settings, err
}

func readSolver(n *node) (int, error) {
	solver, err := readWord(n, "solver", solverNames)
	if solver > 0 {
		return 0, faultf(n, `%w; use "jacobi"`, unsupported("the solver "+quote(solverNames[solver])))
	}
	return solver, err
}

func appendSettings(out []byte, settings gpusim.Settings) []byte {
	out = append(out, '{')
	out = appendFloat(appendKey(out, "timestep"), settings.Timestep)
	out = appendVector(appendKey(out, "gravity"), settings.Gravity)
	out = appendCount(appendKey(out, "substeps"), settings.Substeps)
	return append(out, '}')
}
