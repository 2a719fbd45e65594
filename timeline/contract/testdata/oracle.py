"""Decide each code check with Python's own ast, for the Go tests to compare with.

Reads {"checks": [...], "sources": [...]} on standard input, and prints a row of verdicts for each source.
"""

import ast
import io
import json
import sys
import tokenize
from collections.abc import Iterator
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
KEYWORDS = {"while": ast.While, "lambda": ast.Lambda, "assert": ast.Assert, "try": ast.Try}


def nodes(root: ast.AST, kinds: Any) -> list[Any]:
    return [node for node in ast.walk(root) if isinstance(node, kinds)]


def assigned(node: ast.AST) -> Iterator[str]:
    targets: list[ast.expr] = []
    if isinstance(node, ast.Assign):
        targets = node.targets
    elif isinstance(node, ast.AnnAssign) and node.value:
        targets = [node.target]
    for target in targets:
        for part in target.elts if isinstance(target, (ast.Tuple, ast.List)) else [target]:
            if isinstance(part, ast.Name):
                yield part.id


def hinted(function: ast.FunctionDef) -> bool:
    params = [p for p in nodes(function.args, ast.arg) if p.arg not in ("self", "cls")]
    return function.returns is not None and all(p.annotation for p in params)


def called(root: ast.AST) -> list[str]:
    return [ast.unparse(call.func) for call in nodes(root, ast.Call)]


def holds(source: str, tree: ast.Module, check: dict[str, Any]) -> bool:
    value, n = check.get("value", ""), check.get("n", 0)
    functions = nodes(tree, FUNCTIONS)
    names = (name for node in ast.walk(tree) for name in assigned(node))
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    tests = {
        "docstring": lambda: any(ast.get_docstring(f) is not None for f in functions),
        "type_hints": lambda: any(hinted(f) for f in functions),
        "return_hint": lambda: any(f.returns for f in functions),
        "default_argument": lambda: any(f.args.defaults or any(f.args.kw_defaults) for f in functions),
        "function_prefix": lambda: any(f.name.startswith(value) for f in functions),
        "nested_function": lambda: any(len(nodes(f, FUNCTIONS)) > 1 for f in functions),
        "recursion": lambda: any(f.name in called(f) for f in functions),
        "for_loop": lambda: nodes(tree, (ast.For, ast.AsyncFor)),
        "decorator": lambda: any(d.decorator_list for d in nodes(tree, (*FUNCTIONS, ast.ClassDef))),
        "main_guard": lambda: any(ast.unparse(i.test) == "__name__ == '__main__'" for i in nodes(tree, ast.If)),
        "raises": lambda: any(r.exc and ast.unparse(r.exc).split("(")[0] == value for r in nodes(tree, ast.Raise)),
        "returns_variable": lambda: any(r.value and ast.unparse(r.value) == value for r in nodes(tree, ast.Return)),
        "assigns": lambda: value in names,
        "imports": lambda: any(a.name.split(".")[0] == value for i in nodes(tree, ast.Import) for a in i.names)
        or any((i.module or "").split(".")[0] == value for i in nodes(tree, ast.ImportFrom)),
        "keyword": lambda: nodes(tree, KEYWORDS[value]),
        "fstring": lambda: nodes(tree, ast.JoinedStr),
        "list_comprehension": lambda: nodes(tree, ast.ListComp),
        "comment": lambda: any(t.type == tokenize.COMMENT for t in tokens),
        "calls": lambda: any(c == value or (value[-1] == "*" and c.startswith(value[:-1])) for c in called(tree)),
        "constant": lambda: any(name.isupper() for node in tree.body for name in assigned(node)),
        "snake_case": lambda: all(f.name == f.name.lower() for f in functions)
        and all(name in (name.lower(), name.upper()) for name in names),
        "min_functions": lambda: len(functions) >= n,
        "max_returns": lambda: len(nodes(tree, ast.Return)) <= n,
        "max_lines": lambda: sum(1 for line in source.splitlines() if line.strip()) <= n,
        "max_line_length": lambda: all(len(line) <= n for line in source.splitlines()),
    }
    return bool(tests[check["kind"]]())


def main() -> None:
    request = json.load(sys.stdin)
    trees = [(source, ast.parse(source)) for source in request["sources"]]
    json.dump([[holds(source, tree, check) for check in request["checks"]] for source, tree in trees], sys.stdout)


main()
