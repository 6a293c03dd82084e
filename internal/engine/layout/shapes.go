package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// The kinds of shape. Their numbers are in the hash, so they never change: a new kind takes the next.
const (
	ShapeSphere   uint32 = 0
	ShapeBox      uint32 = 1
	ShapeCapsule  uint32 = 2
	ShapeCylinder uint32 = 3
	ShapeHull     uint32 = 4
	ShapeMesh     uint32 = 5 // to the convex kernels, one of its triangles
	ShapePlane    uint32 = 6
	// MaxShapeKinds is the room in a trait.
	MaxShapeKinds uint32 = 16
)

// A trait has a bit for each kind of shape that has it. Code asks for traits, and never for a range
// of kinds. A kind that has none is a convex solid, which is known by its support function.
const (
	// PlainShapes collide in closed form, without a search.
	PlainShapes uint32 = 1<<ShapeSphere | 1<<ShapeBox
	// RoundShapes are turned about their Y axis, and can roll.
	RoundShapes uint32 = 1<<ShapeCapsule | 1<<ShapeCylinder
	// RoundedShapes are a thinner core with a rounding.
	RoundedShapes uint32 = 1<<ShapeSphere | 1<<ShapeCapsule
	// FacetedShapes have only flat faces.
	FacetedShapes uint32 = 1<<ShapeBox | 1<<ShapeHull
	// SurfaceShapes have no volume, and are dynamic only with TraitConcave.
	SurfaceShapes uint32 = 1<<ShapeMesh | 1<<ShapePlane
)

// IsOneOf reports whether a kind of shape has a trait.
func IsOneOf(shape, trait uint32) bool { return trait>>(shape&31)&1 != 0 }

// EditReframe moves a body's Pose within the body, by Vector and Extra in the old Pose's frame.
const EditReframe uint32 = 64

// Limits on shapes.
const (
	MaxHullVertices = 64
	MaxTriangles    = 1 << 22
	MaxMeshVertices = 3 * MaxTriangles
	MaxMaterials    = 128 // of a mesh
	MaxParts        = 1 << 16
)

// A mesh's tree is implicit: node i of level l holds the triangles from i·4ˡ up to (i+1)·4ˡ.
const (
	MeshHeader     uint32 = 15      // records before the first triangle or height
	LevelShift     uint32 = 28      // a node is named by its level, this far up, and its index
	FlatCorner     uint32 = 1 << 31 // the surface is flat all round this vertex
	GentleTriangle uint32 = 1 << 30 // the surface goes on all round it, and bends little; on its first corner
	MaterialShift  uint32 = 24      // a triangle's material lies this far up, on its second corner
	PlaceBits      uint32 = 1<<MaterialShift - 1
	MaterialsPlace uint32 = 14      // in the header
	CalmNode       uint32 = 1 << 27 // in place of a node, a pair has the manifolds that it had
	RefineLevels   uint32 = 4       // that one thread descends, so it finds at most 256 nodes
)

// A heightfield is a mesh whose corners and nodes the kernels work out from its heights.
const (
	ColumnsPlace    uint32 = 13 // in the header
	RowsPlace       uint32 = 14
	LeastRangeLevel uint32 = 2 // of the nodes that have their range of heights stored
	// The octal digits of these are the vertices around an even triangle, from one before its cell.
	RingColumns uint32 = 0o012332100
	RingRows    uint32 = 0o001233321
	// TriangleNumbers is above every triangle's. Those of a heightfield have gaps.
	TriangleNumbers = 2 * MaxTriangles
)

