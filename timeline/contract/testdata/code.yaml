# Model-written. For each kind of code check: snippets that hold the construct, and near misses.
# The tests set them in ten different surroundings.
- check: {kind: docstring}
  holds:
    - "def f():\n    '''Doc.'''\n    return 1"
    - "def f(): 'Doc.'"
    - "async def f():\n    # note\n    r\"\"\"Two\n    lines.\"\"\""
    - "def f(a, b):\n    \"One line.\""
    - "def f(a: dict = {1: 2}) -> int:\n    \"\"\"Doc.\"\"\"\n    return 1"
    - "class A:\n    def m(self):\n        \"\"\"Doc.\"\"\""
    - "def f():\n    def g():\n        \"\"\"Inner.\"\"\""
    - "def f():\n\n    u'Doc.'"
    - "def f():\n    'Two ' 'parts.'"
    - "@cache\ndef f():\n    \"\"\"Say \"hi\" # here.\n\n    >>> f()\n    \"\"\""
    - "def f():\n    ('In '\n     'brackets.')"
    - "def f(): 'Doc.'; return 1"
  lacks: ["def f():\n    x = 1\n    '''Late.'''", "def f(x):\n    f'{x}'", "def f():\n    'a b'.split()", "def f(): ()"]
- check: {kind: type_hints}
  holds:
    - "def f(a: int, *, b: dict[str, int] = {}) -> int:\n    return a"
    - "class A:\n    def f(self, *rest: int) -> None: pass"
    - "def f() -> None: pass"
    - "async def f(a: int) -> int:\n    return a"
    - "def f(a: int, /, b: str) -> str:\n    return b"
    - "def f(**named: int) -> dict:\n    return named"
    - "def f(\n    a: int,  # first\n    b: int,\n) -> int:\n    return a"
    - "def f(a: 'A') -> 'A':\n    return a"
    - "def f(a: Callable[[int, int], int]) -> int:\n    return 1"
    - "class A:\n    @classmethod\n    def f(cls, a: int | None = None) -> int:\n        return 1"
    - "def f(a: tuple = (1, 2))->int: return 1"
  lacks: ["def f(a: int, b) -> int:\n    return a", "def f(a: int):\n    return a", "def f(a=lambda x: x) -> int:\n    return 1"]
- check: {kind: return_hint}
  holds:
    - "def f(a) -> 'int':\n    return a"
    - "def f(\n    a,\n) -> list[int]:\n    return a"
    - "def f() -> None: pass"
    - "async def f(a) -> int:\n    return a"
    - "def f(a)->int:\n    return a"
    - "def f(a) -> dict[str, list[int]]:\n    return a"
    - "def f(a) -> (\n    int\n):\n    return a"
    - "class A:\n    def f(self) -> int | None:\n        return 1"
    - "def f():\n    def g() -> int:\n        return 1"
    - "def f(a={1: 2}) \\\n        -> int:\n    return 1"
  lacks: ["def f(a: int):  # -> int\n    return a"]
- check: {kind: default_argument}
  holds:
    - "def f(a, b=2):\n    return a"
    - "def f(*, a: int = 1):\n    return a"
    - "def f(a=None): pass"
    - "async def f(a=()):\n    pass"
    - "def f(a={1: 2}):\n    pass"
    - "def f(a, /, b=1):\n    pass"
    - "def f(\n    a,\n    b=0,\n):\n    pass"
    - "def f(key=lambda x: x):\n    pass"
    - "class A:\n    def f(self, sep=','):\n        pass"
    - "def f(*rest, last=True, **named):\n    pass"
  lacks: ["def f(a):\n    return dict(b=2)"]
- check: {kind: function_prefix, value: check_}
  holds:
    - "def check_it():\n    pass"
    - "def check_(): pass"
    - "async def check_all():\n    pass"
    - "class A:\n    def check_self(self): pass"
    - "def f():\n    def check_inner(): pass"
    - "@cache\ndef check_twice(a):\n    pass"
    - "def check_2(\n    a,\n):\n    pass"
    - "def  check_gap (a) -> bool:\n    pass"
    - "if x:\n    def check_maybe(): pass"
    - "def check_größe():\n    pass"
  lacks: ["check_it = 1", "def recheck_it():\n    pass"]
