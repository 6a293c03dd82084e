package glsl

import (
	"fmt"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// packingFile has the functions between each record and its packed form.
const packingFile = "common/packing.glsl"

func isPacked(b *layout.Buffer) bool { return b.Packed != nil }

// storedWord is the GLSL for word k of a record whose quads have been loaded.
func storedWord(k int) string { return fmt.Sprintf("quad%d.%c", k/4, "xyzw"[k%4]) }

func writeUnpackingReader(out *strings.Builder, b *layout.Buffer) {
	fmt.Fprintf(out, "%s read%s(uint i) {\n    %s p;\n", b.Record.Name(), upperFirst(b.Name), b.Packed.Name())
	for q := range b.StoredBytes() / 16 {
		fmt.Fprintf(out, "    uvec4 quad%d = %sQuad(i, %[1]du);\n", q, b.Name)
	}
	at := 0
	for _, field := range layout.Describe(b.Packed) {
		code, shift := storedWord(at/32), at%32
		switch {
		case shift+field.Bits > 32:
			code = fmt.Sprintf("%s >> %d | (%s & %#xu) << %d", code, shift, storedWord(at/32+1), 1<<(shift+field.Bits-32)-1, 32-shift)
		case field.Bits < 32:
			code = fmt.Sprintf("bitfieldExtract(%s, %d, %d)", code, shift, field.Bits)
		}
		if field.IsFloat {
			code = "uintBitsToFloat(" + code + ")"
		}
		fmt.Fprintf(out, "    p%s = %s;\n", Member(field.Path), code)
		at += field.Bits
	}
	fmt.Fprintf(out, "    return unpack%s(p);\n}\n", b.Record.Name())
}

func writePackingWriter(out *strings.Builder, b *layout.Buffer) {
	fmt.Fprintf(out, "void write%s(uint i, %s r) {\n    %s p = pack%[2]s(r);\n", upperFirst(b.Name), b.Record.Name(), b.Packed.Name())
	parts, at := make([][]string, b.StoredBytes()/4), 0
	for _, field := range layout.Describe(b.Packed) {
		code, shift := wordOf("p", field), at%32
		parts[at/32] = append(parts[at/32], strings.TrimSuffix(fmt.Sprintf("%s << %d", code, shift), " << 0"))
		if shift+field.Bits > 32 {
			parts[at/32+1] = []string{fmt.Sprintf("%s >> %d", code, 32-shift)}
		}
		at += field.Bits
	}
	var values []string
	for _, word := range parts {
		values = append(values, strings.Join(word, " | "))
	}
	writeStores(out, b, values, 4)
}