// Collision of convex shapes. Shares are of the thinner shape's half thickness.
const (
	StandOff       float32 = 1.0 / 16        // share by which shapes are held apart to find their nearest points
	Deep           float32 = 1.0 / 64        // share beyond which an overlap is searched from several directions
	Converged      float32 = 1.0 / (1 << 18) // share within which a gap counts as found
	Trusted        float32 = 1.0 / (1 << 13) // share within which the gap along a closed form's normal must match its distance
	FaceBias       float32 = 1.0 / (1 << 11) // share by which a normal must beat that of a face
	ClipSlack      float32 = 1.0 / 256       // share by which a face is widened before it clips another
	QuerySize      float32 = 0.25            // m: a ray takes no shape to be thicker
	FewPointsKeep  float32 = 0.01            // share of the span that a manifold with fewer than four points may move, and be kept
	FlatCosine     float32 = 0.995           // a disc that tilts less than this can rock about its lowest point
	LevelSine      float32 = 1.0 / 128       // a disc that tilts less than this has no lowest point
	EdgeSine       float32 = 1.0 / 512       // a neighbour that rises less than this does not hide an edge
	SameCosine     float32 = 1 - 1.0/(1<<19) // normals nearer than this are one
	HalfRoot       float32 = 0.70710678      // √½
	SliverShare    float32 = 1.0 / 64        // of its length: a narrower triangle is a sliver
	SliverRounding float32 = 1.0 / (1 << 14) // share of its length by which rounding can tilt the plane of any other
	NearestSteps   uint32  = 24              // of one search for the nearest points
	DescentRounds  uint32  = 8               // searches from one starting direction
	MostSearches   uint32  = 32              // from all of them together
	PlaneReach     float32 = 4e6             // m: a plane's bound covers all the space that bodies can be in
)

// Collision with gentle triangles.
const (
	GentleCosine  float32 = 0.66 // a normal that leans further from the triangle's, by 49°, is an inner one
	GentleSlope   float32 = 1.25 // the tangent of a lean that is somewhat more
	HalfRootThree float32 = 0.8660254
	PortalSteps   uint32  = 16
	PortalRatio   float32 = 256 // of a triangle's size to a shape's, beyond which rounding would spoil a portal
)

// Datum is a record of a hull or a mesh. Places count from the shape's first record.
//
// A hull has a header, whose Word is its number of vertices (padded to a multiple of 4) and, 16 bits
// up, of faces; the vertices; each face's normal, with the place of its corners and, 16 bits up,
// their number; and those corners, each with the place of its face.
//
// A mesh has MeshHeader records: the Word of the first is its number of triangles and, LevelShift up,
// of levels, and that of record l is the place of level l. Then come three corners for each triangle.
// A corner's Word has FlatCorner, GentleTriangle, and the place of the far corner of the triangle across the edge
// to the next corner, or 0. Last are the levels, with a low and a high corner for each node. Any materials
// follow those, with the friction and the restitution in X and Y, and the rules in the Word.
//
// A heightfield's header also has half its cell and its middle height in the first Vector; its columns; and its rows
// with, LevelShift up, the bits of its shorter side. Then come the heights, four to a record, and the levels, with the
// least and the greatest height of each node in X and Y. Cell n has the triangles 2n and 2n+1. The low bits of n are
// those of its column and its row in turn, and the others are the rest of the longer side's.
type Datum struct {
	Vector fmath.Vec3
	Word   uint32
}

// Coarse is a pair whose node of a mesh is about to be replaced by some of the nodes below it.
type Coarse struct {
	A, B, Node uint32
	_          uint32
}

// The buffers of hulls and meshes, which in a world without them have one record, for kernels to bind.
var (
	Geometry = define[Datum](Buffer{Name: "geometry", Per: PerDatum, Role: Mirrored, Extra: 1})
	// PairNodes holds each pair's node of its mesh, which in the end is a triangle; 0 without a mesh.
	PairNodes   = define[uint32](Buffer{Name: "pairNodes", Per: PerPair, Length: meshPairs})
	CoarsePairs = define[Coarse](Buffer{Name: "coarsePairs", Per: PerCoarse, Length: meshPairs})
	// Offspring counts the pairs that each coarse one becomes; then, those up to and including its own.
	Offspring = define[uint32](Buffer{Name: "offspring", Per: PerCoarse, Length: meshPairs})
)

func meshPairs(c Counts) int { return max(c.Pairs*min(c.Data, 1), 1) }
