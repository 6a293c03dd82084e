package gpusim

import (
	"fmt"
	"strconv"
	"strings"
)

// MarshalText writes the id as in "4.2". It names the same body after a restore, and on every peer.
func (id BodyID) MarshalText() ([]byte, error) { return formatID(id.index, id.generation), nil }

// UnmarshalText reads what [BodyID.MarshalText] wrote.
func (id *BodyID) UnmarshalText(text []byte) error { return parseID(text, &id.index, &id.generation) }

// MarshalText writes the id as [BodyID.MarshalText] does.
func (id JointID) MarshalText() ([]byte, error) { return formatID(id.index, id.generation), nil }

// UnmarshalText reads what [JointID.MarshalText] wrote.
func (id *JointID) UnmarshalText(text []byte) error { return parseID(text, &id.index, &id.generation) }

func formatID(index, generation uint32) []byte { return fmt.Appendf(nil, "%d.%d", index, generation) }

func parseID(text []byte, index, generation *uint32) error {
	before, after, _ := strings.Cut(string(text), ".")
	i, indexErr := strconv.ParseUint(before, 10, 32)
	g, generationErr := strconv.ParseUint(after, 10, 32)
	if indexErr != nil || generationErr != nil {
		return fmt.Errorf(`%.40q is no id; one is written as "4.2"`, text)
	}
	*index, *generation = uint32(i), uint32(g)
	return nil
}
