version: "2"

run:
  timeout: 20m

linters:
  enable: [depguard, gocyclo, misspell, unconvert]
  settings:
    gocyclo:
      min-complexity: 15
    staticcheck:
      checks: [all, -QF1008] # naming an embedded field is often the clearer way
    errcheck:
      # A bufio.Writer keeps its first error for Flush, which is checked.
      exclude-functions: [(*bufio.Writer).Write, (*bufio.Writer).WriteString, fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard: # the table in docs/architecture.md
      rules:
        core:
          files: ["**/model/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, gonum.org/v1/gonum/floats, perceptron-lab/model/leastsquares]
        model:
          files: ["**/model/**"]
          deny:
            - pkg: perceptron-lab/plotting
            - pkg: perceptron-lab/ui
        plotting:
          files: ["**/plotting/**"]
          deny:
            - pkg: perceptron-lab/ui
        leaves:
          files: ["**/plotting/screen/**", "**/assets/**", "!$test"]
          deny:
            - pkg: perceptron-lab/model
            - pkg: perceptron-lab/plotting
            - pkg: perceptron-lab/ui
            - pkg: unsafe
        window:
          files: ["**/ui/*.go", "!$test"]
          deny:
            - pkg: perceptron-lab/ui/cli
        fyne:
          files: ["$all", "!**/ui/*.go"]
          deny:
            - pkg: fyne.io
              desc: only package ui imports Fyne
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: perceptron-lab

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