- check: {kind: nested_function}
  holds:
    - "def f():\n    def g():\n        pass"
    - "def f():\n\tif 1:\n\t\tdef g(): pass"
    - "def f():\n    async def g():\n        pass"
    - "async def f():\n    def g(): pass"
    - "def f():\n    @cache\n    def g(): pass"
    - "def f():\n    class A:\n        def g(self): pass"
    - "class A:\n    def f(self):\n        def g(): pass"
    - "def f():\n    x = 1\n\n# aside\n    def g(): pass"
    - "def f():\n    x = '''\nflush left\n'''\n    def g(): pass"
    - "def f():\n  try:\n    pass\n  finally:\n    def g(): pass"
  lacks: ["def f():\n    pass\ndef g():\n    pass", "class A:\n    def g(self): pass"]
- check: {kind: recursion}
  holds:
    - "def f(n):\n    return n and f(n - 1)"
    - "def f(n): return f(n)"
    - "async def f(n):\n    await f(n)"
    - "def f(n):\n    yield from f(n)"
    - "def f(n):\n    return [f(i) for i in n]"
    - "def f(n):\n    if n:\n        f(\n            n - 1\n        )"
    - "def f(n):\n    def g():\n        return f(n)"
    - "def f():\n    def walk(n):\n        walk(n)"
    - "def f(n):\n    return f'{f(n)}'"
    - "def f(n):\n    return 1 + max(f (n), 0)"
  lacks: ["def f(n):\n    return n.f(1)\nf(2)", "def f(n):\n    return 'f(n)'"]
- check: {kind: for_loop}
  holds:
    - "for i in range(3): pass"
    - "async def f(x):\n    async for i in x:\n        pass"
    - "for a, b in x:\n    pass"
    - "for(a, b)in x:\n    pass"
    - "for i in x:\n    pass\nelse:\n    pass"
    - "def f(x):\n    for i in x[1:]:\n        pass"
    - "while x:\n    for _ in y: break"
    - "for i in (\n    1,\n):\n    pass"
    - "for i in [j for j in x]: pass"
    - "for a, *rest in {1: 2}.items():\n\tpass"
  lacks: ["x = [i\n     for i in range(3)]", "x = 'for i in y:'"]
- check: {kind: decorator}
  holds:
    - "@a.b(1)\ndef f():\n    pass"
    - "@cache\ndef f(): pass"
    - "@dataclass\nclass A:\n    pass"
    - "@a\n@b\ndef f(): pass"
    - "class A:\n    @property\n    def f(self): pass"
    - "@a\nasync def f(): pass"
    - "@a(\n    1,\n)\ndef f(): pass"
    - "@a  # why\n\ndef f(): pass"
    - "@ a\ndef f(): pass"
    - "def f():\n    @wraps(f)\n    def g(): pass"
  lacks: ["x = (a\n     @ b)", "# @cache"]
- check: {kind: main_guard}
  holds:
    - "if __name__ == '__main__':\n    pass"
    - "if __name__==\"__main__\": pass"
    - "if __name__ == '__main__':\n    main()"
    - "if __name__ == '__main__':  # run\n    pass"
    - "if  __name__  ==  '__main__' :\n\tpass"
    - "if __name__ == '__main__':\n    pass\nelse:\n    pass"
    - "if __name__ == \\\n        '__main__':\n    pass"
    - "if __name__ == '''__main__''':\n    pass"
    - "if (__name__ == '__main__'):\n    pass"
    - "if __name__ == '__main__': a(); b()"
  lacks: ["x = __name__", "x = \"if __name__ == '__main__':\""]
- check: {kind: raises, value: ValueError}
  holds:
    - "raise ValueError('no')"
    - "if x: raise ValueError"
    - "raise ValueError"
    - "raise(ValueError('no'))"
    - "raise ValueError()"
    - "raise ValueError(f'no {x}')"
    - "raise ValueError(\n    'no'\n)"
    - "try:\n    pass\nexcept KeyError as e:\n    raise ValueError from e"
    - "def f():\n    raise ValueError('no') from None"
    - "x = 1; raise ValueError(x)"
    - "if x:\n    pass\nelse: raise ValueError(x)"
  lacks: ["raise TypeError('ValueError')", "try:\n    pass\nexcept ValueError:\n    raise"]
