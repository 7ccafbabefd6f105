# The window needs a C compiler and the OpenGL and X11 headers. Nothing else here does.
HEADERS := gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev libgl1-mesa-dri
SCREEN := xvfb xdotool x11-apps imagemagick libglx-mesa0
LATEX := texlive-latex-base
NEED := sh .ci/need
TOOLS := $(CURDIR)/.build/tools
LINT := $(TOOLS)/golangci-lint
FYNE := $(TOOLS)/fyne

.PHONY: run build test lint race monkey e2e bench bench-window package headers

run: build
	./perceptron-lab $(ARGS)

build: headers
	CGO_ENABLED=1 go build -o perceptron-lab .

headers:
	@$(NEED) $(HEADERS)

test:
	CGO_ENABLED=0 go test ./...

lint: headers $(LINT)
	go vet -tags e2e ./...
	$(LINT) run --build-tags e2e . ./assets/... ./model/... ./plotting/... ./ui/... ./.ci/style
	go run ./.ci/style main.go assets model plotting ui .ci/style

$(LINT):
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

race: headers
	go test -race ./ui/player ./ui/autosave ./ui/workspace ./ui

monkey: headers
	go test -race -timeout 1h -run Monkey ./ui -moves 10000 -seed $(or $(SEED),1)

e2e: build
	@$(NEED) $(SCREEN) $(LATEX)
	go test -count=1 -tags e2e ./ui/e2e

bench:
	CGO_ENABLED=0 go test -run '^$$' -bench . ./...

bench-window: build
	@$(NEED) $(SCREEN)
	go test -tags e2e -run '^$$' -bench . -benchtime 1x -timeout 30m ./ui/e2e

package: headers $(FYNE)
	@$(NEED) gcc-mingw-w64-x86-64 xz-utils zip
	bash .ci/package

$(FYNE):
	GOBIN=$(TOOLS) go install fyne.io/tools/cmd/fyne@v1.7.4
