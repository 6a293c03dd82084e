package upload

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// colliderFlags say what some colliders ask of a step.
type colliderFlags struct {
	bounce, sensors, rareShapes bool
	strikes, rolling            bool
	materials                   bool
	manyManifolds               bool   // a pair of bodies may have several
	traits                      uint32 // that any of them has
	meshLevels                  uint32 // of the deepest mesh
	geometryHash                uint64 // a sum over their hulls, meshes and characters
}

func (f *colliderFlags) add(other colliderFlags) {
	f.bounce = f.bounce || other.bounce
	f.strikes = f.strikes || other.strikes
	f.rolling = f.rolling || other.rolling
	f.materials = f.materials || other.materials
	f.sensors = f.sensors || other.sensors
	f.rareShapes = f.rareShapes || other.rareShapes
	f.manyManifolds = f.manyManifolds || other.manyManifolds
	f.traits |= other.traits
	f.meshLevels = max(f.meshLevels, other.meshLevels)
	f.geometryHash += other.geometryHash
}

// colliderPage is what the host knows of a page of colliders on the device.
type colliderPage struct {
	flags    colliderFlags
	geometry []*geomcache.Entry // one for each use
	meshes   []device.Mesh

	characters []layout.Character
	wheels     []uint32 // their colliders
}

type colliderPages struct {
	pages   []colliderPage
	flags   colliderFlags // of them all
	digests recordDigests

	flagsAreStale bool
	drawn         bool // a renderer has looked at the world
}

// GeometryHash stands in the world's hash for the hulls, meshes and wheels, whose places on the device are no part of it.
func (u *Uploader[P, J]) GeometryHash() uint64 {
	return u.colliders.flags.geometryHash + u.wheels.digest
}

// ManyManifolds reports whether a pair of bodies may touch in more than one manifold.
func (u *Uploader[P, J]) ManyManifolds() bool { return u.colliders.flags.manyManifolds }

// Meshes lists the colliders that are meshes or heightfields.
func (u *Uploader[P, J]) Meshes() (meshes []device.Mesh) {
	for i := range u.colliders.pages {
		meshes = append(meshes, u.colliders.pages[i].meshes...)
	}
	return meshes
}

// PrepareDrawing has every later Sync upload what only a renderer needs, too.
func (u *Uploader[P, J]) PrepareDrawing() {
	if !u.colliders.drawn {
		u.colliders.drawn = true
		u.tables.Colliders.MarkAllStale()
	}
}

func (u *Uploader[P, J]) syncColliders() error {
	c := &u.colliders
	if err := u.tables.Colliders.DrainStale(u.uploadColliders); err != nil {
		return err
	}
	if c.flagsAreStale {
		c.flags = colliderFlags{}
		for i := range c.pages {
			c.flags.add(c.pages[i].flags)
		}
		c.flagsAreStale = false
	}
	u.Cache.Sweep()
	u.engine.SetGeometryInUse(u.Cache.Len())
	return nil
}

