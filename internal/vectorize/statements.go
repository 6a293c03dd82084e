package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// tracer runs one kernel on symbols.
type tracer struct {
	graph
	source  *source
	kernel  kernel
	records []*record
	rowsOf  map[[4]*node][4]*node
	taken   *node     // the lanes that take the present branch
	journal *[]change // of the present branch
	frame   *frame
}

// frame is one call.
type frame struct {
	function
	variables map[types.Object]*cell
	results   []*cell
}

type change struct {
	leaf *cell
	was  *node
}

func trace(s *source, k kernel) []store {
	t := &tracer{graph: graph{map[key]*node{}}, source: s, kernel: k, rowsOf: map[[4]*node][4]*node{}, journal: new([]change)}
	t.taken = t.constant(allSet)
	t.call(s.member(k.method).(*types.Func), []*cell{{special: theStore}, {special: theIndex}})
	return t.stores()
}

func (t *tracer) refuse(at ast.Node) unsupported {
	return unsupported(fmt.Sprintf("%v: this %T", t.frame.pkg.Fset.Position(at.Pos()), at))
}

func (t *tracer) zero(kind types.Type) *cell {
	return build(kind, func() *node { return t.constant(0) })
}

func (t *tracer) set(leaf *cell, value *node) {
	*t.journal = append(*t.journal, change{leaf, leaf.node})
	leaf.node = value
}

func (t *tracer) assign(to, from *cell) {
	values := from.leaves()
	for i, leaf := range to.leaves() {
		t.set(leaf, values[i].node)
	}
}

// branch runs both sides, and blends whatever either of them changed.
func (t *tracer) branch(condition *node, yes, no func()) {
	var changed []*cell
	side := func(condition *node, run func()) map[*cell]*node {
		journal, taken, after := t.journal, t.taken, map[*cell]*node{}
		t.journal, t.taken = new([]change), t.and(taken, condition)
		run()
		for _, c := range *t.journal {
			if after[c.leaf] = c.leaf.node; !slices.Contains(changed, c.leaf) {
				changed = append(changed, c.leaf)
			}
		}
		for _, c := range slices.Backward(*t.journal) {
			c.leaf.node = c.was
		}
		t.journal, t.taken = journal, taken
		return after
	}
	afterYes, afterNo := side(condition, yes), side(t.not(condition), no)
	for _, leaf := range changed {
		t.set(leaf, t.blend(condition, cmp.Or(afterYes[leaf], leaf.node), cmp.Or(afterNo[leaf], leaf.node)))
	}
}

// run runs statements and then, unless they return, the rest of the function.
func (t *tracer) run(statements []ast.Stmt, rest func()) {
	if len(statements) == 0 {
		rest()
		return
	}
	next := func() { t.run(statements[1:], rest) }
	switch s := statements[0].(type) {
	case *ast.ReturnStmt:
		for i, value := range t.values(s.Results) {
			t.assign(t.frame.results[i], value)
		}
	case *ast.BlockStmt:
		t.run(s.List, next)
	case *ast.IfStmt:
		t.runIf(s, next)
	case *ast.SwitchStmt:
		t.run(append(optional(s.Init), optional(asIf(s.Tag, s.Body.List))...), next)
	case *ast.RangeStmt:
		t.runRange(s, t.eval(s.X).clone(), 0, next)
	default:
		t.runSimple(s)
		next()
	}
}

func optional(s ast.Stmt) []ast.Stmt {
	if s == nil {
		return nil
	}
	return []ast.Stmt{s}
}

// asIf rewrites the cases of a switch, whose default must come last.
func asIf(tag ast.Expr, cases []ast.Stmt) ast.Stmt {
	if len(cases) == 0 {
		return nil
	}
	clause := cases[0].(*ast.CaseClause)
	var condition ast.Expr
	for _, test := range clause.List {
		if tag != nil {
			test = &ast.BinaryExpr{X: tag, Op: token.EQL, Y: test}
		}
		if condition != nil {
			test = &ast.BinaryExpr{X: condition, Op: token.LOR, Y: test}
		}
		condition = test
	}
	body := &ast.BlockStmt{List: clause.Body}
	if condition == nil && len(cases) > 1 {
		panic(unsupported("a default before other cases"))
	}
	if condition == nil {
		return body
	}
	return &ast.IfStmt{Cond: condition, Body: body, Else: asIf(tag, cases[1:])}
}

func (t *tracer) runIf(s *ast.IfStmt, rest func()) {
	t.run(optional(s.Init), func() {})
	condition, yes, no := t.eval(s.Cond).node, s.Body.List, optional(s.Else)
	switch {
	case condition.is(allSet):
		t.run(yes, rest)
	case condition.is(0):
		t.run(no, rest)
	case returns(s):
		t.branch(condition, func() { t.run(yes, rest) }, func() { t.run(no, rest) })
	default:
		t.branch(condition, func() { t.run(yes, func() {}) }, func() { t.run(no, func() {}) })
		rest()
	}
}

func returns(s ast.Stmt) bool {
	for n := range ast.Preorder(s) {
		if _, found := n.(*ast.ReturnStmt); found {
			return true
		}
	}
	return false
}

// runRange unrolls a loop over a constant or an array, from pass i on.
func (t *tracer) runRange(s *ast.RangeStmt, over *cell, i int, rest func()) {
	if over.fixed == nil && over.parts == nil {
		panic(t.refuse(s))
	}
	if over.fixed != nil && i == *over.fixed || over.fixed == nil && i == len(over.parts) {
		rest()
		return
	}
	if s.Key != nil {
		t.bind(s.Key, &cell{fixed: &i})
	}
	if s.Value != nil {
		t.bind(s.Value, over.parts[i].clone())
	}
	t.run(s.Body.List, func() { t.runRange(s, over, i+1, rest) })
}

// bind declares a variable, or assigns to what is there.
func (t *tracer) bind(target ast.Expr, value *cell) {
	name, named := target.(*ast.Ident)
	switch {
	case named && name.Name == "_":
	case named && t.frame.pkg.TypesInfo.Defs[name] != nil:
		t.frame.variables[t.frame.pkg.TypesInfo.Defs[name]] = value
	default:
		t.assign(t.eval(target), value)
	}
}

func (t *tracer) runSimple(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		t.values([]ast.Expr{s.X})
	case *ast.AssignStmt:
		values := s.Rhs
		if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
			values = []ast.Expr{&ast.BinaryExpr{X: s.Lhs[0], Op: s.Tok - token.ADD_ASSIGN + token.ADD, Y: s.Rhs[0]}}
		}
		for i, value := range t.values(values) {
			t.bind(s.Lhs[i], value)
		}
	case *ast.DeclStmt:
		for _, spec := range s.Decl.(*ast.GenDecl).Specs {
			variables, isVariable := spec.(*ast.ValueSpec)
			if !isVariable || variables.Values != nil {
				panic(t.refuse(s))
			}
			for _, name := range variables.Names {
				t.bind(name, t.zero(t.typeOf(name)))
			}
		}
	default:
		panic(t.refuse(s))
	}
}
