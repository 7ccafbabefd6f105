version: "2"

run:
  timeout: 20m

linters:
  enable: [depguard, gocyclo, lll, misspell, unconvert]
  settings:
    gocyclo:
      min-complexity: 15
    lll:
      line-length: 120
      tab-width: 4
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
        pictures:
          files: ["**/plotting/*.go", "!**/plotting/numbers.go", "!$test"]
          list-mode: lax
          allow: [perceptron-lab/model/i18n]
          deny:
            - pkg: perceptron-lab/model
              desc: a picture takes a Classifier and plain values, which plotting/views makes
        leaves:
          files: ["**/plotting/screen/**", "**/assets/**", "**/model/i18n/**", "**/model/leastsquares/**", "!$test"]
          deny:
            - pkg: perceptron-lab/model
            - pkg: perceptron-lab/plotting
            - pkg: perceptron-lab/ui
            - pkg: unsafe
        window:
          files: ["**/ui/*.go", "!$test"]
          deny:
            - pkg: perceptron-lab/ui/cli
        panels:
          files: ["**/ui/bars/**", "**/ui/dialogs/**", "**/ui/plotarea/**", "**/ui/sidebar/**", "!$test"]
          list-mode: lax
          allow: [perceptron-lab/ui/widgets, perceptron-lab/ui/workspace, perceptron-lab/ui/player]
          deny:
            - pkg: perceptron-lab/ui
              desc: panels never call each other
        workspace:
          files: ["**/ui/workspace/**", "**/ui/cli/**", "!$test"]
          list-mode: lax
          allow: [perceptron-lab/ui/player, perceptron-lab/ui/autosave, perceptron-lab/ui/launch]
          deny:
            - pkg: perceptron-lab/ui
        parts:
          files: ["**/ui/widgets/**", "**/ui/player/**", "**/ui/autosave/**", "**/ui/launch/**", "!$test"]
          deny:
            - pkg: perceptron-lab/ui
        fyne:
          files:
            - $all
            - "!**/ui/*.go"
            - "!**/ui/widgets/**"
            - "!**/ui/bars/**"
            - "!**/ui/dialogs/**"
            - "!**/ui/plotarea/**"
            - "!**/ui/sidebar/**"
          deny:
            - pkg: fyne.io
              desc: only the window, its panels and its widgets import Fyne
        ruletest:
          files: ["!$test"]
          deny:
            - pkg: perceptron-lab/model/ruletest
              desc: it is only for tests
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
