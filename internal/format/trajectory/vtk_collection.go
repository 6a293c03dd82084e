package trajectory

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gpusim/gpusim/internal/format/atomicfile"
)

// collection writes a .pvd file, which lists three .vtp files for each frame. It lists a frame only once those are whole,
// and is a whole document after every call, even one that fails.
type collection struct {
	file   listFile
	folder string
	end    int64 // where the closing tags start

	scenery     []Body
	sceneryFile string // which serves until a static body changes
}

type listFile interface {
	file
	io.WriterAt
}

const (
	collectionHead = xml.Header + `<VTKFile type="Collection" version="0.1" byte_order="LittleEndian">` + "\n<Collection>\n"
	collectionTail = "</Collection>\n</VTKFile>\n"
)

type dataSet struct {
	XMLName xml.Name `xml:"DataSet"`
	Time    float64  `xml:"timestep,attr"`
	Part    int      `xml:"part,attr"`
	Name    string   `xml:"name,attr"`
	File    string   `xml:"file,attr"`
}

var frameFile = regexp.MustCompile(`^(bodies|moving|static)-\d+\.vtp$`)

// createCollection empties the list before it removes the frames of an earlier run.
func createCollection(path, folder string) (*collection, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return nil, err
	}
	c := &collection{file: file, folder: folder}
	if err = c.extend([]byte(collectionHead)); err == nil {
		err = clearFrames(folder)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

func clearFrames(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	for i := 0; i < len(entries) && err == nil; i++ {
		if frameFile.MatchString(entries[i].Name()) {
			err = os.Remove(filepath.Join(folder, entries[i].Name()))
		}
	}
	return err
}

// extend writes over the closing tags, and puts them back if it fails.
func (c *collection) extend(text []byte) error {
	_, err := c.file.WriteAt(append(text, collectionTail...), c.end)
	if err == nil {
		c.end += int64(len(text))
		return nil
	}
	// The first error says more than these could.
	if c.end == 0 {
		_ = c.file.Truncate(0)
	} else {
		_, _ = c.file.WriteAt([]byte(collectionTail), c.end)
		_ = c.file.Truncate(c.end + int64(len(collectionTail)))
	}
	return err
}

// store returns the file's path from the list.
func (c *collection) store(kind string, step int, p *piece) (string, error) {
	name := fmt.Sprintf("%s-%06d.vtp", kind, step)
	return filepath.Base(c.folder) + "/" + name, atomicfile.Write(filepath.Join(c.folder, name), p.write)
}

func (c *collection) storeSurfaces(kind string, step int, bodies []Body) (string, error) {
	p, err := surfacesOf(bodies)
	if err != nil {
		return "", err
	}
	return c.store(kind, step, p)
}

// Write adds a frame.
func (c *collection) Write(frame Frame) error {
	var moving, scenery []Body
	for _, b := range frame.Bodies {
		if b.Shape != nil && b.Static {
			scenery = append(scenery, b)
		} else if b.Shape != nil {
			moving = append(moving, b)
		}
	}
	bodiesFile, err := c.store("bodies", frame.Step, pointsOf(frame.Bodies))
	if err != nil {
		return err
	}
	movingFile, err := c.storeSurfaces("moving", frame.Step, moving)
	if err == nil && (c.sceneryFile == "" || !slices.Equal(scenery, c.scenery)) {
		c.scenery = scenery
		c.sceneryFile, err = c.storeSurfaces("static", frame.Step, scenery)
	}
	if err != nil {
		return err
	}
	lines, err := xml.MarshalIndent([]dataSet{
		{Time: frame.Time, Part: 0, Name: "bodies", File: bodiesFile},
		{Time: frame.Time, Part: 1, Name: "moving", File: movingFile},
		{Time: frame.Time, Part: 2, Name: "static", File: c.sceneryFile},
	}, " ", " ")
	if err != nil {
		return err
	}
	return c.extend(append(lines, '\n'))
}

// Close closes the list.
func (c *collection) Close() error { return c.file.Close() }
