version: "2"
run:
  build-tags: [chipmunk, peteca_packed]
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - forbidigo
    - gocognit
    - intrange
    - nolintlint
    - revive
    - unconvert
    - usetesting
  settings:
    forbidigo:
      analyze-types: true
      # Arithmetic that differs between processors is left to "peteca check", which a test runs.
      forbid:
        - pattern: ^time\.(Now|Since)$
          msg: the wall clock must not reach a tick
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
        - name: unused-parameter
  exclusions:
    presets: [std-error-handling]
    rules:
      # What never runs in a tick may read the clock.
      - path: ^(render|platform|bench|cmd|scripts)/|_test\.go$
        linters: [forbidigo]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
