package layout

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"unsafe"
)

// Words views records as the 32-bit words that they are made of.
func Words[T any](records []T) []uint32 {
	var record T
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*int(unsafe.Sizeof(record))/4)
}

// Records is the inverse of Words.
func Records[T any](words []uint32) []T {
	var record T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words)/int(unsafe.Sizeof(record)))
}

// WordsOf views one record as its words.
func WordsOf[T any](record *T) []uint32 { return Words(unsafe.Slice(record, 1)) }

// Word describes one word of a record.
type Word struct {
	Path    string // as in ".Position.X"; empty for a blank field or a bare number
	IsFloat bool
	Bits    int // that it takes on a GPU: 32, but in a packed record
}

// Describe lists the words of a record, in order.
func Describe(record reflect.Type) []Word { return describe(record, "", wordBits) }

const wordBits = 32

func describe(t reflect.Type, path string, bits int) (words []Word) {
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Name == "_" {
				words = append(words, slices.Repeat([]Word{{Bits: wordBits}}, int(field.Type.Size()/4))...)
			} else {
				tagged, _ := strconv.Atoi(field.Tag.Get("bits")) // 0 without a tag
				words = append(words, describe(field.Type, path+"."+field.Name, cmp.Or(tagged, wordBits))...)
			}
		}
		return words
	case reflect.Float32, reflect.Uint32:
		return []Word{{Path: path, IsFloat: t.Kind() == reflect.Float32, Bits: bits}}
	}
	panic(fmt.Sprintf("layout: a record cannot hold a %v", t))
}
