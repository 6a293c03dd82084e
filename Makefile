# Each target first installs the system packages that it lacks. None needs a GPU, and only demo a display.

RUN ?= pile:1000 --steps 360 --backend gpu
LINTER_VERSION := v2.15.0
LINTER ?= bin/golangci-lint-$(LINTER_VERSION)/golangci-lint

.PHONY: build run demo test lint cross

build:
	@scripts/install-packages.sh build
	go build -o bin/ ./cmd/gpusim

run:
	@scripts/install-packages.sh build run
	go build -o bin/ ./cmd/gpusim
	bin/gpusim run $(RUN)

demo:
	@scripts/install-packages.sh build run
	go build -o bin/ ./cmd/gpusim
	bin/gpusim demo $(DEMO)

# Results depend on the OpenGL driver, which Go's test cache does not watch.
test:
	@scripts/install-packages.sh build run test
	go test -count=1 -timeout 20m ./...

lint: $(LINTER)
	@scripts/install-packages.sh build test
	@if gofmt -l . | grep .; then echo "Run gofmt -w on the files above." >&2; exit 1; fi
	go vet ./...
	$(LINTER) run ./...
	go test -count=1 ./internal/lint

# The other builds that are promised: for a server without X11, and without cgo.
cross:
	@scripts/install-packages.sh build
	go build -tags egl ./...
	go vet -tags egl ./...
	CGO_ENABLED=0 GOOS=linux go build ./...
	CGO_ENABLED=0 GOOS=windows go build ./...
	CGO_ENABLED=0 GOOS=darwin go build ./...

bin/golangci-lint-%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
