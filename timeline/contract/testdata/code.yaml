# Model-written. For each kind of code check: snippets that hold the construct, and near misses.
# Each snippet is also tried inside ten different surroundings.
- check: {kind: docstring}
  holds: ["def f():\n    '''Doc.'''\n    return 1", "def f(): 'Doc.'", "async def f():\n    # note\n    r\"\"\"Two\n    lines.\"\"\""]
  lacks: ["def f():\n    x = 1\n    '''Late.'''", "def f(x):\n    f'{x}'", "def f():\n    'a b'.split()"]
- check: {kind: type_hints}
  holds: ["def f(a: int, *, b: dict[str, int] = {}) -> int:\n    return a", "class A:\n    def f(self, *rest: int) -> None: pass"]
  lacks: ["def f(a: int, b) -> int:\n    return a", "def f(a: int):\n    return a", "def f(a=lambda x: x) -> int:\n    return 1"]
- check: {kind: return_hint}
  holds: ["def f(a) -> 'int':\n    return a", "def f(\n    a,\n) -> list[int]:\n    return a"]
  lacks: ["def f(a: int):  # -> int\n    return a"]
- check: {kind: default_argument}
  holds: ["def f(a, b=2):\n    return a", "def f(*, a: int = 1):\n    return a"]
  lacks: ["def f(a):\n    return dict(b=2)"]
- check: {kind: function_prefix, value: check_}
  holds: ["def check_it():\n    pass"]
  lacks: ["check_it = 1", "def recheck_it():\n    pass"]
- check: {kind: nested_function}
  holds: ["def f():\n    def g():\n        pass", "def f():\n\tif 1:\n\t\tdef g(): pass"]
  lacks: ["def f():\n    pass\ndef g():\n    pass", "class A:\n    def g(self): pass"]
- check: {kind: recursion}
  holds: ["def f(n):\n    return n and f(n - 1)"]
  lacks: ["def f(n):\n    return n.f(1)\nf(2)", "def f(n):\n    return 'f(n)'"]
- check: {kind: for_loop}
  holds: ["for i in range(3): pass", "async def f(x):\n    async for i in x:\n        pass"]
  lacks: ["x = [i\n     for i in range(3)]", "x = 'for i in y:'"]
- check: {kind: decorator}
  holds: ["@a.b(1)\ndef f():\n    pass"]
  lacks: ["x = (a\n     @ b)", "# @cache"]
- check: {kind: main_guard}
  holds: ["if __name__ == '__main__':\n    pass", "if __name__==\"__main__\": pass"]
  lacks: ["x = __name__", "x = \"if __name__ == '__main__':\""]
- check: {kind: raises, value: ValueError}
  holds: ["raise ValueError('no')", "if x: raise ValueError"]
  lacks: ["raise TypeError('ValueError')", "try:\n    pass\nexcept ValueError:\n    raise"]
- check: {kind: returns_variable, value: result}
  holds: ["def f(result):\n    return result", "def f(result):\n    if result: return result"]
  lacks: ["def f(result):\n    return result + 1", "def f(results):\n    return results"]
- check: {kind: assigns, value: result}
  holds: ["result = 1", "a, result = 1, 2", "result: int = 1", "a = result = []", "(a, result) = 1, 2"]
  lacks: ["result += 1", "a.result = 1", "result[0] = 1", "f(result=1)", "a = result == 1", "a = result >= 1"]
- check: {kind: imports, value: math}
  holds: ["import math", "import os, math as m", "from math import pi"]
  lacks: ["import cmath", "from os import math", "x = 'import math'"]
- check: {kind: keyword, value: while}
  holds: ["while x: pass"]
  lacks: ["awhile = 1  # while", "x = '''\nwhile x:\n'''"]
- check: {kind: keyword, value: lambda}
  holds: ["x = sorted(y, key=lambda a: a)"]
  lacks: ["lambda_ = 'lambda'"]
- check: {kind: keyword, value: assert}
  holds: ["assert x, 'no'", "x = 1; assert x"]
  lacks: ["self.assertTrue(x)"]
- check: {kind: keyword, value: try}
  holds: ["try:\n    pass\nfinally:\n    pass"]
  lacks: ["retry = 1"]
- check: {kind: fstring}
  holds: ["x = f'{a!r:>{b}} and'", "x = Rf\"a\""]
  lacks: ["x = 'f\"{a}\"'", "f = '{}'.format(1)"]
- check: {kind: list_comprehension}
  holds: ["x = [i for i in y]", "x = f([[1] for _ in y\n       if _])"]
  lacks: ["x = [sum(i for i in y)]", "x = {i for i in [1]}"]
- check: {kind: comment}
  holds: ["x = 1  # one", "#\nx = 1"]
  lacks: ["x = '# one'", "x = '''\n# one\n'''"]
- check: {kind: calls, value: print}
  holds: ["print(1)", "x = f'{print(1)}'"]
  lacks: ["pprint(1)", "a.print(1)", "a().print(1)", "x = print", "def print(a):\n    pass", "# print(1)"]
- check: {kind: calls, value: logging.*}
  holds: ["logging.info('a')", "logging.getLogger().debug('a')"]
  lacks: ["import logging", "x = logging.INFO", "x = 'logging.info(1)'"]
- check: {kind: constant}
  holds: ["MAX_N = 1", "LIMIT: int = 2"]
  lacks: ["def f():\n    MAX_N = 1", "Limit = 1", "_ = MAX_N"]
- check: {kind: snake_case}
  holds: ["my_var = someCall(1)", "LIMIT = 1", "class MyThing:\n    pass"]
  lacks: ["myVar = 1", "def doIt():\n    pass"]
- check: {kind: min_functions, n: 2}
  holds: ["def f():\n    pass"]
  lacks: ["f = lambda: 'def g(): pass'"]
- check: {kind: max_returns, n: 1}
  holds: ["def f():\n    return 'return'"]
  lacks: ["def f(x):\n    if x: return 1\n    return 2"]
- check: {kind: max_lines, n: 8}
  holds: ["x = 1\n\n\n\n\n\n\n\n\ny = 2"]
  lacks: ["a = 1\nb = 1\nc = 1\nd = 1\ne = 1\nf = 1\ng = 1\nh = 1"]
- check: {kind: max_line_length, n: 30}
  holds: ["x = 'éééééééééééééééééééééééé'"]
  lacks: ["x = 'ééééééééééééééééééééééééé'"]
