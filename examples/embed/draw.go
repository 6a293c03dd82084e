//go:build cgo && !darwin && !egl

package main

import (
	"fmt"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// A pose is a position, padding, and a quaternion.
const poseBytes, rotationOffset = 32, 16

const vertexShader = `#version 430 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 rotation;
layout(location = 0) uniform mat4 camera;
out vec3 point;

void main() {
    // The three numbers spell a cube as one strip of 14 vertices.
    vec3 corner = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID) & 1) - 0.5;
    point = position + corner + 2.0 * cross(rotation.xyz, cross(rotation.xyz, corner) + rotation.w * corner);
    gl_Position = camera * vec4(point, 1.0);
}`

const fragmentShader = `#version 430 core
in vec3 point;
out vec4 colour;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    colour = vec4(vec3(1.0, 0.6, 0.25) * (0.6 + 0.4 * dot(normal, vec3(0.36, 0.8, 0.48))), 1.0);
}`

// setUpDrawing sets state once. The engine leaves all of it alone, except the current program.
func setUpDrawing() (program uint32, err error) {
	gl.Enable(gl.DEPTH_TEST)
	gl.ClearColor(0.1, 0.12, 0.16, 1)

	var vertexArray uint32
	gl.GenVertexArrays(1, &vertexArray)
	gl.BindVertexArray(vertexArray)
	gl.VertexAttribFormat(0, 3, gl.FLOAT, false, 0)
	gl.VertexAttribFormat(1, 4, gl.FLOAT, false, rotationOffset)
	for attribute := range uint32(2) {
		gl.EnableVertexAttribArray(attribute)
		gl.VertexAttribBinding(attribute, 0)
	}
	gl.VertexBindingDivisor(0, 1) // one pose for each instance

	program = gl.CreateProgram()
	for stage, source := range map[uint32]string{gl.VERTEX_SHADER: vertexShader, gl.FRAGMENT_SHADER: fragmentShader} {
		shader := gl.CreateShader(stage)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(program, shader)
	}
	gl.LinkProgram(program)
	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		log := make([]byte, 1024)
		gl.GetProgramInfoLog(program, int32(len(log)), nil, &log[0])
		return 0, fmt.Errorf("the shaders do not link: %s", gl.GoStr(&log[0]))
	}
	return program, nil
}

func drawCubes(program, poses uint32, width, height int) {
	camera := mgl32.Perspective(0.7, float32(width)/float32(max(height, 1)), 1, 200).
		Mul4(mgl32.LookAt(16, 12, 24, 0, 5, 0, 0, 1, 0))
	gl.Viewport(0, 0, int32(width), int32(height))
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	gl.UseProgram(program)
	gl.UniformMatrix4fv(0, 1, false, &camera[0])
	gl.BindVertexBuffer(0, poses, 0, poseBytes)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 14, cubes)
}
