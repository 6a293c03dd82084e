# Each target first installs the system packages that it lacks. None needs a GPU, and only demo a display.

RUN ?= pile:1000 --steps 360 --backend gpu
LINTER_VERSION := 2.12.2
LINTER ?= bin/golangci-lint-$(LINTER_VERSION)/bin/golangci-lint
PYTHON_TOOLS := bin/python-tools
# Debian's, which sees the packages that apt installs.
PYTHON ?= /usr/bin/python3
TRAIN ?= cartpole
ROBOT_PEERS ?= bin/robot-peers
PAGE_TOOLS := live/page/node_modules/.package-lock.json

.PHONY: build library python-tools test-python check-python check-training train bench-python run demo bench check-peer check-robots bench-robots test test-long lint lint-python cross page lint-page generate hashes figures same-bits api check-api dist check-install check-release

build:
	@scripts/install-packages.sh build
	go build -o bin/ ./cmd/gpusim

library:
	@scripts/install-packages.sh build
	scripts/build-library.sh bin/libgpusim.so

run:
	@scripts/install-packages.sh build run
	go build -o bin/ ./cmd/gpusim
	bin/gpusim run $(RUN)

demo:
	@scripts/install-packages.sh build run
	go build -o bin/ ./cmd/gpusim
	bin/gpusim demo $(DEMO)

# The peer needs micromamba, mamba or conda.
bench: bin/jolt-driver
	@scripts/install-packages.sh build run
	go build -o bin/ ./cmd/gpusim
	bin/gpusim bench --peer bin/jolt-driver $(BENCH)

# Holds the driver's joints against closed forms and against gpusim.
check-peer: bin/jolt-driver
	go test -count=1 -tags jolt ./bench -run Jolt

# Holds URDF and MJCF against MuJoCo and Pinocchio, on the public models.
check-robots: $(ROBOT_PEERS)/bin/python
	GPUSIM_PEERS="$(abspath $(ROBOT_PEERS))" go test -count=1 -tags peers ./internal/test/robottest -run Peers $(ROBOTS)

bench-robots: $(ROBOT_PEERS)/bin/python
	GPUSIM_PEERS="$(abspath $(ROBOT_PEERS))" go test -tags peers ./internal/test/robottest -run '^$$' -bench BesideMuJoCo -benchtime 1x $(ROBOTS)

$(ROBOT_PEERS)/bin/python:
	scripts/conda-install.sh $(ROBOT_PEERS) python=3.12 mujoco-python=3.12 pinocchio=3.8 gymnasium=1.2 example-robot-data=4.4

