//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"

	"github.com/gpusim/gpusim"
)

// idCodes turns ids into C's integers and back. A code has the index in its low half, and in the high one how
// often that slot was used before. Ids give those away only as text, so each slot's last answer is kept.
type idCodes[ID interface {
	comparable
	encoding.TextMarshaler
	Index() int
}, Pointer interface {
	*ID
	encoding.TextUnmarshaler
}] struct {
	bySlot []codedID[ID]
}

type codedID[ID any] struct {
	id   ID
	code C.int64_t
}

func (c *idCodes[ID, Pointer]) code(id ID) C.int64_t {
	if id == *new(ID) {
		return C.GPUSIM_NONE
	}
	if missing := id.Index() + 1 - len(c.bySlot); missing > 0 {
		c.bySlot = append(c.bySlot, make([]codedID[ID], missing)...)
	}
	known := &c.bySlot[id.Index()]
	if known.id != id {
		written, _ := id.MarshalText() // it cannot fail, nor can reading it
		_, digits, _ := strings.Cut(string(written), ".")
		generation, _ := strconv.ParseInt(digits, 10, 64)
		// An id from text holds in whichever world this one is restored from.
		_ = Pointer(&known.id).UnmarshalText(written)
		known.code = C.int64_t((generation-1)<<32 | int64(id.Index()))
	}
	return known.code
}

func (c *idCodes[ID, Pointer]) id(code C.int64_t) (id ID) {
	if code == C.GPUSIM_NONE {
		return id
	}
	index := uint32(code)
	if int64(index) < int64(len(c.bySlot)) && c.bySlot[index].code == code && c.bySlot[index].id != id {
		return c.bySlot[index].id
	}
	if code < 0 || Pointer(&id).UnmarshalText(fmt.Appendf(nil, "%d.%d", index, code>>32+1)) != nil {
		panic(badArgument(fmt.Sprintf("%d is no id", code)))
	}
	return id
}

func (w *world) bodyIDs(first *C.gpusim_body, count C.size_t) []gpusim.BodyID {
	codes := list("bodies", first, length(count))
	ids := make([]gpusim.BodyID, len(codes))
	for i, code := range codes {
		ids[i] = w.bodies.id(code)
	}
	return ids
}

func (w *world) bodyCodes(ids []gpusim.BodyID) []C.gpusim_body {
	codes := make([]C.gpusim_body, len(ids))
	for i, id := range ids {
		codes[i] = w.bodies.code(id)
	}
	return codes
}

// axisBits are the low ones of an axis's code, below its joint's.
const axisBits = 3

func (w *world) axisCode(axis gpusim.AxisID) C.gpusim_axis {
	return w.joints.code(axis.Joint)<<axisBits | C.gpusim_axis(axis.Axis)
}

func (w *world) axisIDs(first *C.gpusim_axis, count C.size_t) []gpusim.AxisID {
	codes := list("axes", first, length(count))
	ids := make([]gpusim.AxisID, len(codes))
	for i, code := range codes {
		ids[i] = gpusim.AxisID{Joint: w.joints.id(code >> axisBits), Axis: gpusim.Axis(code & (1<<axisBits - 1))}
	}
	return ids
}
