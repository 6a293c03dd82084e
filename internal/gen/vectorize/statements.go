package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/gpusim/gpusim/internal/gen/frontend"
)

// tracer runs one kernel on symbols.
type tracer struct {
	graph
	source  *frontend.Program
	kernel  kernel
	records []*record
	effects []*node
	rowsOf  map[[4]*node][4]*node
	taken   *node     // the lanes that take the present branch
	journal *[]change // of the present branch
	frame   *frame
}

// frame is one call.
type frame struct {
	frontend.Function
	variables        map[types.Object]*cell
	results          []*cell
	returned, halted *cell // the lanes that have returned, and those that have jumped in any way
	running          *cell // the lanes that have not left the innermost loop
}

// translation is what a kernel comes to.
type translation struct {
	root        *block
	effects     []*node // writes to records that are not the lanes' own
	stores      []store
	independent bool // as in kernel
}

func trace(s *frontend.Program, k kernel) translation {
	root := new(block)
	t := &tracer{graph: graph{nodes: map[key]*node{}, root: root, block: root}, source: s, kernel: k, rowsOf: map[[4]*node][4]*node{}, journal: new([]change)}
	t.taken = t.constant(allSet)
	argument := &cell{special: theIndex}
	if k.listed {
		argument = &cell{node: t.intern(key{op: opNumbers, buffer: theQuestions, stride: 4})}
	}
	arguments := []*cell{{special: theStore}, argument}
	for _, bits := range k.arguments {
		arguments = append(arguments, &cell{node: t.constant(bits)})
	}
	results := t.call(t.member(k.method).(*types.Func), arguments)
	t.scatter(0)
	stores := t.stores()
	if k.listed {
		words := len(results[0].leaves())
		stores = append(stores, t.changesOf(&record{buffer: theAnswers, stride: int64(4 * words), cell: results[0], loaded: make([]*node, words)})...)
	}
	return translation{root, t.effects, stores, k.independent}
}

func (t *tracer) refuse(at ast.Node) *frontend.Refusal {
	return t.source.Refuse(at.Pos(), "cannot vectorize this %T", at)
}

// member returns a field or a method of cpuref's store, which holds the kernels' state.
func (t *tracer) member(name string) types.Object {
	cpuref := t.source.Others[0].Types
	for _, from := range []*types.Package{cpuref, t.source.Kernels.Types} {
		if member, _, _ := types.LookupFieldOrMethod(cpuref.Scope().Lookup("store").Type(), true, from, name); member != nil {
			return member
		}
	}
	panic(unsupported("the store has no " + name))
}

func (t *tracer) zero(kind types.Type) *cell {
	return build(kind, func() *node { return t.constant(0) })
}

// declared is a new variable. One that is marked as unset needs no blend with its zero.
func (t *tracer) declared(spec *ast.ValueSpec, kind types.Type) *cell {
	if spec.Comment != nil && spec.Comment.List[0].Text == "//glsl:unset" {
		return build(kind, func() *node { return t.intern(key{op: opUndefined}) })
	}
	return t.zero(kind)
}

func (t *tracer) assign(to, from *cell) {
	values := from.leaves()
	for i, leaf := range to.leaves() {
		t.set(leaf, values[i].node)
	}
}

func (t *tracer) run(statements []ast.Stmt) {
	if len(statements) == 0 {
		return
	}
	rest := statements[1:]
	switch s := statements[0].(type) {
	case *ast.ReturnStmt:
		for i, value := range t.values(s.Results) {
			t.assign(t.frame.results[i], value)
		}
		t.set(t.frame.returned, t.constant(allSet))
		t.set(t.frame.halted, t.constant(allSet))
	case *ast.BranchStmt:
		if s.Label != nil || s.Tok == token.FALLTHROUGH {
			panic(t.refuse(s))
		}
		t.set(t.frame.running, t.truth(s.Tok == token.CONTINUE).node)
		t.set(t.frame.halted, t.constant(allSet))
	case *ast.BlockStmt:
		t.run(slices.Concat(s.List, rest))
	case *ast.IfStmt:
		t.runIf(s, rest)
	case *ast.SwitchStmt:
		t.run(slices.Concat(frontend.Optional(s.Init), frontend.Optional(t.source.SwitchAsIf(s)), rest))
	case *ast.RangeStmt:
		t.runRange(s)
		t.resume(rest)
	case *ast.ForStmt:
		t.runFor(s)
		t.resume(rest)
	default:
		t.runSimple(s)
		t.run(rest)
	}
}

// resume runs statements in the lanes that have not jumped past them.
func (t *tracer) resume(statements []ast.Stmt) {
	if len(statements) > 0 {
		t.when(t.not(t.frame.halted.node), func() {
			t.noneHasJumped()
			t.run(statements)
		})
	}
}

// noneHasJumped says what is true of the lanes that are running, so that tests of it fold away.
func (t *tracer) noneHasJumped() {
	t.set(t.frame.halted, t.constant(0))
	t.set(t.frame.returned, t.constant(0))
}

// bind declares a variable, or assigns to what is there.
func (t *tracer) bind(target ast.Expr, value *cell) {
	name, named := target.(*ast.Ident)
	switch {
	case named && name.Name == "_":
	case named && t.source.Info.Defs[name] != nil:
		t.frame.variables[t.source.Info.Defs[name]] = value
	default:
		t.assign(t.eval(target), value)
	}
}

func (t *tracer) runSimple(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		t.values([]ast.Expr{s.X})
	case *ast.IncDecStmt:
		if frontend.IsKind(t.typeOf(s.X), types.Float32) {
			panic(t.refuse(s))
		}
		counter := t.eval(s.X)
		t.set(counter, t.apply(map[token.Token]string{token.INC: "VPADDD", token.DEC: "VPSUBD"}[s.Tok], counter.node, t.constant(1)))
	case *ast.AssignStmt:
		values := s.Rhs
		if op, compound := frontend.Operation(s.Tok); compound {
			values = []ast.Expr{&ast.BinaryExpr{X: s.Lhs[0], Op: op, Y: s.Rhs[0]}}
		}
		for i, value := range t.values(values) {
			t.bind(s.Lhs[i], value)
		}
	case *ast.DeclStmt:
		if s.Decl.(*ast.GenDecl).Tok == token.CONST { // its uses are known values
			return
		}
		for _, spec := range s.Decl.(*ast.GenDecl).Specs {
			variables, isVariable := spec.(*ast.ValueSpec)
			if !isVariable || variables.Values != nil {
				panic(t.refuse(s))
			}
			for _, name := range variables.Names {
				t.bind(name, t.declared(variables, t.typeOf(name)))
			}
		}
	default:
		panic(t.refuse(s))
	}
}
