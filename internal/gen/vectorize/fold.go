package main

import "math"

func maskOf(holds bool) uint32 {
	if holds {
		return allSet
	}
	return 0
}

// folds works out the instructions whose operands are constants, so that indices stay known.
var folds = map[string]func(a, b uint32) uint32{
	"VPADDD":   func(a, b uint32) uint32 { return a + b },
	"VPSUBD":   func(a, b uint32) uint32 { return a - b },
	"VPMULLD":  func(a, b uint32) uint32 { return a * b },
	"VPAND":    func(a, b uint32) uint32 { return a & b },
	"VPOR":     func(a, b uint32) uint32 { return a | b },
	"VPXOR":    func(a, b uint32) uint32 { return a ^ b },
	"VPMINUD":  func(a, b uint32) uint32 { return min(a, b) },
	"VPMAXUD":  func(a, b uint32) uint32 { return max(a, b) },
	"VPSLLVD":  func(a, b uint32) uint32 { return a << b },
	"VPSRLVD":  func(a, b uint32) uint32 { return a >> b },
	"VPCMPEQD": func(a, b uint32) uint32 { return maskOf(a == b) },
	"VPCMPGTD": func(a, b uint32) uint32 { return maskOf(int32(a) > int32(b)) },
}

func (n *node) isZero() bool { return n.is(0) || n.is(signBit) }

// isNegative holds for the float −a.
func (n *node) isNegative() bool { return n.op == "VPXOR" && n.b.is(signBit) }

// fold returns what an instruction comes to without being run, or nil.
func (g *graph) fold(op string, imm int64, a, b *node) *node {
	switch {
	case op == "VMULPS" && a.isZero():
		return g.constant(0)
	case op == "VSUBPS" && a.isZero():
		return g.apply("VPXOR", b, g.constant(signBit))
	case op == "VSUBPS" && b.isNegative():
		return g.apply("VADDPS", a, b.a)
	case op == "VADDPS" && b.isNegative():
		return g.apply("VSUBPS", a, b.a)
	case op == "VADDPS" && a.isNegative():
		return g.apply("VSUBPS", b, a.a)
	case op == "VPXOR" && a.isNegative() && b.is(signBit):
		return a.a
	case b == nil || b.op != opConstant:
	case a.op == opConstant && folds[op] != nil:
		return g.constant(folds[op](uint32(a.imm), uint32(b.imm)))
	case a.op == opConstant && op == "VCMPPS":
		x, y := math.Float32frombits(uint32(a.imm)), math.Float32frombits(uint32(b.imm))
		return g.constant(maskOf(map[int64]bool{equal: x == y, less: x < y, lessOrEqual: x <= y, notEqual: x != y}[imm]))
	case op == "VPAND" && b.is(allSet), (op == "VPOR" || op == "VPADDD" || op == "VPSUBD") && b.is(0):
		return a
	// These can change only the sign of a zero, which no kernel's result depends on.
	case op == "VMULPS" && b.is(math.Float32bits(1)), (op == "VADDPS" || op == "VSUBPS") && b.isZero():
		return a
	case op == "VMULPS" && b.isZero():
		return g.constant(0)
	case op == "VPAND" && b.is(0), op == "VPOR" && b.is(allSet):
		return b
	}
	return nil
}
