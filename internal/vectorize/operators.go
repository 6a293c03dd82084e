package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

var (
	floatOps        = map[token.Token]string{token.ADD: "VADDPS", token.SUB: "VSUBPS", token.MUL: "VMULPS"}
	floatPredicates = map[token.Token]int64{token.EQL: equal, token.NEQ: notEqual, token.LSS: less, token.LEQ: lessOrEqual}
	integerOps      = map[token.Token]string{
		token.ADD: "VPADDD", token.SUB: "VPSUBD", token.MUL: "VPMULLD",
		token.AND: "VPAND", token.OR: "VPOR", token.XOR: "VPXOR", token.EQL: "VPCMPEQD",
	}
	shiftOps = map[token.Token]string{token.SHL: "VPSLLD", token.SHR: "VPSRLD"}
	mirrored = map[token.Token]token.Token{token.GTR: token.LSS, token.GEQ: token.LEQ}
)

func (t *tracer) evalBinary(e *ast.BinaryExpr) *cell {
	left := t.eval(e.X).clone()
	if e.Op == token.LAND || e.Op == token.LOR {
		return t.evalLogic(e, left)
	}
	right := t.eval(e.Y)
	if left.fixed != nil && right.node != nil && right.node.op == opConstant {
		right = &cell{fixed: new(int(right.node.imm))}
	}
	if left.fixed != nil && right.fixed != nil {
		return t.evalFixed(e.Op, constant.MakeInt64(int64(*left.fixed)), constant.MakeInt64(int64(*right.fixed)))
	}
	if shift, isShift := shiftOps[e.Op]; isShift && left.node != nil && right.fixed != nil {
		return &cell{node: t.applyWith(shift, int64(*right.fixed), left.node, nil)}
	}
	op, a, b := e.Op, left.node, right.node
	if flipped, flips := mirrored[op]; flips {
		op, a, b = flipped, b, a
	}
	var result *node
	switch {
	case a == nil || b == nil:
	case isKind(t.typeOf(e.X), types.Float32):
		result = t.floatOp(op, a, b)
	default:
		result = t.integerOp(op, a, b)
	}
	if result == nil {
		panic(t.refuse(e))
	}
	return &cell{node: result}
}

// evalLogic evaluates the right side only for the lanes that Go would.
func (t *tracer) evalLogic(e *ast.BinaryExpr, result *cell) *cell {
	undecided, left, op := result.node, result.node, "VPAND"
	if e.Op == token.LOR {
		undecided, op = t.not(left), "VPOR"
	}
	var right *node
	t.branch(undecided, func() { right = t.eval(e.Y).node }, func() {})
	return &cell{node: t.apply(op, left, right)}
}

func (t *tracer) evalFixed(op token.Token, a, b constant.Value) *cell {
	if op.Precedence() == token.EQL.Precedence() {
		return t.truth(constant.Compare(a, op, b))
	}
	if op == token.QUO {
		op = token.QUO_ASSIGN // how package constant spells a division of integers
	}
	value, _ := constant.Int64Val(constant.BinaryOp(a, op, b))
	return &cell{fixed: new(int(value))}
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
	case integerOps[op] != "":
		return t.apply(integerOps[op], a, b)
	}
	return nil
}
