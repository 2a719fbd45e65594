# yaml-language-server: $schema=../../docs/schemas/tasks.schema.json
tasks:
  - task_id: double
    entry_point: double
    prompt: |
      def double(x):
          """Return twice x."""
    test: |
      def check(candidate):
          assert candidate(4) == 8
