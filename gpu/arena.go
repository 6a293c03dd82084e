//go:build cgo && !darwin

package gpu

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// An arena is one OpenGL buffer that holds scratch buffers. Those of one phase lie side by side, and no two
// phases are in use at once.
type arenaPlan [][]*layout.Buffer

var arenaPlans = [...]arenaPlan{
	{
		{layout.Predictions},
		{glsl.Entries, glsl.Buckets, glsl.BucketCounts},
		{layout.Contacts},
		{layout.Masses, layout.Tallies, layout.Subtotals, layout.Stops, layout.States, layout.GroupDigests, layout.Surveys},
		{layout.Edits},
		{layout.ControlEdits},
	},
	{
		{glsl.Found, glsl.Spare, glsl.LinkOwners},
		{layout.Pending},
		{layout.Pushes},
	},
}

// rangeAlignment is the most that OpenGL lets a driver ask of a storage block's offset.
const rangeAlignment = 256

func isInArena(b *layout.Buffer) bool {
	return slices.ContainsFunc(arenaPlans[:], func(plan arenaPlan) bool { return slices.Contains(slices.Concat(plan...), b) })
}

// fitArenas gives each of their buffers so many bytes. After an error each has those, or what it had.
func (s *store) fitArenas(bytesOf func(*layout.Buffer) int) error {
	for i, plan := range arenaPlans {
		ranges, bytes := plan.layOut(bytesOf)
		if bytes != s.arenas[i].bytes {
			arena, err := newBuffer(bytes, onDevice)
			if err != nil {
				return err
			}
			if s.device.noisy {
				arena.fillWithNoise()
			}
			s.arenas[i].free()
			s.arenas[i] = arena
		}
		for b, part := range ranges {
			part.name = s.arenas[i].name
			s.buffers[b] = part
		}
	}
	return nil
}

func (plan arenaPlan) layOut(bytesOf func(*layout.Buffer) int) (ranges map[*layout.Buffer]buffer, bytes int) {
	ranges = map[*layout.Buffer]buffer{}
	for _, phase := range plan {
		end := 0
		for _, b := range phase {
			ranges[b] = buffer{offset: end, bytes: bytesOf(b)}
			end += (bytesOf(b) + rangeAlignment - 1) &^ (rangeAlignment - 1)
		}
		bytes = max(bytes, end)
	}
	return ranges, max(bytes, rangeAlignment)
}
