package trajectory

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"io"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// The elements of a .vtp file, as "VTK File Formats" has them under "XML File Formats".

type polyData struct {
	XMLName    xml.Name `xml:"VTKFile"`
	Type       string   `xml:"type,attr"`
	Version    string   `xml:"version,attr"`
	ByteOrder  string   `xml:"byte_order,attr"`
	HeaderType string   `xml:"header_type,attr"`
	Piece      *piece   `xml:"PolyData>Piece"`
}

type piece struct {
	NumberOfPoints int     `xml:",attr"`
	NumberOfVerts  int     `xml:",attr"`
	NumberOfPolys  int     `xml:",attr"`
	PointData      []array `xml:"PointData>DataArray"`
	Points         array   `xml:"Points>DataArray"`
	Verts          []array `xml:"Verts>DataArray"`
	Polys          []array `xml:"Polys>DataArray"`
}

type array struct {
	Type               string `xml:"type,attr"`
	Name               string `xml:",attr"`
	NumberOfComponents int    `xml:",attr"`
	Format             string `xml:"format,attr"`
	Base64             []byte `xml:",innerxml"`
}

// arrayOf takes a slice of numbers. The binary format is their length in bytes and then the bytes, in base64.
func arrayOf(name, kind string, components int, values any) array {
	data := binary.LittleEndian.AppendUint64(nil, uint64(binary.Size(values)))
	data, _ = binary.Append(data, binary.LittleEndian, values) // they are of fixed size
	return array{kind, name, components, "binary", base64.StdEncoding.AppendEncode(nil, data)}
}

// vectors holds three numbers for each point.
type vectors []float32

func (v *vectors) add(vector mgl32.Vec3) { *v = append(*v, vector[:]...) }

func (v vectors) array(name string) array { return arrayOf(name, "Float32", 3, []float32(v)) }

// cellsOf takes the corners of cells that have so many each.
func cellsOf(corners []int64, each int) []array {
	ends := make([]int64, len(corners)/each)
	for i := range ends {
		ends[i] = int64(each * (i + 1))
	}
	return []array{arrayOf("connectivity", "Int64", 1, corners), arrayOf("offsets", "Int64", 1, ends)}
}

func (p *piece) write(w io.Writer) error {
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	return encoder.Encode(polyData{Type: "PolyData", Version: "1.0", ByteOrder: "LittleEndian", HeaderType: "UInt64", Piece: p})
}

// pointsOf has a point at each body's origin.
func pointsOf(bodies []Body) *piece {
	var positions, velocities, spins vectors
	var names bytes.Buffer
	ids, corners := make([]uint64, len(bodies)), make([]int64, len(bodies))
	rotations, asleep := make([]float32, 0, 4*len(bodies)), make([]bool, len(bodies))
	for i := range bodies {
		b := &bodies[i]
		ids[i], corners[i], asleep[i] = b.ID, int64(i), b.Asleep
		positions.add(b.Position)
		velocities.add(b.Velocity)
		spins.add(b.AngularVelocity)
		rotations = append(append(rotations, b.Rotation.V[:]...), b.Rotation.W)
		names.WriteString(strings.ReplaceAll(b.Name, "\x00", "\uFFFD") + "\x00") // a zero ends each
	}
	return &piece{
		NumberOfPoints: len(bodies), NumberOfVerts: len(bodies), Points: positions.array("position"), Verts: cellsOf(corners, 1), Polys: cellsOf(nil, 3),
		PointData: []array{
			arrayOf("id", "UInt64", 1, ids), arrayOf("name", "String", 1, names.Bytes()), arrayOf("rotation", "Float32", 4, rotations),
			velocities.array("velocity"), spins.array("angular_velocity"), arrayOf("asleep", "UInt8", 1, asleep),
		},
	}
}
