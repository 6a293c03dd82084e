//go:build cgo && !darwin

package gpu

import (
	"reflect"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A codec does on the host what the shaders' readers and writers do to packed records. The target must be zeroed.
type codec struct{ pack, unpack func(source, target []uint32) }

// codecs has one for each packed form.
var codecs = map[reflect.Type]codec{
	reflect.TypeFor[layout.PackedManifold](): codecOf(kernels.PackManifold, kernels.UnpackManifold),
	reflect.TypeFor[layout.PackedContact]():  codecOf(kernels.PackContact, kernels.UnpackContact),
	reflect.TypeFor[layout.PackedMass]():     codecOf(kernels.PackMass, kernels.UnpackMass),
	reflect.TypeFor[layout.PackedPush]():     codecOf(kernels.PackPush, kernels.UnpackPush),
}

func codecOf[Record, Packed any](pack func(*Record) Packed, unpack func(*Packed) Record) codec {
	fields := layout.Describe(reflect.TypeFor[Packed]())
	return codec{
		pack: func(source, target []uint32) {
			var packed Packed
			records, codes, at := layout.Records[Record](source), layout.WordsOf(&packed), 0
			for i := range records {
				packed = pack(&records[i])
				for k, code := range codes {
					putBits(target, at, fields[k].Bits, code)
					at += fields[k].Bits
				}
			}
		},
		unpack: func(source, target []uint32) {
			var packed Packed
			records, codes, at := layout.Records[Record](target), layout.WordsOf(&packed), 0
			for i := range records {
				for k := range codes {
					codes[k] = bitsAt(source, at, fields[k].Bits)
					at += fields[k].Bits
				}
				records[i] = unpack(&packed)
			}
		},
	}
}

func putBits(words []uint32, at, count int, code uint32) {
	words[at/32] |= code << (at % 32)
	if at%32+count > 32 {
		words[at/32+1] |= code >> (32 - at%32)
	}
}

func bitsAt(words []uint32, at, count int) uint32 {
	code := words[at/32] >> (at % 32)
	if at%32+count > 32 {
		code |= words[at/32+1] << (32 - at%32)
	}
	return code & (1<<count - 1)
}

func recordsIn(b *layout.Buffer, words []uint32) int { return 4 * len(words) / b.RecordBytes() }

// stored is records as a GPU keeps them: packed and tiled, if their buffer is.
func stored(b *layout.Buffer, words []uint32) []uint32 {
	records := recordsIn(b, words)
	if b.Packed != nil {
		packed := make([]uint32, records*b.StoredBytes()/4)
		codecs[b.Packed].pack(words, packed)
		words = packed
	}
	if b.Tiled {
		tiled := make([]uint32, bytesFor(b, records)/4)
		eachQuad(b, words, tiled, func(plain, tiled *[4]uint32) { *tiled = *plain })
		words = tiled
	}
	return words
}

// unstore is the inverse of stored, for a buffer that is packed or tiled.
func unstore(b *layout.Buffer, held, words []uint32) {
	if b.Tiled {
		tiled := held
		if held = words; b.Packed != nil {
			held = make([]uint32, recordsIn(b, words)*b.StoredBytes()/4)
		}
		eachQuad(b, held, tiled, func(plain, tiled *[4]uint32) { *plain = *tiled })
	}
	if b.Packed != nil {
		codecs[b.Packed].unpack(held, words)
	}
}

// eachQuad pairs each quad of plain records with its place in their tiled form.
func eachQuad(b *layout.Buffer, plain, tiled []uint32, visit func(plain, tiled *[4]uint32)) {
	tile, quads := int(layout.TileSize), b.StoredBytes()/16
	for i := range len(plain) / 4 / quads {
		for q := range quads {
			visit((*[4]uint32)(plain[4*(i*quads+q):]), (*[4]uint32)(tiled[4*((i/tile*quads+q)*tile+i%tile):]))
		}
	}
}
