package main

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/gpusim/gpusim/internal/gen/frontend"
)

var (
	floatOps        = map[token.Token]string{token.ADD: "VADDPS", token.SUB: "VSUBPS", token.MUL: "VMULPS"}
	floatPredicates = map[token.Token]int64{token.EQL: equal, token.NEQ: notEqual, token.LSS: less, token.LEQ: lessOrEqual}
	integerOps      = map[token.Token]string{
		token.ADD: "VPADDD", token.SUB: "VPSUBD", token.MUL: "VPMULLD",
		token.AND: "VPAND", token.OR: "VPOR", token.XOR: "VPXOR", token.EQL: "VPCMPEQD",
	}
	shiftOps     = map[token.Token]string{token.SHL: "VPSLLD", token.SHR: "VPSRLD"}
	laneShiftOps = map[token.Token]string{token.SHL: "VPSLLVD", token.SHR: "VPSRLVD"}
	mirrored     = map[token.Token]token.Token{token.GTR: token.LSS, token.GEQ: token.LEQ}
)

func (t *tracer) evalBinary(e *ast.BinaryExpr) *cell {
	left := t.eval(e.X).clone()
	if e.Op == token.LAND || e.Op == token.LOR {
		return t.evalLogic(e, left)
	}
	right := t.eval(e.Y)
	if index := scaledIndex(e.Op, left, right); index != nil {
		return index
	}
	op, a, b := e.Op, left.node, right.node
	if flipped, flips := mirrored[op]; flips {
		op, a, b = flipped, b, a
	}
	var result *node
	switch {
	case op == token.EQL && left.parts != nil:
		result = t.allEqual(t.typeOf(e.X), left, right)
	case op == token.NEQ && left.parts != nil:
		if result = t.allEqual(t.typeOf(e.X), left, right); result != nil {
			result = t.not(result)
		}
	case a == nil || b == nil:
	case frontend.IsKind(t.typeOf(e.X), types.Int) && op == token.LSS:
		result = t.apply("VPCMPGTD", b, a)
	case frontend.IsKind(t.typeOf(e.X), types.Int) && op == token.LEQ:
		result = t.not(t.apply("VPCMPGTD", a, b))
	case frontend.IsKind(t.typeOf(e.X), types.Int) && op == token.SHR:
	case frontend.IsKind(t.typeOf(e.X), types.Float32):
		result = t.floatOp(op, a, b)
	default:
		result = t.integerOp(op, a, b)
	}
	if result == nil {
		panic(t.refuse(e))
	}
	return &cell{node: result}
}

// scaledIndex knows n*i + c, for the thread's index i.
func scaledIndex(op token.Token, left, right *cell) *cell {
	isConstant := func(c *cell) bool { return c.node != nil && c.node.op == opConstant }
	switch {
	case op == token.MUL && isConstant(left) && right.special == theIndex && right.more == 0:
		return &cell{special: theIndex, more: left.node.imm - 1}
	case op == token.ADD && left.special == theIndex && isConstant(right) && left.shift+right.node.imm <= left.more:
		return &cell{special: theIndex, more: left.more, shift: left.shift + right.node.imm}
	}
	return nil
}

// evalLogic evaluates the right side only for the lanes that Go would.
func (t *tracer) evalLogic(e *ast.BinaryExpr, result *cell) *cell {
	undecided, left, op := result.node, result.node, "VPAND"
	if e.Op == token.LOR {
		undecided, op = t.not(left), "VPOR"
	}
	right := left
	t.when(undecided, func() { right = t.eval(e.Y).node })
	return &cell{node: t.apply(op, left, right)}
}

// allEqual compares two vectors.
func (t *tracer) allEqual(kind types.Type, a, b *cell) *node {
	fields, isStruct := kind.Underlying().(*types.Struct)
	all := t.constant(allSet)
	for i := range a.parts {
		if !isStruct || !frontend.IsKind(fields.Field(i).Type(), types.Float32) {
			return nil
		}
		all = t.and(all, t.floatOp(token.EQL, a.parts[i].node, b.parts[i].node))
	}
	return all
}

// quotient goes through floats, so it is exact only below 2²⁴. Kernels divide only small counts.
func (g *graph) quotient(a, b *node) *node {
	if a.op == opConstant && b.op == opConstant && b.imm != 0 {
		return g.constant(uint32(int32(a.imm) / int32(b.imm)))
	}
	return g.apply("VCVTTPS2DQ", g.apply("VDIVPS", g.apply("VCVTDQ2PS", a, nil), g.apply("VCVTDQ2PS", b, nil)), nil)
}

// trailingZeros is the exponent of the lowest bit that is set.
func (g *graph) trailingZeros(a *node) *node {
	lowest := g.apply("VCVTDQ2PS", g.and(a, g.apply("VPSUBD", g.constant(0), a)), nil)
	exponent := g.and(g.applyWith("VPSRLD", 23, lowest, nil), g.constant(0xff))
	return g.apply("VPMINUD", g.apply("VPSUBD", exponent, g.constant(127)), g.constant(32))
}

func (t *tracer) floatOp(op token.Token, a, b *node) *node {
	if predicate, compares := floatPredicates[op]; compares {
		return t.applyWith("VCMPPS", predicate, a, b)
	}
	if floatOps[op] == "" {
		return nil
	}
	return t.apply(floatOps[op], a, b)
}

func (t *tracer) integerOp(op token.Token, a, b *node) *node {
	switch {
	case op == token.AND_NOT && b.op == opConstant:
		return t.apply("VPAND", a, t.constant(^uint32(b.imm)))
	case op == token.AND_NOT:
		return t.apply("VPANDN", b, a)
	case op == token.NEQ:
		return t.not(t.apply("VPCMPEQD", a, b))
	case op == token.LSS:
		return t.below(a, b)
	case op == token.LEQ:
		return t.not(t.below(b, a))
	case shiftOps[op] != "" && a.op != opConstant && b.op == opConstant:
		return t.applyWith(shiftOps[op], b.imm, a, nil)
	case shiftOps[op] != "":
		return t.apply(laneShiftOps[op], a, b)
	case op == token.QUO:
		return t.quotient(a, b)
	case op == token.REM:
		return t.apply("VPSUBD", a, t.apply("VPMULLD", t.quotient(a, b), b))
	case integerOps[op] != "":
		return t.apply(integerOps[op], a, b)
	}
	return nil
}
