package main

// node is one instruction on all lanes, or a value that comes from memory.
type node struct {
	key
	id    int // nodes are numbered in the order that the kernel computes them
	block *block
	next  *node // of opCarried
	// isTruth marks a comparison, or logic on those: all of a lane's bits are alike.
	isTruth bool
}

type key struct {
	op      string // an AVX2 mnemonic, or one of the sources below
	a, b, c *node
	imm     int64
	buffer  string
	stride  int64 // bytes in a record
}

// The nodes that are no single instruction.
const (
	opConstant  = "constant"  // imm is the bits
	opUndefined = "undefined" // any value will do
	opParam     = "param"     // imm is its offset in the params
	opNumbers   = "numbers"   // the lanes' own elements of a buffer of numbers
	// opRow is one quad, at offset imm, of every fourth lane's record. They are the lanes' own,
	// or those that the table a points at.
	opRow     = "row"
	opWord    = "word"    // at offset imm of the records that begin so many words, a, into a buffer
	opCarried = "carried" // a loop's variable: a at first, and next in each later pass
	// These write a, a row or a table of numbers, to where the table b points, in the lanes set in the table c.
	opScatterRow     = "scatter row"
	opScatterNumbers = "scatter numbers"
	opTable          = "table" // a, laid on the stack for single lanes to be read
)

const (
	allSet   = 0xffffffff
	signBit  = 0x80000000
	noImm    = -1
	quadSize = 16
	// blockLanes is the lanes of AVX2, and the records that lie together in columns.
	blockLanes = 8
)

// graph makes each distinct node once in a block and those within it.
type graph struct {
	nodes       map[key]*node
	count       int
	root, block *block
}

func (g *graph) fresh(k key) *node {
	g.count++
	return &node{key: k, id: g.count - 1, block: g.block, isTruth: k.givesTruth()}
}

func (k key) givesTruth() bool {
	switch k.op {
	case "VCMPPS", "VPCMPEQD", "VPCMPGTD":
		return true
	case "VPAND", "VPANDN", "VPOR", "VPXOR":
		return k.a.isTruth && (k.b.isTruth || k.isNegation())
	}
	return false
}

func (k key) isNegation() bool { return k.op == "VPXOR" && k.b.is(allSet) }

func (g *graph) intern(k key) *node {
	if g.nodes[k] == nil {
		g.nodes[k], g.block.made = g.fresh(k), append(g.block.made, k)
	}
	return g.nodes[k]
}

// atRoot makes new nodes part of no block, until the function that it returns is called.
func (g *graph) atRoot() (back func()) {
	was := g.block
	g.block = g.root
	return func() { g.block = was }
}

func (g *graph) constant(bits uint32) *node {
	defer g.atRoot()()
	return g.intern(key{op: opConstant, imm: int64(bits)})
}

func (g *graph) apply(op string, a, b *node) *node { return g.applyWith(op, noImm, a, b) }

func (g *graph) applyWith(op string, imm int64, a, b *node) *node {
	// Only the second operand can come straight from memory.
	if a.op == opConstant && b != nil && b.op != opConstant && commutes[op] {
		a, b = b, a
	}
	if (op == "VADDPS" || op == "VMULPS") && b.op != opConstant && a.id > b.id { // so that a·b and b·a are one node
		a, b = b, a
	}
	if folded := g.fold(op, imm, a, b); folded != nil {
		return folded
	}
	return g.intern(key{op: op, imm: imm, a: a, b: b})
}

// The order of a minimum's operands shows only in a NaN and in the sign of a zero, on which no kernel's result depends.
var commutes = map[string]bool{
	"VADDPS": true, "VMULPS": true, "VMINPS": true, "VMAXPS": true, "VPAND": true, "VPOR": true, "VPADDD": true, "VPCMPEQD": true,
	"VPTESTMD": true, "VPTESTNMD": true,
}

func (n *node) is(bits uint32) bool { return n.op == opConstant && n.imm == int64(bits) }

func (g *graph) not(a *node) *node {
	if a.isNegation() {
		return a.a
	}
	return g.apply("VPXOR", a, g.constant(allSet))
}

func (g *graph) and(a, b *node) *node { return g.apply("VPAND", a, b) }

func (g *graph) add(a, b *node) *node { return g.apply("VPADDD", a, b) }

// The predicates of VCMPPS.
const (
	equal          = 0
	less           = 1
	lessOrEqual    = 2
	notEqual       = 4
	greaterOrEqual = 13
	greater        = 14
)

// blend is "if mask then yes else no", in the fewest instructions.
func (g *graph) blend(mask, yes, no *node) *node {
	isLess := mask.op == "VCMPPS" && mask.imm == less
	switch {
	case yes == no || no.op == opUndefined || mask.is(allSet):
		return yes
	case yes.op == opUndefined || mask.is(0):
		return no
	case yes.op == "VBLENDVPS" && yes.a == no:
		return g.blend(g.and(mask, yes.c), yes.b, no)
	case yes.op == "VBLENDVPS" && yes.b == no:
		return g.blend(g.apply("VPANDN", yes.c, mask), yes.a, no)
	case yes.is(0) && no.is(allSet):
		return g.not(mask)
	case mask.isNegation():
		return g.blend(mask.a, no, yes)
	case isLess && mask.a == yes && mask.b == no:
		return g.apply("VMINPS", yes, no)
	case isLess && mask.a == no && mask.b == yes:
		return g.apply("VMAXPS", yes, no)
	case yes.is(allSet):
		return g.apply("VPOR", mask, no)
	case no.is(0):
		return g.apply("VPAND", mask, yes)
	case yes.is(0):
		return g.apply("VPANDN", mask, no)
	}
	return g.intern(key{op: "VBLENDVPS", imm: noImm, a: no, b: yes, c: mask})
}

// below compares without sign, which AVX2 has no instruction for.
func (g *graph) below(a, b *node) *node {
	if a.isSmall() && b.isSmall() {
		return g.apply("VPCMPGTD", b, a)
	}
	return g.not(g.apply("VPCMPEQD", g.apply("VPMAXUD", a, b), a))
}

// isSmall reports whether the top bit is sure to be clear.
func (n *node) isSmall() bool {
	return n.op == opConstant && n.imm < signBit || n.op == "VPAND" && (n.a.isSmall() || n.b.isSmall())
}

// transpose turns four rows into four words of all lanes, and the reverse.
func (g *graph) transpose(r [4]*node) [4]*node {
	low01, low23 := g.apply("VUNPCKLPS", r[0], r[1]), g.apply("VUNPCKLPS", r[2], r[3])
	high01, high23 := g.apply("VUNPCKHPS", r[0], r[1]), g.apply("VUNPCKHPS", r[2], r[3])
	return [4]*node{
		g.apply("VUNPCKLPD", low01, low23), g.apply("VUNPCKHPD", low01, low23),
		g.apply("VUNPCKLPD", high01, high23), g.apply("VUNPCKHPD", high01, high23),
	}
}

// isLoad reports whether a node only brings memory into lanes, and so can wait until it is needed.
func (n *node) isLoad() bool {
	switch n.op {
	case opConstant, opUndefined, opParam, opNumbers, opRow, opWord, "VUNPCKLPS", "VUNPCKHPS", "VUNPCKLPD", "VUNPCKHPD":
		return true
	}
	return false
}
