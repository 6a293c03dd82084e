package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"
)

// MaxItems bounds each list of objects, since an item of three bytes takes hundreds in memory.
const MaxItems = 1 << 21

// list is decoded item by item, so that an error has an index and a flood of items is cut short.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(text []byte) error {
	*l = nil
	decoder := json.NewDecoder(bytes.NewReader(text))
	if first, err := decoder.Token(); err != nil || first != json.Delim('[') {
		return &json.UnmarshalTypeError{Value: "something else", Type: reflect.TypeFor[[]T]()}
	}
	for decoder.More() {
		if len(*l) == MaxItems {
			return fmt.Errorf("a list may hold at most %d objects", MaxItems)
		}
		*l = append(*l, *new(T))
		if err := decoder.Decode(&(*l)[len(*l)-1]); err != nil {
			if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				wrong.Field = strings.TrimSuffix(fmt.Sprintf("[%d].%s", len(*l)-1, wrong.Field), ".")
			}
			return err
		}
	}
	return nil
}

func decode(text []byte, d *Document) error {
	if !utf8.Valid(text) {
		return errors.New("it is neither a .glb file nor JSON in UTF-8")
	}
	err := json.Unmarshal(text, d)
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		if errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			return errors.New("the file is cut short: its JSON ends before it is complete")
		}
		return fmt.Errorf("not valid JSON on line %d: %w", 1+bytes.Count(text[:broken.Offset], []byte("\n")), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		found, _, _ := strings.Cut(wrong.Value, " ")
		if wrong.Field == "" {
			return errors.New("expected a JSON object")
		}
		return fmt.Errorf("%s: expected %s, not %s", strings.ReplaceAll(wrong.Field, ".[", "["), kindName(wrong.Type), foundNames[found])
	}
	return err
}

var foundNames = map[string]string{
	"number": "this number", "string": "text", "bool": "true or false", "array": "a list", "object": "an object", "something": "a single value",
}

func kindName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int, reflect.Int32:
		return "a whole number"
	case reflect.Float32, reflect.Float64:
		return "a finite number"
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	}
	return "an object"
}