func (u *Uploader[P, J]) uploadColliders(page table.Page[table.Collider]) error {
	var now colliderPage
	var options []layout.ColliderOptions // up to the last collider that has any
	u.colliderRecords, u.substanceRecords = u.colliderRecords[:0], u.substanceRecords[:0]
	for i := range page.Records {
		slot := &page.Records[i]
		record := layout.Collider{Rotation: fmath.Identity}
		var substance layout.Substance
		if !slot.Empty() && u.tables.Bodies.At(slot.Body).IsInWorld() {
			var err error
			if record, err = u.addCollider(&now, uint32(page.First+i), slot); err != nil {
				return err
			}
			substance = u.addSubstance(&now, slot)
		} else if !slot.Empty() {
			now.flags.manyManifolds = true // the next step may end several touches that it had with one body
		}
		if u.isWheel(slot) { // of a disabled body too, which keeps its state
			now.wheels = append(now.wheels, uint32(page.First+i))
		}
		record.Body = slot.Body
		record.Generation = slot.Generation
		record.Revision = slot.Revision
		u.colliderRecords, u.substanceRecords = append(u.colliderRecords, record), append(u.substanceRecords, substance)
		digest := digestOf(&u.substanceRecords[i])
		if record.Traits&layout.TraitOptions != 0 {
			options = append(extended(options, i), u.records.Options(&u.tables.Bodies.At(slot.Body).Properties, int(slot.Part)))
			digest += digestOf(&options[i])
		}
		u.noteCollider(uint32(page.First+i), slot, &u.colliderRecords[i], digest)
	}
	if len(options) > 0 {
		if err := u.engine.WriteColliderOptions(page.First, options); err != nil {
			return err
		}
	}
	err := cmp.Or(write(u.engine, layout.Colliders, page.First, u.colliderRecords), write(u.engine, layout.Substances, page.First, u.substanceRecords))
	if err != nil {
		return err
	}

	c := &u.colliders
	for len(c.pages) <= page.Number {
		c.pages = append(c.pages, colliderPage{})
	}
	old := &c.pages[page.Number]
	u.Cache.Exchange(old.geometry, now.geometry)
	c.flagsAreStale = true
	u.characters.stale = u.characters.stale || !slices.Equal(old.characters, now.characters) || len(old.wheels)+len(now.wheels) > 0
	*old = now
	return nil
}

// addCollider notes a collider in its page, and returns its record.
func (u *Uploader[P, J]) addCollider(page *colliderPage, index uint32, slot *table.Collider) (layout.Collider, error) {
	body := u.tables.Bodies.At(slot.Body)
	record, geometry := u.records.Collider(&body.Properties, int(slot.Part))
	sensor := record.Traits&layout.TraitSensor != 0
	page.flags.add(colliderFlags{
		bounce:        record.Restitution > 0 || geometry != nil && geometry.Bounces,
		materials:     record.Traits&layout.TraitMaterials != 0,
		strikes:       record.Restitution > 0 && record.Shape == layout.ShapeSphere,
		sensors:       sensor,
		traits:        record.Traits,
		rareShapes:    !layout.IsOneOf(record.Shape, layout.PlainShapes),
		manyManifolds: slot.Part != 0,
	})
	if character, isOne := u.records.Character(&body.Properties); isOne {
		character.Collider = index
		page.characters = append(page.characters, character)
		page.flags.geometryHash += digestOf(&character)
	}
	if geometry != nil {
		page.addGeometry(index, geometry)
	} else if u.colliders.drawn {
		geometry = u.records.Drawing(&body.Properties, int(slot.Part))
	}
	if geometry == nil {
		return record, nil
	}
	entry, err := u.Cache.Admit(geometry)
	if err != nil {
		return layout.Collider{}, err
	}
	page.geometry = append(page.geometry, entry)
	record.Data = entry.Start()
	return record, nil
}

func (u *Uploader[P, J]) addSubstance(page *colliderPage, slot *table.Collider) layout.Substance {
	body := u.tables.Bodies.At(slot.Body)
	substance := u.records.Substance(&body.Properties, int(slot.Part))
	if body.Kind == layout.BodyDynamic {
		substance.NextPart = slot.Next + 1 | min(slot.Part, 1)*layout.LaterPart
	}
	page.flags.add(colliderFlags{rolling: substance.RollingFriction > 0 || substance.SpinningFriction > 0})
	return substance
}

func (p *colliderPage) addGeometry(collider uint32, g *geomcache.Geometry) {
	if g.Triangles > 0 {
		p.meshes = append(p.meshes, device.Mesh{Collider: collider, Triangles: g.Triangles})
	}
	var key [len(g.Digest) + 4]byte
	copy(key[:], g.Digest[:])
	binary.LittleEndian.PutUint32(key[len(g.Digest):], collider)
	p.flags.add(colliderFlags{manyManifolds: g.Levels > 0, meshLevels: g.Levels, geometryHash: xxhash.Sum64(key[:])})
}
