# scripts/check-install tries this file. CONTRIBUTING.md says how to publish a release.
version: 2
project_name: memeval

builds:
  - main: ./cmd/memeval
    # The same as in .ci/run, so that both use one build cache.
    env: [CGO_ENABLED=0]
    flags:
      - -trimpath
      # The check builds these four without running them, and spares the optimiser's time.
      - '{{ if and (isEnvSet "MEMEVAL_CHECK_INSTALL") (ne .Os "linux") }}-gcflags=all=-N -l -dwarf=false{{ end }}'
    ldflags: ["-s -w -X {{ .ModulePath }}/cmd/internal/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [LICENSE, README.md, CONTRIBUTING.md, docs, examples]

checksum:
  name_template: checksums.txt
  algorithm: sha256

release:
  draft: true
