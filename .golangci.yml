version: "2"
run:
  build-tags: [integration]
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, copyloopvar]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # Such names are deprecated for other modules only.
      - linters: [staticcheck]
        text: "SA1019: .*for memeval's own use"
issues:
  max-same-issues: 0
formatters:
  enable: [gofmt]
