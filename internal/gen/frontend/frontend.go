// Package frontend reads and type-checks the kernels' Go, for the generators of GLSL and of assembly.
package frontend

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"math"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// Program is the kernels and the packages that they call into.
type Program struct {
	Kernels, Math, Layout *packages.Package
	// Others are the further packages that Load was asked for.
	Others []*packages.Package
	// Functions has each function and method of all those packages.
	Functions map[*types.Func]Function
	// Info has the types of all those packages.
	Info  *types.Info
	Files *token.FileSet
}

// Function is a declaration with its object.
type Function struct {
	*ast.FuncDecl
	Object *types.Func
}

// Sizes lays records out. They are made of 32-bit words, so any target would do.
var Sizes = types.SizesFor("gc", "amd64")

// Load reads the module in a folder. overlay, which may be nil, adds or replaces files by their absolute paths.
func Load(module string, overlay map[string][]byte, others ...string) (*Program, error) {
	p := &Program{Functions: map[*types.Func]Function{}, Files: token.NewFileSet(), Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
	config := &packages.Config{
		Dir: module, Fset: p.Files, Overlay: overlay, BuildFlags: []string{"-tags=purego"}, // the assembly may be missing or stale
		Mode: packages.NeedName | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo,
	}
	loaded, err := packages.Load(config, append(others, "./internal/engine/kernels", "./internal/engine/fmath", "./internal/engine/layout")...)
	if err != nil {
		return nil, err
	}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, pkg.Errors[0]
		}
		p.add(pkg)
	}
	return p, nil
}

func (p *Program) add(pkg *packages.Package) {
	switch pkg.Name {
	case "kernels":
		p.Kernels = pkg
	case "fmath":
		p.Math = pkg
	case "layout":
		p.Layout = pkg
	default:
		p.Others = append(p.Others, pkg)
	}
	maps.Copy(p.Info.Types, pkg.TypesInfo.Types)
	maps.Copy(p.Info.Defs, pkg.TypesInfo.Defs)
	maps.Copy(p.Info.Uses, pkg.TypesInfo.Uses)
	maps.Copy(p.Info.Selections, pkg.TypesInfo.Selections)
	for _, file := range pkg.Syntax {
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok {
				object := pkg.TypesInfo.Defs[f.Name].(*types.Func)
				p.Functions[object] = Function{f, object}
			}
		}
	}
}

// Callee is the function or the built-in that a call names. It is nil for a conversion or a function value.
func (p *Program) Callee(call *ast.CallExpr) types.Object {
	switch callee := typeutil.Callee(p.Info, call).(type) {
	case *types.Func:
		return callee.Origin()
	case *types.Builtin:
		return callee
	}
	return nil
}

// Refusal is Go that a generator cannot take. The generators panic with it, and Catch returns it.
type Refusal struct {
	Place  token.Position
	Reason string
}

func (r *Refusal) Error() string {
	if !r.Place.IsValid() {
		return r.Reason
	}
	return fmt.Sprintf("%v: %s", r.Place, r.Reason)
}

// Refuse makes the refusal of a place in the source.
func (p *Program) Refuse(at token.Pos, format string, arguments ...any) *Refusal {
	return &Refusal{p.Files.Position(at), fmt.Sprintf(format, arguments...)}
}

// Catch runs a translation, and returns the refusal that ended it, if any.
func Catch(translate func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Refusal:
			err = cause
		default:
			panic(cause)
		}
	}()
	translate()
	return nil
}

// IsKind reports whether a type is a certain basic one.
func IsKind(t types.Type, kind types.BasicKind) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Kind() == kind
}

// IsInteger takes an int to fit in 32 bits.
func IsInteger(t types.Type) bool { return IsKind(t, types.Uint32) || IsKind(t, types.Int) }

// FloatBits is a constant, rounded to a float32 as the Go compiler does.
func FloatBits(value constant.Value) uint32 {
	rounded, _ := constant.Float32Val(value)
	return math.Float32bits(rounded)
}

// Optional is a list of one statement, or of none.
func Optional(s ast.Stmt) []ast.Stmt {
	if s == nil {
		return nil
	}
	return []ast.Stmt{s}
}

// Operation is the operator of an assignment such as +=, and is false for = and :=.
func Operation(assignment token.Token) (token.Token, bool) {
	return assignment - token.ADD_ASSIGN + token.ADD, assignment != token.ASSIGN && assignment != token.DEFINE
}

// SwitchAsIf rewrites a switch without its first statement as a chain of ifs, which is nil if it has no case.
func (p *Program) SwitchAsIf(s *ast.SwitchStmt) ast.Stmt {
	for n := range ast.Preorder(s.Body) {
		if jump, found := n.(*ast.BranchStmt); found && jump.Tok != token.CONTINUE {
			panic(p.Refuse(jump.Pos(), "%v inside a switch; write it as a chain of ifs", jump.Tok))
		}
	}
	var chain ast.Stmt
	end := s.Body.Rbrace
	for _, statement := range slices.Backward(s.Body.List) {
		clause := statement.(*ast.CaseClause)
		body := &ast.BlockStmt{Lbrace: clause.Colon, List: clause.Body, Rbrace: end}
		switch {
		case clause.List != nil:
			chain = &ast.IfStmt{If: clause.Pos(), Cond: p.caseCondition(s.Tag, clause.List), Body: body, Else: chain}
		case chain != nil:
			panic(p.Refuse(clause.Pos(), "a default must be the last case"))
		default:
			chain = body
		}
		end = clause.Pos()
	}
	return chain
}

func (p *Program) caseCondition(tag ast.Expr, tests []ast.Expr) (condition ast.Expr) {
	join := func(x ast.Expr, op token.Token, y ast.Expr) ast.Expr {
		joined := &ast.BinaryExpr{X: x, OpPos: y.Pos(), Op: op, Y: y}
		p.Info.Types[joined] = types.TypeAndValue{Type: types.Typ[types.Bool]}
		return joined
	}
	for _, test := range tests {
		if tag != nil {
			test = join(tag, token.EQL, test)
		}
		if condition != nil {
			test = join(condition, token.LOR, test)
		}
		condition = test
	}
	return condition
}
