package scene

// keyed ties a key to a field that is nil where the file has no value.
type keyed[T any] struct {
	key   string
	place **T
}

func readKeyed[T any](o object, fields []keyed[T], read func(*node) (T, error)) error {
	for _, f := range fields {
		if err := optional(o, f.key, f.place, pointerTo(read)); err != nil {
			return err
		}
	}
	return nil
}

func appendKeyed[T any](out []byte, fields []keyed[T], write func([]byte, T) []byte) []byte {
	for _, f := range fields {
		if *f.place != nil {
			out = write(appendKey(out, f.key), **f.place)
		}
	}
	return out
}

func givenKeys[T any](fields []keyed[T]) (keys []string) {
	for _, f := range fields {
		if *f.place != nil {
			keys = append(keys, f.key)
		}
	}
	return keys
}

// replace leaves a place as it is if there is no value.
func replace[T any](place, value *T) {
	if value != nil {
		*place = *value
	}
}
