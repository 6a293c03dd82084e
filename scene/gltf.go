package scene

import (
	"errors"
	"fmt"
	"io"

	"github.com/gpusim/gpusim/internal/format/gltfscene"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/render/visual"
)

func openGLTF(path string, options []Option) (*Scene, error) {
	data, err := infile.Read(path)
	if err != nil {
		return nil, err
	}
	return parseGLTF(path, data, folderOf(path, options))
}

func parseGLTF(path string, data []byte, from folder) (*Scene, error) {
	m, source, err := gltfscene.Read(data, from.Folder, from.meshesAsHulls)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s := newScene(path, m)
	s.source = source
	return s, nil
}

// imported returns nil unless the scene's bodies are those of a glTF file.
func (s *Scene) imported() *gltfscene.Source {
	if s.source == nil || !s.source.Describes(s.Bodies) {
		return nil
	}
	return s.source
}

func init() {
	visual.CastOf = func(scene any) (*visual.Cast, error) {
		if a := scene.(*Scene).assembly(); a != nil {
			return a.Cast()
		}
		from := scene.(*Scene).imported()
		if from == nil {
			return nil, nil
		}
		return from.Cast()
	}
}

// WriteGLB writes the scene as a .glb file with the physics extensions, which [Open] reads back.
// What they cannot express goes into extras. A scene that was read from glTF, and whose Bodies are
// unchanged, keeps that file's nodes, meshes, materials and textures. WriteGLB writes nothing if the
// scene is invalid, starts from a snapshot, or is too large to be read back.
func (s *Scene) WriteGLB(w io.Writer) error {
	if s == nil {
		return errNoScene
	}
	if s.snapshot != nil {
		return errors.New("glTF cannot hold a snapshot's step number and impulses; export the scene that it came from, or some steps as an animation")
	}
	if err := s.contents().Check(); err != nil {
		return err
	}
	return gltfscene.Write(w, s.contents(), s.imported())
}

// Recording gathers the poses of a run, to be written as a glTF animation. Make one with [Scene.Record].
type Recording struct {
	animation gltfscene.Animation
}

// Record starts a recording of a run of the scene, with the world as it is now for its first frame.
// A scene that was read from glTF, and whose Bodies are unchanged, keeps that file's meshes,
// materials and textures.
func (s *Scene) Record(run *Run) (*Recording, error) {
	if run == nil || run.world == nil {
		return nil, errNoRun
	}
	animation, err := gltfscene.NewAnimation(run.World(), s.imported(), len(s.inputs) > 0)
	if err != nil {
		return nil, err
	}
	return &Recording{animation}, nil
}

// Capture adds a frame of the world as it is now, which must be at a later step than in the last.
// It follows the bodies that the scene's inputs add, remove or reshape.
func (r *Recording) Capture() error { return r.animation.Capture() }

// WriteGLB ends the recording, and writes it as a .glb file with one animation and no physics.
// What does not move has no keys.
func (r *Recording) WriteGLB(w io.Writer) error { return r.animation.WriteGLB(w) }
