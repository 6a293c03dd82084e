package upload

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// characterList is what the device has of the characters.
type characterList struct {
	records []layout.Character // by ascending collider, and then their exclusions
	count   int
	stale   bool
}

// CharacterOf is the place of a collider among the characters, as of the last Sync.
func (u *Uploader[P, J]) CharacterOf(collider uint32) int {
	place, _ := slices.BinarySearchFunc(u.characters.records[:u.characters.count], collider, func(c layout.Character, collider uint32) int {
		return cmp.Compare(c.Collider, collider)
	})
	return place
}

// Excludes reports whether a joint keeps a character's collider from meeting a body.
func (u *Uploader[P, J]) Excludes(character, body uint32) bool {
	if u.engine.IsBatch() { // the records may be another copy's
		return slices.Contains(u.exclusions()[u.tables.Colliders.At(character).Body], body)
	}
	span := u.characters.records[u.CharacterOf(character)].Excluded
	return slices.Contains(u.characters.records[span.Start:span.End], layout.Character{Collider: body})
}

func (c *characterList) exclude(bodies []uint32) layout.Span {
	start := uint32(len(c.records))
	for _, other := range bodies {
		c.records = append(c.records, layout.Character{Collider: other})
	}
	return layout.Span{Start: start, End: uint32(len(c.records))}
}

// syncCharacters sends the wheels too, whose exclusions lie among the characters'.
func (u *Uploader[P, J]) syncCharacters() error {
	c := &u.characters
	if !c.stale {
		return nil
	}
	c.records = c.records[:0]
	for i := range u.colliders.pages {
		c.records = append(c.records, u.colliders.pages[i].characters...)
	}
	u.listWheels()
	wheels := u.wheels.records
	if c.count = len(c.records); c.count+len(wheels) > 0 && u.tables.Joints.Used() > 0 {
		excluded := u.exclusions()
		for i := range c.count {
			span := c.exclude(excluded[u.tables.Colliders.At(c.records[i].Collider).Body])
			c.records[i].Excluded = span
		}
		for i := range wheels {
			wheels[i].Excluded = c.exclude(excluded[wheels[i].Body])
		}
	}
	err := cmp.Or(u.engine.SetCharacters(c.count, c.records), u.engine.SetWheels(wheels))
	c.stale = err != nil
	return err
}

// exclusions lists for each character and vehicle the bodies that its joints keep it from colliding with.
func (u *Uploader[P, J]) exclusions() map[uint32][]uint32 {
	excluded := map[uint32][]uint32{}
	searches := func(body uint32, p *P) bool {
		_, isCharacter := u.records.Character(p)
		_, wheels := u.WheelsOf(body)
		return isCharacter || wheels != nil
	}
	for slot := range uint32(u.tables.Joints.Len()) {
		joint := u.tables.Joints.At(slot)
		if joint.Empty() {
			continue
		}
		indexA, a := u.jointEnd(joint.A)
		indexB, b := u.jointEnd(joint.B)
		if b != nil && (searches(indexA, a) || searches(indexB, b)) && u.records.Joint(&joint.Def, a, b).Collide != 1 {
			excluded[indexA], excluded[indexB] = append(excluded[indexA], indexB), append(excluded[indexB], indexA)
		}
	}
	return excluded
}
