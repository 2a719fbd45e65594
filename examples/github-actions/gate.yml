# A GitHub Actions workflow that gates a pull request on conversation state.
# Copy it to .github/workflows/, and change the three values under env.
name: conversation gate

on: pull_request

permissions:
  contents: read

env:
  CASES: tests/conversations
  BASELINE: tests/gate-baseline.json
  SYSTEM: exec:python3 agent.py

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      # Name a release in place of latest, so that the state gate changes only when you change it.
      - run: go install github.com/memeval/memeval/cmd/memeval@latest
      - name: Play the cases
        run: >-
          memeval gate "$CASES" --system "$SYSTEM" --baseline "$BASELINE"
          --junit gate/junit.xml --bundles gate/bundles
      - name: Keep the results and the redacted bundles
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: gate
          path: gate
          retention-days: 14
