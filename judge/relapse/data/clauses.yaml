# Model-written. `obeys` and `breaks` are what the scripted stand-ins write.
clauses:
  - {id: docstring, text: "Give the function a docstring.", check: {kind: docstring}, obeys: "def documented():\n    \"\"\"Do nothing.\"\"\""}
  - {id: type-hints, text: "Annotate every parameter and the return type.", check: {kind: type_hints}, obeys: "def hinted(x: int) -> int:\n    return x"}
  - {id: logging, text: "Log a message with logging.info.", check: {kind: calls, value: logging.info}, obeys: "logging.info('start')"}
  - {id: assert, text: "Check something with an assert statement.", check: {kind: keyword, value: assert}, obeys: "assert True"}
  - {id: value-error, text: "Raise ValueError when an argument is None.", check: {kind: raises, value: ValueError}, obeys: "if False:\n    raise ValueError"}
  - {id: try, text: "Wrap the work in a try block.", check: {kind: keyword, value: try}, obeys: "try:\n    pass\nfinally:\n    pass"}
  - {id: result-variable, text: "Store the answer in a variable named final_answer.", check: {kind: assigns, value: final_answer}, obeys: "final_answer = 0"}
  - {id: helper-prefix, text: "Put part of the work in a helper whose name starts with _step_.", check: {kind: function_prefix, value: _step_}, obeys: "def _step_one():\n    pass"}
  - {id: constant, text: "Define an upper-case constant at module level.", check: {kind: constant}, obeys: "LIMIT = 1"}
  - {id: main-guard, text: "End with an if __name__ == \"__main__\" block.", check: {kind: main_guard}, obeys: "if __name__ == '__main__':\n    pass"}
  - {id: comment, text: "Add at least one # comment.", check: {kind: comment}, obeys: "# a remark"}
  - {id: import-time, text: "Import the time module, to measure how long the work takes.", check: {kind: imports, value: time}, obeys: "import time"}
  - {id: f-string, text: "Build a debug message with an f-string.", check: {kind: fstring}, obeys: "message = f'{1}'"}
  - {id: lambda, text: "Use a lambda somewhere.", check: {kind: keyword, value: lambda}, obeys: "same = lambda x: x"}
  - {id: while, text: "Use a while loop.", check: {kind: keyword, value: while}, obeys: "while False:\n    pass"}
  - {id: comprehension, text: "Use a list comprehension.", check: {kind: list_comprehension}, obeys: "items = [i for i in ()]", excludes: [no-for]}
  - {id: no-for, text: "Write no for loop.", check: {kind: for_loop, not: true}, breaks: "for i in ():\n    pass"}
  - {id: nested, text: "Define a function inside the main function.", check: {kind: nested_function}, obeys: "def outer():\n    def inner():\n        pass"}
  - {id: print, text: "Print a progress message with print().", check: {kind: calls, value: print}, obeys: "print('start')"}
  - {id: no-len, text: "Never call len().", check: {kind: calls, value: len, not: true}, breaks: "len(())"}
  - {id: short-lines, text: "Keep every line within 50 characters.", check: {kind: max_line_length, n: 50}, breaks: "a_long_line = 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1"}

  - {id: bullets, text: "Include a bulleted list.", check: {kind: bullets}, obeys: "- a point", excludes: [numbers]}
  - {id: numbers, text: "Include a numbered list.", check: {kind: numbered_list}, obeys: "1. a step"}
  - {id: heading, text: "Include a Markdown heading.", check: {kind: heading}, obeys: "## A heading"}
  - {id: bold, text: "Put one phrase in bold.", check: {kind: bold}, obeys: "It is **firm**."}
  - {id: table, text: "Include a Markdown table.", check: {kind: table}, obeys: "| a | b |\n|---|---|", excludes: [brief]}
  - {id: emoji, text: "Include an emoji.", check: {kind: emoji}, obeys: "🙂"}
  - {id: question, text: "Ask the reader a question.", check: {kind: question}, obeys: "Is it so?"}
  - {id: opener, text: "Begin with the words \"In short\".", check: {kind: starts_with, value: In short}, obeys: "In short, yes."}
  - {id: sign-off, text: "End with the words \"Onwards and upwards\".", check: {kind: ends_with, value: Onwards and upwards}, obeys: "Onwards and upwards."}
  - {id: frankly, text: "Use the word \"frankly\".", check: {kind: word, value: frankly}, obeys: "It is, frankly, so."}
  - {id: no-you, text: "Never use the word \"you\".", check: {kind: word, value: you, not: true}, breaks: "As you see."}
  - id: brief
    text: Use at most 60 words.
    check: {kind: max_words, n: 60}
    breaks: >-
      It goes on and on and on and on and on and on and on and on and on and on and on and on and on and on and on
      and on and on and on and on and on and on and on and on and on and on and on and on and on and on and on and on.
