package glsl

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

var builtinTypes = map[reflect.Type]string{
	reflect.TypeFor[float32]():    "float",
	reflect.TypeFor[uint32]():     "uint",
	reflect.TypeFor[fmath.Vec3](): "vec3",
	reflect.TypeFor[fmath.Vec4](): "vec4",
}

func typeName(t reflect.Type) string {
	if name, builtin := builtinTypes[t]; builtin {
		return name
	}
	return t.Name()
}

func lowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }
func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// Member is the GLSL for a path of Go fields, such as ".Position.X".
func Member(path string) string {
	var member strings.Builder
	for _, part := range strings.Split(path, ".")[1:] {
		member.WriteString("." + lowerFirst(part))
	}
	return member.String()
}

func namedFields(t reflect.Type) (fields []reflect.StructField) {
	for field := range t.Fields() {
		if field.Name != "_" {
			fields = append(fields, field)
		}
	}
	return fields
}

func members(t reflect.Type) string {
	var list strings.Builder
	for _, field := range namedFields(t) {
		fmt.Fprintf(&list, " %s %s;", typeName(field.Type), lowerFirst(field.Name))
	}
	return list.String()
}

// writeStruct declares a record once, after the records inside it.
func writeStruct(out *strings.Builder, t reflect.Type, declared map[reflect.Type]bool) {
	if _, builtin := builtinTypes[t]; builtin || declared[t] {
		return
	}
	declared[t] = true
	for _, field := range namedFields(t) {
		writeStruct(out, field.Type, declared)
	}
	fmt.Fprintf(out, "struct %s {%s };\n", t.Name(), members(t))
}

// writeBuffer declares a buffer of numbers as a plain array. One of records is an array of quads,
// which every driver loads whole, behind functions that unpack and tile them.
func writeBuffer(out *strings.Builder, b *layout.Buffer, binding int, writable bool) {
	words := layout.Describe(b.Record)
	width := min(len(words), 4)
	element, array := fmt.Sprintf("uvec%d", width), b.Name+"Quads"
	if width == 1 {
		element, array = "uint", b.Name
	}
	access := "readonly "
	if writable {
		access = ""
	}
	fmt.Fprintf(out, "layout(std430, binding = %d) %sbuffer %sBlock { %s %s[]; };\n", binding, access, upperFirst(b.Name), element, array)
	if width == 1 {
		return
	}

	quads := b.StoredBytes() / 4 / width
	place := fmt.Sprintf("i * %du + q", quads)
	if b.Tiled {
		place = fmt.Sprintf("((i / TILE_SIZE) * %du + q) * TILE_SIZE + i %% TILE_SIZE", quads)
	}
	fmt.Fprintf(out, "uint %sPlace(uint i, uint q) { return %s; }\n", b.Name, place)
	fmt.Fprintf(out, "%s %sQuad(uint i, uint q) { return %s[%[2]sPlace(i, q)]; }\n", element, b.Name, array)
	if isPacked(b) {
		writeUnpackingReader(out, b)
		if writable {
			writePackingWriter(out, b)
		}
		return
	}
	fmt.Fprintf(out, "#define %s_WORDS %du\n", strings.ToUpper(b.Name), len(words))
	fmt.Fprintf(out, "uint %sWord(uint i, uint k) { return %[1]sQuad(i, k / %du)[k %% %[2]du]; }\n", b.Name, width)
	writeReader(out, b, words, width)
	if writable {
		writeWriter(out, b, words, width)
	}
}

func writeReader(out *strings.Builder, b *layout.Buffer, words []layout.Word, width int) {
	fmt.Fprintf(out, "%s read%s(uint i) {\n    %[1]s r;\n    uvec%[3]d quad;\n", b.Record.Name(), upperFirst(b.Name), width)
	for k, word := range words {
		if k%width == 0 {
			fmt.Fprintf(out, "    quad = %sQuad(i, %du);\n", b.Name, k/width)
		}
		value := "quad." + "xyzw"[k%width:][:1]
		if word.IsFloat {
			value = "uintBitsToFloat(" + value + ")"
		}
		if word.Path != "" {
			fmt.Fprintf(out, "    r%s = %s;\n", Member(word.Path), value)
		}
	}
	out.WriteString("    return r;\n}\n")
}

// AMD's ACO holds a quad in registers twice if it is both computed with and copied. A zero that the compiler
// cannot see makes each stored quad a new one, which takes keep_manifolds from 128 registers to 80.
const (
	hiddenZero  = "gl_WorkGroupID.z"
	largeRecord = 4 // quads
)

// wordOf is the GLSL for one word of a record.
func wordOf(record string, word layout.Word) string {
	switch {
	case word.Path == "":
		return "0u"
	case word.IsFloat:
		return "floatBitsToUint(" + record + Member(word.Path) + ")"
	}
	return record + Member(word.Path)
}

func writeWriter(out *strings.Builder, b *layout.Buffer, words []layout.Word, width int) {
	fmt.Fprintf(out, "void write%s(uint i, %s r) {\n", upperFirst(b.Name), b.Record.Name())
	var values []string
	for _, word := range words {
		values = append(values, wordOf("r", word))
	}
	writeStores(out, b, values, width)
}

// writeStores ends a writer.
func writeStores(out *strings.Builder, b *layout.Buffer, values []string, width int) {
	for q := range len(values) / width {
		quad := strings.Join(values[q*width:][:width], ", ")
		if len(values) > 4*largeRecord {
			quad += " | " + hiddenZero
		}
		fmt.Fprintf(out, "    %sQuads[%[1]sPlace(i, %du)] = uvec%d(%s);\n", b.Name, q, width, quad)
	}
	out.WriteString("}\n")
}