- check: {kind: returns_variable, value: result}
  holds:
    - "def f(result):\n    return result"
    - "def f(result):\n    if result: return result"
    - "def f(result): return result"
    - "def f(result):\n    return result  # done"
    - "def f(result):\n    return (result)"
    - "def f():\n    result = 1; return result"
    - "async def f(result):\n    return result"
    - "def f(result):\n    return \\\n        result"
    - "def f(result):\n    try:\n        pass\n    finally:\n        return result"
    - "class A:\n    def f(self, result):\n        return result"
  lacks: ["def f(result):\n    return result + 1", "def f(results):\n    return results", "def f(result):\n    return (result,)"]
- check: {kind: assigns, value: result}
  holds:
    - "result = 1"
    - "a, result = 1, 2"
    - "result: int = 1"
    - "a = result = []"
    - "(a, result) = 1, 2"
    - "if x: result = 1"
    - "def f():\n    result = x == 1"
    - "[result, a] = 1, 2"
    - "result, *rest = x"
    - "result = lambda a=1: a"
    - "a = 1; result=2"
  lacks: ["result += 1", "a.result = 1", "result[0] = 1", "f(result=1)", "a = result == 1", "a = result >= 1"]
- check: {kind: imports, value: math}
  holds:
    - "import math"
    - "import os, math as m"
    - "from math import pi"
    - "import math as m"
    - "import math, os"
    - "from math import (\n    pi,\n    e,\n)"
    - "from math import *"
    - "def f():\n    import math"
    - "import os; import math"
    - "try: import math\nexcept ImportError: pass"
  lacks: ["import cmath", "from os import math", "x = 'import math'"]
- check: {kind: keyword, value: while}
  holds:
    - "while x: pass"
    - "x = 1\nwhile (\n    x\n):\n    x -= 1"
    - "while True:\n    break"
    - "def f(x):\n    while(x):\n        pass"
    - "while x:\n    pass\nelse:\n    pass"
    - "for i in x:\n    while i: pass"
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
  holds:
    - "x = f'{a!r:>{b}} and'"
    - "x = Rf\"a\""
    - "x = f''"
    - "x = F\"{a}\""
    - "x = fr'\\d{a}'"
    - "x = f\"\"\"{a}\n{b}\"\"\""
    - "x = 'a' f'{b}'"
    - "print(f'{a=}')"
    - "x = f'{{a}}'"
    - "x = f\"{a['b']:.2f}\""
  lacks: ["x = 'f\"{a}\"'", "f = '{}'.format(1)"]
- check: {kind: list_comprehension}
  holds:
    - "x = [i for i in y]"
    - "x = f([[1] for _ in y\n       if _])"
    - "x = [i for i in y if i]"
    - "x = [j for i in y for j in i]"
    - "x = [[j for j in i] for i in y]"
    - "x = [(a, b) for a, b in y]"
    - "x = {1: [i for i in y]}"
    - "x = [i if i else ']' for i in y]"
    - "async def f(y):\n    return [i async for i in y]"
    - "x = f'{[i for i in y]}'"
  lacks: ["x = [sum(i for i in y)]", "x = {i for i in [1]}"]
- check: {kind: comment}
  holds:
    - "x = 1  # one"
    - "#\nx = 1"
    - "# alone"
    - "x = [\n    1,  # one\n]"
    - "x = '#'  # a mark"
    - "x = 1#tight"
    - "def f():\n    # inside\n    pass"
    - "x = 1  # type: int"
    - "#!/usr/bin/env python3"
    - "# it's \"odd\" ("
    - "x = \"\"\"a\"\"\"  # after"
  lacks: ["x = '# one'", "x = '''\n# one\n'''"]
- check: {kind: calls, value: print}
  holds:
    - "print(1)"
    - "x = f'{print(1)}'"
    - "print()"
    - "print (1)"
    - "if x: print(x)"
    - "x = [print(i) for i in y]"
    - "x = lambda: print(1)"
    - "print(\n    1,\n    sep='',\n)"
    - "f(print(1))"
    - "x = 1; print(x)"
  lacks: ["pprint(1)", "a.print(1)", "a().print(1)", "x = print", "def print(a):\n    pass", "# print(1)"]
