//go:build cgo && !darwin && !egl

package main

import (
	"errors"
	"fmt"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

const vertexShader = `#version 430 core
layout(location = 0) in vec3 corner;
layout(location = 0) uniform mat4 camera;
layout(location = 1) uniform mat4 model;
out vec3 point;
out gl_PerVertex { vec4 gl_Position; };

void main() {
    point = (model * vec4(corner, 1.0)).xyz;
    gl_Position = camera * vec4(point, 1.0);
}`

const fragmentShader = `#version 430 core
layout(location = 0) uniform vec4 paint;
in vec3 point;
out vec4 colour;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    colour = vec4(paint.rgb * (0.6 + 0.45 * dot(normal, vec3(0.6, 0.64, 0.48))), paint.a);
}`

var paints = map[string]mgl32.Vec4{
	"ground": {0.45, 0.7, 0.35, 1}, "crate": {0.85, 0.65, 0.35, 1}, "buggy": {1, 0.15, 0.1, 1}, "wheel": {0.25, 0.25, 0.3, 1},
	"gate": {1.6, 1.5, 0.2, 0.5}, "beam": {2, 2, 2, 1}, "player": {0.25, 0.45, 1, 1}, "trim": {1, 1, 1, 1},
}

// painter keeps each shape's triangles in a buffer. Shapes never change, so they serve as keys.
type painter struct {
	vertex, fragment uint32
	models           map[gpusim.Shape]model
}

type model struct {
	buffer  uint32
	corners int32
}

func newPainter() (*painter, error) {
	p := &painter{models: map[gpusim.Shape]model{}}
	var pipeline, vertexArray uint32
	gl.GenProgramPipelines(1, &pipeline)
	gl.BindProgramPipeline(pipeline)
	for _, stage := range []struct {
		program   *uint32
		kind, bit uint32
		source    string
	}{{&p.vertex, gl.VERTEX_SHADER, gl.VERTEX_SHADER_BIT, vertexShader}, {&p.fragment, gl.FRAGMENT_SHADER, gl.FRAGMENT_SHADER_BIT, fragmentShader}} {
		text, free := gl.Strs(stage.source + "\x00")
		*stage.program = gl.CreateShaderProgramv(stage.kind, 1, text)
		free()
		if gl.UseProgramStages(pipeline, stage.bit, *stage.program); gl.GetError() != gl.NO_ERROR {
			log := make([]byte, 1024)
			gl.GetProgramInfoLog(*stage.program, int32(len(log)), nil, &log[0])
			return nil, fmt.Errorf("a shader does not compile: %s", gl.GoStr(&log[0]))
		}
	}
	gl.GenVertexArrays(1, &vertexArray)
	gl.BindVertexArray(vertexArray)
	gl.VertexAttribFormat(0, 3, gl.FLOAT, false, 0)
	gl.EnableVertexAttribArray(0)
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA)
	gl.ClearColor(0.55, 0.72, 0.92, 1)
	return p, nil
}

func (p *painter) drawGame(g *game, width, height int) error {
	eye, target, err := g.camera()
	if err != nil {
		return err
	}
	camera := mgl32.Perspective(0.9, float32(width)/float32(max(height, 1)), 0.2, 300).Mul4(mgl32.LookAtV(eye, target, up))
	gl.ProgramUniformMatrix4fv(p.vertex, 0, 1, false, &camera[0])
	gl.UseProgram(0) // a lent context is left with one of the engine's, which would hide the pipeline
	gl.Viewport(0, 0, int32(width), int32(height))
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)

	if beam := g.score.beam[1].Sub(g.score.beam[0]); g.score.loadedAt-g.world.StepNumber() > reloadSteps/2 && beam.Len() > 0 {
		middle, turn := g.score.beam[0].Add(beam.Mul(0.5)), mgl32.QuatBetweenVectors(up, beam)
		p.draw(gpusim.Cylinder{Radius: 0.05, Height: 1}, "beam", placing(gpusim.Pose{Position: middle, Rotation: turn}).Mul4(mgl32.Scale3D(1, beam.Len(), 1)))
	}
	if err := errors.Join(p.drawBuggy(g), p.drawPlayer(g)); err != nil {
		return err
	}
	// The gates come first among the bodies. The next one is see-through, so it is drawn last.
	for _, id := range append(g.world.BodyIDs()[len(g.gates):], g.gates[g.score.gates:min(g.score.gates+1, len(g.gates))]...) {
		if id == g.buggy || id == g.score.walker {
			continue
		}
		body, err := g.world.Properties(id)
		if err != nil {
			return err
		}
		pose, err := g.driver.Pose(id)
		if err != nil {
			return err
		}
		p.draw(body.Shape, body.Name, placing(pose))
	}
	return nil
}

// drawBuggy gives each wheel a bar, which shows how it turns.
func (p *painter) drawBuggy(g *game) error {
	pose, err := g.driver.Pose(g.buggy)
	if err != nil {
		return err
	}
	p.draw(hull, "buggy", placing(pose))
	wheels, err := g.world.Wheels(g.buggy)
	for _, wheel := range wheels {
		place := placing(pose).Mul4(placing(wheel.Pose))
		p.draw(tyre, "wheel", place)
		p.draw(gpusim.Box{Size: vec{1.5 * tyre.Radius, 1.1 * tyre.Height, 0.1}}, "trim", place)
	}
	return err
}

// drawPlayer adds a cap, which shows the way that the player faces.
func (p *painter) drawPlayer(g *game) error {
	pose, err := g.playerPose()
	if err == nil {
		p.draw(figure, "player", placing(pose))
		p.draw(gpusim.Box{Size: vec{0.6, 0.08, 0.5}}, "trim", placing(pose).Mul4(mgl32.Translate3D(0.2, 0.72, 0)))
	}
	return err
}

func placing(pose gpusim.Pose) mgl32.Mat4 {
	return mgl32.Translate3D(pose.Position.Elem()).Mul4(pose.Rotation.Mat4())
}

func (p *painter) draw(shape gpusim.Shape, name string, place mgl32.Mat4) {
	const cornerBytes = 12
	m, known := p.models[shape]
	if !known {
		corners := trianglesOf(shape)
		gl.GenBuffers(1, &m.buffer)
		gl.BindBuffer(gl.ARRAY_BUFFER, m.buffer)
		gl.BufferData(gl.ARRAY_BUFFER, cornerBytes*len(corners), gl.Ptr(&corners[0][0]), gl.STATIC_DRAW)
		m.corners = int32(len(corners))
		p.models[shape] = m
	}
	paint := paints[name]
	gl.ProgramUniformMatrix4fv(p.vertex, 1, 1, false, &place[0])
	gl.ProgramUniform4fv(p.fragment, 0, 1, &paint[0])
	gl.BindVertexBuffer(0, m.buffer, 0, cornerBytes)
	gl.DrawArrays(gl.TRIANGLES, 0, m.corners)
}
