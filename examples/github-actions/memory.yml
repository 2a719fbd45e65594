# Copy this to .github/workflows/. It fails a pull request that makes your agent's memory worse.
# Make the baseline once, and again whenever you accept a change:
#   memeval run evals/suite.yaml --system "agent=exec:python3 evals/agent.py" --out run
#   memeval report run --save-baseline evals/baseline.json
name: memory

on:
  pull_request:

permissions:
  contents: read

jobs:
  regression:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6

      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false

      - name: Install memeval
        run: go install github.com/memeval/memeval/cmd/memeval@latest

      - name: Play the suite
        run: |
          memeval run evals/suite.yaml --system "agent=exec:python3 evals/agent.py" --out run > /dev/null

      - name: Compare with the baseline
        run: |
          memeval report run --baseline evals/baseline.json --min all.accuracy=0.5 \
            --junit gate.xml --format markdown >> "$GITHUB_STEP_SUMMARY"

      # run/report.html quotes your conversations. Add it here only if those who can read
      # this repository's artifacts may read them.
      - name: Keep the test results
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: memory-gate
          path: gate.xml
