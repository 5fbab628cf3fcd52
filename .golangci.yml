version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - predeclared
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [recieve, contianer] # The tests misspell on purpose.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
