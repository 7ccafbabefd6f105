// Style checks the rules of docs/architecture.md that golangci-lint has no linter for.
// It reads every Go file under the folders that it is given.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	files := token.NewFileSet()
	sources, err := parseAll(files, os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	rules := ruleNames(sources)
	failed := false
	for _, source := range sources {
		isTest := strings.HasSuffix(files.File(source.Pos()).Name(), "_test.go")
		for node := range ast.Preorder(source) {
			fault := statementFault(node)
			if !isTest && comparesWith(node, rules) {
				fault = "this asks which rule it has: ask for a field of model.Rule instead"
			}
			if fault != "" {
				fmt.Printf("%s: %s\n", files.Position(node.Pos()), fault)
				failed = true
			}
		}
	}
	if failed {
		os.Exit(1)
	}
}

func parseAll(files *token.FileSet, roots []string) (sources []*ast.File, err error) {
	parse := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := parser.ParseFile(files, path, nil, 0)
		sources = append(sources, source)
		return err
	}
	for _, root := range roots {
		if err := filepath.WalkDir(root, parse); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

func statementFault(node ast.Node) string {
	var header ast.Stmt
	switch node := node.(type) {
	case *ast.IfStmt:
		header = node.Init
	case *ast.SwitchStmt:
		header = node.Init
	case *ast.ForStmt:
		header = node.Init
	case *ast.AssignStmt:
		if len(node.Rhs) > 2 {
			return "more than two values in one assignment"
		}
	}
	if assignment, ok := header.(*ast.AssignStmt); header != nil && (!ok || assignment.Tok != token.DEFINE) {
		return "a header may declare with :=, but not assign or act"
	}
	return ""
}

// ruleNames are the variables in the list model.Rules.
func ruleNames(sources []*ast.File) (names []string) {
	for _, source := range sources {
		for node := range ast.Preorder(source) {
			list, ok := node.(*ast.ValueSpec)
			if !ok || source.Name.Name != "model" || list.Names[0].Name != "Rules" {
				continue
			}
			for _, rule := range list.Values[0].(*ast.CompositeLit).Elts {
				names = append(names, fmt.Sprint(rule))
			}
		}
	}
	return names
}

// comparesWith reports whether a comparison or a case mentions one of the names.
func comparesWith(node ast.Node, names []string) bool {
	var operands []ast.Expr
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if node.Op == token.EQL || node.Op == token.NEQ {
			operands = []ast.Expr{node.X, node.Y}
		}
	case *ast.CaseClause:
		operands = node.List
	}
	for _, operand := range operands {
		for part := range ast.Preorder(operand) {
			if name, ok := part.(*ast.Ident); ok && slices.Contains(names, name.Name) {
				return true
			}
		}
	}
	return false
}
