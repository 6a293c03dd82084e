package cpuref

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (s *store) Reserve(counts layout.Counts) error { return s.grow(allBuffers, counts) }

func (s *store) grow(buffers []*layout.Buffer, counts layout.Counts) error {
	if err := s.cpu.checkOpen(); err != nil {
		return err
	}
	var growth, peak int64
	var short []*layout.Buffer
	for _, b := range buffers {
		need, have := int64(s.lengthOf(b, counts))*int64(b.RecordBytes()), 4*int64(len(s.arrays[b].words()))
		if need > have {
			growth, peak, short = growth+need-have, peak+need, append(short, b)
		}
	}
	onHost := counts.HostBytes - s.hostBytes
	if err := s.cpu.memory.take(growth+onHost, peak+max(onHost, 0)); err != nil {
		return err
	}
	s.bytes, s.hostBytes = s.bytes+growth, counts.HostBytes
	if counts.Joints > 0 {
		s.hireWorkers()
	}
	for _, b := range short {
		s.arrays[b].resize(s.lengthOf(b, counts), b.Role != layout.Scratch)
	}
	return nil
}

func (s *store) Trim(counts layout.Counts) error {
	var freed int64
	for _, b := range allBuffers {
		if records := s.lengthOf(b, counts); records < s.arrays[b].slice.Len() {
			freed += int64(s.arrays[b].slice.Len()-records) * int64(b.RecordBytes())
			s.arrays[b].resize(records, b.Role != layout.Scratch)
		}
	}
	onHost := max(s.hostBytes-counts.HostBytes, 0)
	s.cpu.memory.release(freed + onHost)
	s.bytes, s.hostBytes = s.bytes-freed, s.hostBytes-onHost
	s.grid, s.palette = grid{}, palette{}
	s.active, s.list, s.jointPushes = activeSlots{}, nil, nil
	for _, w := range s.workers { // each holds the old buffers
		w.store = store{}
	}
	return s.cpu.checkOpen()
}

func (s *store) Write(b *layout.Buffer, first int, words []uint32) error {
	if b == layout.Joints {
		s.ForgetExclusions()
	}
	if b == layout.Geometry {
		if s.GeometryWrites++; s.GeometryWrites == 0 {
			clear(s.Clearings)
		}
	}
	s.noteWrite(b)
	copy(s.arrays[b].words()[first*b.RecordBytes()/4:][:len(words)], words)
	return s.cpu.checkOpen()
}

func (s *store) Read(b *layout.Buffer, first int, words []uint32) error {
	copy(words, s.arrays[b].words()[first*b.RecordBytes()/4:][:len(words)])
	return s.cpu.checkOpen()
}

func (s *store) CopyFrom(source device.Store, room layout.Counts, parts []device.Part) error {
	if err := s.grow(layout.EvolvingBuffers(), room); err != nil {
		return err
	}
	for _, part := range parts {
		b := part.Buffer
		first, end := part.First*b.RecordBytes()/4, part.End*b.RecordBytes()/4
		copy(s.arrays[b].words()[first:end], source.(*store).arrays[b].words()[first:end])
	}
	return nil
}

func (s *store) Bytes() int64 { return s.bytes + s.grid.bytes() }

func (s *store) Close() error {
	s.cpu.memory.release(s.bytes + s.hostBytes)
	s.bytes, s.hostBytes = 0, 0
	return nil
}
