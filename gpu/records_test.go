//go:build cgo && !darwin

package gpu

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

var plainWords = &layout.Buffer{Name: "plain", Record: reflect.TypeFor[uint32]()}

// swapShader trades each record of b, field by field, for the words that Go would keep it in.
// A copy from record to record would hide a fault that the reader and the writer share.
func swapShader(b *layout.Buffer, fields []layout.Word) []byte {
	accessor := glsl.FunctionName("_" + b.Name)
	var text strings.Builder
	fmt.Fprintf(&text, "void swap(uint i) {\n%s old = read%s(i), fresh;\n", b.Record.Name(), accessor)
	for k, field := range fields {
		word, member := fmt.Sprintf("plain[i * %du + %du]", len(fields), k), glsl.Member(field.Path)
		switch {
		case field.Path == "":
			fmt.Fprintf(&text, "%s = 0u;\n", word)
		case field.IsFloat:
			fmt.Fprintf(&text, "fresh%s = uintBitsToFloat(%s); %[2]s = floatBitsToUint(old%[1]s);\n", member, word)
		default:
			fmt.Fprintf(&text, "fresh%s = %s; %[2]s = old%[1]s;\n", member, word)
		}
	}
	fmt.Fprintf(&text, "write%s(i, fresh);\n}\n", accessor)
	return []byte(text.String())
}

// randomRecords returns records, and what storing them makes of them: blank words become 0.
func randomRecords(random *rand.Rand, b *layout.Buffer, records int) (raw, stored []uint32) {
	fields := layout.Describe(b.Record)
	raw, stored = make([]uint32, records*len(fields)), make([]uint32, records*len(fields))
	for i := range raw {
		field := fields[i%len(fields)]
		raw[i] = random.Uint32()
		if field.IsFloat {
			raw[i] = math.Float32bits(float32(math.Ldexp(2*random.Float64()-1, random.IntN(100)-50)))
		}
		if field.Path != "" {
			stored[i] = raw[i]
		}
	}
	roundRecords(b, raw)
	roundRecords(b, stored)
	return raw, stored
}

func TestRecordsPassThroughTheirReadersAndWriters(t *testing.T) {
	const records = 2*layout.TileSize + 5
	for _, b := range slices.Concat(layout.Buffers, glsl.Private) {
		if b.Record.Kind() != reflect.Struct {
			continue
		}
		t.Run(b.Name, func(t *testing.T) {
			s, fields, random := storeFor(t, layout.Counts{}), layout.Describe(b.Record), rand.New(rand.NewPCG(1, 2))
			_, old := randomRecords(random, b, int(records))
			fresh, freshStored := randomRecords(random, b, int(records))

			swap, files := &device.Kernel{Name: "swap", Writes: []*layout.Buffer{b, plainWords}}, copyOfShaders(t)
			files["swap.comp"] = &fstest.MapFile{Data: swapShader(b, fields)}
			check(t, s.device.thread.do(func() (err error) {
				c := compiler{sources: sourcesIn(files)}
				err = c.build([]*device.Kernel{swap}, s.device.programs)
				return errors.Join(err, s.grow(b, int(records)), s.grow(plainWords, len(fresh)))
			}))
			defer onThread(t, func() {
				gl.DeleteProgram(s.device.programs[swap].name)
				delete(s.device.programs, swap)
			})

			check(t, s.Write(b, 0, old))
			check(t, s.Write(plainWords, 0, fresh))
			runPart(t, s, layout.Params{}, layout.Counters{}, func() {
				s.use(swap, records, 0)
				s.dispatch(records)
			})
			wantWords(t, s, plainWords, old)
			wantWords(t, s, b, freshStored)
		})
	}
}

func TestGrowingKeepsWhatIsNotScratch(t *testing.T) {
	counts := func(n int) layout.Counts {
		return layout.Counts{Bodies: n, Colliders: n, Items: n, Pairs: n, Manifolds: n}
	}
	s, random, kept := storeFor(t, counts(70)), rand.New(rand.NewPCG(3, 4)), map[*layout.Buffer][]uint32{}
	for _, b := range layout.Buffers {
		if b.Role != layout.Scratch {
			_, kept[b] = randomRecords(random, b, b.Len(counts(70)))
			check(t, s.Write(b, 0, kept[b]))
		}
	}
	check(t, s.Reserve(counts(1000)))
	for b, words := range kept {
		wantWords(t, s, b, words)
	}
}
