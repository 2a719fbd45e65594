# scripts/check-install tries this file. CONTRIBUTING.md says how to publish a release.
version: 2
project_name: memeval

before:
  hooks: [scripts/notices]

builds:
  - id: memeval
    main: ./cmd/memeval
    # The same as in .ci/run, so that both use one build cache.
    env: [CGO_ENABLED=0]
    flags:
      - -trimpath
      # The check builds these four without running them, and spares the optimiser's time.
      - '{{ if and (isEnvSet "MEMEVAL_CHECK_INSTALL") (ne .Os "linux") }}-gcflags=all=-N -l -dwarf=false{{ end }}'
    ldflags: &ldflags ["-s -w -X {{ .ModulePath }}/cmd/internal/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    hooks:
      post: scripts/wheel "{{ .Path }}" {{ .Os }}_{{ .Arch }} {{ .Version }}
  - id: temporal
    main: ./cmd/memeval-temporal
    binary: memeval-temporal
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: *ldflags
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    # The check builds memeval-temporal for one platform alone.
    allow_different_binary_count: true
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [LICENSE, THIRD_PARTY_NOTICES, README.md, CONTRIBUTING.md, docs, examples]

checksum:
  name_template: checksums.txt
  algorithm: sha256
  extra_files: &wheels [{glob: dist/*.whl}]

release:
  draft: true
  extra_files: *wheels
