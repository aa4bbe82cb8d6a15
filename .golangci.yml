version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [tkae, descripton] # tests of spelling suggestions
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
