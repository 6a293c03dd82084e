// Code generated from internal/engine/kernels/batch_slots.go. DO NOT EDIT.

// copyOf is the copy of a batch that an index belongs to.
uint copyOf(uint index) { return params.moreCopies == 0u ? 0u : index % (params.moreCopies + 1u); }

// slotOf is what an index would be in its world alone.
uint slotOf(uint index) { return params.moreCopies == 0u || index == NONE ? index : index / (params.moreCopies + 1u); }

// inCopy is the inverse of those two.
uint inCopy(uint slot, uint which) { return slot * (params.moreCopies + 1u) + which; }

// The step number of the copy that a body or a collider is in.
uint stepOfCopy(uint index) { return params.phase + counters.steps + phases[copyOf(index)]; }
