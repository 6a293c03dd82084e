//go:build cgo && !darwin

package main

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"strings"
	"testing"
)

func (s shell) picture(name string) image.Image {
	s.t.Helper()
	picture, err := png.Decode(strings.NewReader(s.read(name)))
	s.check(err)
	return picture
}

// vividPixels are those of dynamic bodies: the ground and the sky near the horizon are pale.
func vividPixels(picture image.Image) (pixels []image.Point) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 50 {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

// unlikeShare is the share of pixels that differ visibly. It is 1 for pictures of different sizes.
func unlikeShare(a, b image.Image) float64 {
	if a.Bounds() != b.Bounds() {
		return 1
	}
	unlike := 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r, g, _, _ := a.At(x, y).RGBA()
			otherR, otherG, _, _ := b.At(x, y).RGBA()
			if max(r, otherR)-min(r, otherR)+max(g, otherG)-min(g, otherG) > 20<<8 {
				unlike++
			}
		}
	}
	return float64(unlike) / float64(a.Bounds().Dx()*a.Bounds().Dy())
}

func TestRenderDrawsOnePictureOnEitherBackEnd(t *testing.T) {
	t.Setenv("DISPLAY", "")
	s := newShell(t)
	s.succeed("render tumble:30 --steps 20 --size 201x120 --backend cpu --out cpu.png")
	s.succeed("render tumble:30 --steps 20 --size 201x120 --backend gpu --out gpu.PNG")
	s.succeed("render tumble:30 --steps 20 --size 201x120 --yaw=-100 --colour speed --out other.png")
	picture := s.picture("cpu.png")
	if picture.Bounds().Size() != image.Pt(201, 120) || len(vividPixels(picture)) < 200 {
		t.Errorf("the picture is %v, with %d pixels of bodies", picture.Bounds(), len(vividPixels(picture)))
	}
	if same, other := unlikeShare(picture, s.picture("gpu.PNG")), unlikeShare(picture, s.picture("other.png")); same > 0.001 || other < 0.05 {
		t.Errorf("%.3f of the pixels differ on the GPU, and %.3f in another view", same, other)
	}
}

func TestRenderFilmsAFall(t *testing.T) {
	s := newShell(t)
	s.write("fall.json", `{"bodies": [{"shape": {"type": "box", "size": [1, 1, 1]}}]}`)
	s.succeed("render fall.json --steps 48 --size 100x160 --pitch 0 --out fall.gif")
	film, err := gif.DecodeAll(strings.NewReader(s.read("fall.gif")))
	s.check(err)
	if len(film.Image) != 21 || film.Delay[0] != 4 || film.Config.Width != 100 {
		t.Fatalf("0.8 s gave %d frames of %+v", len(film.Image), film.Config)
	}
	// A frame holds what changed, which in a fall includes the cube's leading edge.
	var lowest []int
	for _, frame := range film.Image[8:] {
		lowest = append(lowest, 0)
		for _, p := range vividPixels(frame) {
			if r, _, b, _ := frame.At(p.X, p.Y).RGBA(); r > b {
				lowest[len(lowest)-1] = p.Y
			}
		}
		if n := len(lowest); n > 1 && (lowest[n-1] <= lowest[n-2] || lowest[n-1] == 159) {
			t.Fatalf("the cube's lowest row goes %v", lowest)
		}
	}
}

func TestDrawingCommandsRefuseBadInput(t *testing.T) {
	s := newShell(t)
	for line, message := range map[string]string{
		"render pile":                              "--out",
		"render pile --out a.jpg":                  ".png or a .gif",
		"render pile --out a.png --size 100":       "as in 1280x720",
		"render pile --out a.png --size 0x100":     "from 16 to 8192",
		"render pile --out a.png --size 99999x100": "from 16 to 8192",
		"render pile --out a.png --zoom NaN":       "--zoom",
		"render pile --out a.png --colour mass":    "body, speed or load",
		"demo --frames 0":                          "--frames must be at least 1",
		"demo --screenshot a.gif":                  ".png",
		"demo --rewind-memory=-1":                  "--rewind-memory",
		"demo towr":                                `did you mean "tower"?`,
	} {
		s.fail(line, exitUsage, message)
	}
	s.fail("render pile --out a.gif --steps 100000", exitFailure, "lower --steps or --size")
	s.fail("render pile --out absent/a.png --steps 100000000", exitFailure, "cannot write absent/a.png")
	if files, _ := os.ReadDir(s.dir); len(files) > 0 {
		t.Errorf("%v were left behind", files)
	}
}

func TestRenderDrawsAGLTFScenesOwnMeshes(t *testing.T) {
	s := newShell(t)
	s.write("ball.json", `{"bodies": [{"shape": {"type": "sphere", "radius": 1}}]}`)
	s.succeed("export ball.json --out ball.glb")
	s.write("red.glb", strings.Replace(s.read("ball.glb"), "[0.02,0.13,0.39,1]", "[0.90,0.00,0.00,1]", 1))
	for flags, wantRed := range map[string]bool{"": true, "--colliders": false} {
		s.succeed("render red.glb --backend cpu --steps 0 --size 64x64 --out a.png " + flags)
		if r, g, b, _ := s.picture("a.png").At(32, 24).RGBA(); (r > 3*g && r > 3*b) != wantRed {
			t.Errorf("with %q the ball is %d, %d, %d", flags, r>>8, g>>8, b>>8)
		}
	}
}
