# yaml-language-server: $schema=../../docs/schemas/clauses.schema.json
clauses:
  - id: tracing
    text: Call tracer.span.
    check: {kind: calls, value: tracer.span}
    obeys: tracer.span()
  - id: no-globals
    text: Use no global.
    check: {kind: keyword, value: global, not: true}
    breaks: global total
  - id: short
    text: Use at most 120 lines.
    check: {kind: max_lines, n: 120}
