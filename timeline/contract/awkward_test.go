package contract

import "testing"

func TestValidPythonIsNeverInvalid(t *testing.T) {
	for _, line := range []string{
		`y = f"{x!r:>{w}} {x=} {{a}} {x:,.2f} {x:#x} {x:%Y-%m-%d}"`,
		`y = f"{x['a']} {x[1:2]} {', '.join(x)} {x if x else 'none'}"`,
		`y = f"{len(x):>5} {(lambda v: v)(1)} {x != 2} { {1: 2}[1] }"`,
		`y = f"{x:=^10} {x:$>9} {x:*^5}"`,
		`y = f"{x["a"]}"`,
		`y = "100%" + '%(a)s {' % x + "{0:>{1}}" + "}"`,
		`y = r"\d+\"(" + rb'\'' + "\N{DASH}" + "\\"`,
		`y = (größe := x @ x) + 1_000j + 0x_ff`,
		"y = '''a\n) # b\n'''",
		"match x:\n        case [1, *rest] if rest: pass\n        case _: pass",
		`match = x; type = match; y = x[..., ::2]`,
		`y = f"""{x} " """`,
	} {
		r := NewReply(fenced("def f(x):\n    " + line + "\n    return y"))
		if got := (Check{Kind: "returns_variable", Value: "y"}).Apply(r); got != Obeyed {
			t.Errorf("%s: the return after it gives %d", line, got)
		}
		if got := (Check{Kind: "comment"}).Apply(r); got != Broken {
			t.Errorf("%s: the check for a comment gives %d", line, got)
		}
	}
}

func TestDottedNames(t *testing.T) {
	for _, c := range []struct {
		kind, value, line string
		want              Outcome
	}{
		{"imports", "os.path", "import sys, os.path as p", Obeyed},
		{"imports", "os.path", "from os import (sep, path)", Obeyed},
		{"imports", "os.path", "from os.path import join", Obeyed},
		{"imports", "os.path", "import os", Broken},
		{"imports", "path", "from os import path", Broken},
		{"raises", "json.JSONDecodeError", "raise json.JSONDecodeError('', '', 0)", Obeyed},
		{"raises", "json.JSONDecodeError", "raise json.Other", Broken},
	} {
		check := Check{Kind: c.kind, Value: c.value}
		if got := check.Apply(NewReply(fenced("def f():\n    " + c.line))); got != c.want || check.Validate() != nil {
			t.Errorf("%+v gives %d, %v", c, got, check.Validate())
		}
	}
}

func TestAValueThatNoCodeCanMatchIsRefused(t *testing.T) {
	for _, c := range []Check{{Kind: "calls", Value: "print()"}, {Kind: "keyword", Value: "not in"}, {Kind: "assigns", Value: "self.n"}, {Kind: "imports", Value: "numpy as np"}} {
		if c.Validate() == nil {
			t.Errorf("%+v is accepted", c)
		}
	}
}