- check: {kind: calls, value: logging.*}
  holds: ["logging.info('a')", "logging.getLogger().debug('a')"]
  lacks: ["import logging", "x = logging.INFO", "x = 'logging.info(1)'"]
- check: {kind: constant}
  holds:
    - "MAX_N = 1"
    - "LIMIT: int = 2"
    - "N = 1"
    - "A, B = 1, 2"
    - "_HIDDEN = 1"
    - "V2 = ()"
    - "a = B = 0"
    - "TABLE = {\n    1: 2,\n}"
    - "NAME: Final[str] = 'a'"
    - "a = 1; B = 2"
  lacks: ["def f():\n    MAX_N = 1", "def f(): a = 1; MAX_N = 1", "Limit = 1", "_ = MAX_N"]
- check: {kind: snake_case}
  holds:
    - "my_var = someCall(1)"
    - "LIMIT = 1"
    - "class MyThing:\n    pass"
    - "def do_it():\n    pass"
    - "def __init__(self):\n    pass"
    - "_private = 1"
    - "a_1, b_2 = 1, 2"
    - "x = 'myVar = 1'"
    - "x = 1  # myVar = 1"
    - "f(someKey=1)"
    - "x = myVar == 1"
  lacks: ["myVar = 1", "def doIt():\n    pass"]
- check: {kind: min_functions, n: 2}
  holds:
    - "def f():\n    pass"
    - "def f(): pass"
    - "async def f():\n    pass"
    - "def f(): pass\ndef g(): pass"
    - "def f():\n    def g(): pass"
    - "class A:\n    def f(self): pass"
    - "@cache\ndef f(): pass"
    - "if x:\n    def f(): pass"
    - "def f(\n    a,\n) -> int:\n    pass"
    - "def f():\n    '''Doc.'''"
  lacks: ["f = lambda: 'def g(): pass'"]
- check: {kind: max_returns, n: 1}
  holds:
    - "def f():\n    return 'return'"
    - "x = 1"
    - "def f():\n    return"
    - "def f(): return 1"
    - "def f():\n    return 1  # return 2"
    - "def f():\n    '''\n    return 2\n    '''\n    return 1"
    - "def f(x):\n    return 1 if x else 2"
    - "def f():\n    returned = 1\n    return returned"
    - "def f():\n    yield 1\n    return 2"
    - "def f():\n    return lambda: 1"
  lacks: ["def f(x):\n    if x: return 1\n    return 2"]
- check: {kind: max_lines, n: 8}
  holds:
    - "x = 1\n\n\n\n\n\n\n\n\ny = 2"
    - "x = 1"
    - "# alone"
    - "a = 1; b = 2; c = 3; d = 4; e = 5; f = 6; g = 7; h = 8; i = 9"
    - "x = 1\n    \n\t\n \n  \n   \ny = 2"
    - "x = [\n    1,\n]"
    - "x = '\\n\\n\\n\\n\\n\\n\\n\\n\\n'"
    - "x = '''a\n\n\n\n\n\nb'''"
    - "def f():\n\n\n\n\n    pass"
    - "x = 1 + \\\n    2"
  lacks: ["a = 1\nb = 1\nc = 1\nd = 1\ne = 1\nf = 1\ng = 1\nh = 1"]
- check: {kind: max_line_length, n: 30}
  holds:
    - "x = 'éééééééééééééééééééééééé'"
    - "x = 1"
    - "x = 'aaaaaaaaaaaaaaaaaaaaaaaa'"
    - "x = '猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫'"
    - "x = '🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂'"
    - "# a comment of thirty letters."
    - "x = 1111111111 + 222222222 + \\\n    3333333333"
    - "x = [\n    1111111111, 2222222222,\n    3333333333,\n]"
    - "x = '''twenty letters or so\nand as many again here'''"
    - "if x:\n\ty = 1111111111 + 222222222222"
  lacks: ["x = 'ééééééééééééééééééééééééé'"]
