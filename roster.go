package gpusim

// slot is the host's record of one body, or of where one was.
type slot struct {
	Properties        // Shape is nil while the slot is empty
	generation uint32 // of the present or the last body
	revision   uint32
	collider   uint32 // the first of its own
}

func (s *slot) empty() bool { return s.Shape == nil }

const pageSize = 256

// roster is the host's part of the state.
type roster struct {
	pages pages[slot]
	slots int
	vacancies
	living, dynamic, locked int
	fixtures                fixtures
}

func (r *roster) at(index uint32) *slot { return r.pages.at(index) }

// find returns nil for an id that names no body.
func (r *roster) find(id BodyID) *slot {
	if int(id.index) >= r.slots {
		return nil
	}
	if s := r.at(id.index); !s.empty() && s.generation == id.generation {
		return s
	}
	return nil
}

func (r *roster) set(index uint32, s slot) {
	r.count(r.at(index), -1)
	r.pages.set(index, s)
	r.count(&s, 1)
}

func (r *roster) count(s *slot, by int) {
	if s.empty() {
		return
	}
	r.living += by
	if s.Type == Dynamic {
		r.dynamic += by
	}
	if s.locks() != 0 {
		r.locked += by
	}
}

// slotsAfterAdding is the number of slots once n more bodies are added.
func (r *roster) slotsAfterAdding(n int) int { return r.slots + r.lacking(n) }

func (r *roster) add(p *Properties) BodyID {
	index := r.take(r.appendSlot)
	old := r.at(index)
	generation := max(old.generation+1, 1) // 0 would match the zero id
	s := slot{Properties: *p, generation: generation, revision: old.revision + 1}
	s.collider = r.fixtures.attach(index, &s)
	r.set(index, s)
	return BodyID{index, generation}
}

func (r *roster) appendSlot() uint32 {
	r.pages.extend(r.slots, pageSize)
	r.slots++
	return uint32(r.slots - 1)
}

func (r *roster) remove(index uint32) {
	old := r.at(index)
	r.fixtures.detach(old)
	r.set(index, slot{generation: old.generation, revision: old.revision})
	r.retire(index)
}

func (r *roster) freeRetired() {
	r.vacancies.freeRetired()
	r.fixtures.freeRetired()
}

// clone returns a roster that later changes to r leave alone, and the reverse.
func (r *roster) clone() roster {
	c := *r
	c.pages, c.vacancies = r.pages.clone(), r.vacancies.clone()
	c.fixtures = r.fixtures.clone()
	return c
}

func (r *roster) idAt(index uint32) BodyID { return BodyID{index, r.at(index).generation} }