bin/jolt-driver: $(wildcard bench/jolt/*)
	@scripts/install-packages.sh peer
	@mkdir -p bin
	bench/jolt/build.sh $@ "$(CURDIR)/bin/jolt"

# Results depend on the OpenGL driver, which Go's test cache does not watch.
# The slowest packages are named first, so that none of them runs alone at the end.
test: $(PAGE_TOOLS) test-python
	@scripts/install-packages.sh build run test browser
	go test -count=1 -timeout 20m ./live ./internal/test/physicstest ./internal/test/apitest ./...

# The packages that know -long, but for the manual's, whose commands include this one.
test-long: $(PAGE_TOOLS)
	@scripts/install-packages.sh build run test
	go test -count=1 -timeout 4h $$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | \
		awk '/\[.*test\/length/ && $$1 !~ /doctest$$/ {print $$1}') -long

lint: $(LINTER) lint-python
	@scripts/install-packages.sh build test
	@if gofmt -l . | grep .; then echo "Run gofmt -w on the files above." >&2; exit 1; fi
	go vet ./...
	$(LINTER) run --build-tags peers ./...
	go test -count=1 ./internal/test/lint

lint-python: $(PYTHON_TOOLS)/bin/mypy
	$(PYTHON_TOOLS)/bin/ruff check .
	$(PYTHON_TOOLS)/bin/ruff format --check .
	$(PYTHON_TOOLS)/bin/mypy

# An older sqlite would overwrite the library that Python needs.
$(PYTHON_TOOLS)/bin/mypy:
	scripts/conda-install.sh $(PYTHON_TOOLS) python=3.12 ruff=0.16 mypy=1.20 numpy pytest gymnasium=1.2 distributed matplotlib-base 'vtk-base=9.3=egl*' 'sqlite>=3.45'

python-tools: $(PYTHON_TOOLS)/bin/mypy

# The C library and the Python package, as far as Debian's packages go.
test-python: build library
	@scripts/install-packages.sh run python
	$(PYTHON) -m pytest -q python --ignore python/tests/conda

# The rest: Gymnasium, VTK, and the manual on today's Dask.
check-python: build library python-tools
	@scripts/install-packages.sh run
	$(PYTHON_TOOLS)/bin/python -m pytest -q python/tests/conda

# Trains to the end, on both back ends and on a cluster. It takes minutes.
check-training: build library
	@scripts/install-packages.sh run python
	$(PYTHON) -m pytest -q python --ignore python/tests/conda -m long

IN_CHECKOUT := GPUSIM_LIBRARY="$(CURDIR)/bin/libgpusim.so" PYTHONPATH="$(CURDIR)/python/src"

train: library
	@scripts/install-packages.sh python
	$(IN_CHECKOUT) $(PYTHON) examples/train/train.py --out bin $(TRAIN)

bench-python: library
	@scripts/install-packages.sh python
	go build -o bin/ ./python/benchmark
	$(IN_CHECKOUT) $(PYTHON) python/benchmark/compare.py bin/benchmark

# The page's bundle is committed, so that building needs no Node.
page: $(PAGE_TOOLS)
	cd live/page && npm run --silent build -- --outdir=../static

lint-page: $(PAGE_TOOLS)
	cd live/page && npm run --silent lint && npm run --silent build -- --outdir=../../bin/page
	@for file in app.js app.css; do \
		cmp -s bin/page/$$file live/static/$$file || { echo "live/static/$$file is out of date. Run make page." >&2; exit 1; }; \
	done

$(PAGE_TOOLS): live/page/package-lock.json
	@scripts/install-packages.sh page
	cd live/page && npm ci

# The other builds that are promised: for a server without X11, and without cgo.
cross:
	@scripts/install-packages.sh build
	go build -tags egl ./...
	go vet -tags egl ./...
	CGO_ENABLED=0 GOOS=linux go build ./...

# With empty caches these take minutes, which .ci/run does not have.
check-release: check-install check-training
	go test -count=1 -race -run Goroutines ./internal/test/roughtest
	CGO_ENABLED=0 GOOS=windows go build ./...
	CGO_ENABLED=0 GOOS=darwin go build ./...
	CGO_ENABLED=0 GOOS=js GOARCH=wasm go build . ./cpuref ./gpu ./scene ./lcp

# Makes the shaders and the AVX2 from the kernels' Go.
generate:
	go generate ./internal/engine/kernels

# Records the hashes that gpusim parity and gpu.Open hold a machine against.
hashes:
	@mkdir -p bin
	go run ./internal/engine/reference/print >bin/hashes.txt
	mv bin/hashes.txt internal/engine/reference/hashes.txt
	go test -count=1 ./internal/engine/selftest -run Recorded -record

# Records the registers, spills and instructions of each kernel under the real GPU compilers.
figures:
	go test -count=1 ./gpu -run RealCompilers -record

STEPS ?= 100

same-bits:
	@scripts/install-packages.sh emulators
	scripts/same-bits.sh $(STEPS)

api:
	go run ./internal/gen/api -write api.txt

check-api:
	go run ./internal/gen/api api.txt

# The page's bundle holds three.js, whose licence comes with its package.
dist: $(PAGE_TOOLS)
	@scripts/install-packages.sh build python
	PYTHON=$(PYTHON) scripts/dist.sh $(VERSION)

check-install: dist
	@scripts/install-packages.sh run
	scripts/check-install.sh

# conda-forge's build saves two minutes of compiling.
bin/golangci-lint-%/bin/golangci-lint:
	{ command -v micromamba && micromamba create --quiet --yes --prefix "$(CURDIR)/bin/golangci-lint-$*" \
		--override-channels --channel conda-forge golangci-lint=$*; } || \
		GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$*
