package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// unusable names the exported functions of a file that take a type which only this module can
// import, unless they are deprecated in favour of one that anybody can call.
func unusable(t *testing.T, name string, source any) (names []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	internal := map[string]bool{}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		local := path.Base(imported)
		if spec.Name != nil {
			local = spec.Name.Name
		}
		internal[local] = strings.Contains(imported, "/internal/")
	}
	for _, declaration := range file.Decls {
		f, ok := declaration.(*ast.FuncDecl)
		if !ok || !public(f) || strings.Contains(f.Doc.Text(), "Deprecated:") {
			continue
		}
		for node := range ast.Preorder(f.Type.Params) {
			if id, ok := node.(*ast.Ident); ok && id.Obj == nil && internal[id.Name] {
				names = append(names, f.Name.Name)
				break
			}
		}
	}
	return names
}

// public leaves out UnmarshalInput, which is a hook for internal/input and is not there to be called.
func public(f *ast.FuncDecl) bool {
	if f.Recv != nil {
		for node := range ast.Preorder(f.Recv.List[0].Type) {
			if id, ok := node.(*ast.Ident); ok && !id.IsExported() {
				return false
			}
		}
	}
	return f.Name.IsExported() && f.Name.Name != "UnmarshalInput"
}

func TestExportedFunctionsCanBeCalledFromOutside(t *testing.T) {
	const planted = `package p; import "m/internal/stats"; func Mean(s *stats.Sample) {}; func mean(s *stats.Sample) {}`
	if got := unusable(t, "planted.go", planted); !slices.Equal(got, []string{"Mean"}) {
		t.Fatalf("the planted file gives %v", got)
	}
	const files = `{{if ne .Name "main"}}{{range .GoFiles}}{{$.ImportPath}}/ {{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	out, err := exec.Command("go", "list", "-f", files, module+"...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(out)) {
		pkg, file, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok || strings.Contains(pkg, "/internal/") {
			continue
		}
		if names := unusable(t, file, nil); names != nil {
			t.Errorf("%s: %v take an internal type", file, names)
		}
	}
}
