# `make run` and `make test` install the system packages that they need.

export GAMES := fractions pizza sentinel escape cell mafia
# `make run` leaves Chipmunk out where it is not installed.
export TAGS ?= chipmunk

XVFB := $(if $(filter Linux,$(shell uname)),xvfb-run -a -s '-screen 0 1280x720x24 -noreset')

.PHONY: web soak apidiff dist screenshots run test test-race test-processors test-platforms lint cross bench

# Opens the launcher, or one game: make run GAME=pizza FLAGS='-seed 7'
run:
	@scripts/packages.sh run
	@scripts/run.sh "$(GAME)" $(FLAGS)

# Builds each game into one index.html, and a gallery, in dist: make web FLAGS=-serve
web:
	CGO_ENABLED=0 go run ./cmd/peteca web -gallery -o dist $(FLAGS)

# The packages that have C in them, or whose tests use Chipmunk or OpenGL.
WITH_C = $(sort $(dir $(shell grep -rlE --include='*.go' 'EachPhysics|internal/gltest|go:build .*(cgo|chipmunk)' . | grep -v bullet))) ./systems/physics/...

# Every package is tested with no C and no display, and then those with both. Linking
# all of them with C would take minutes more. make lint runs vet.
test:
	@scripts/packages.sh test
	env -u DISPLAY CGO_ENABLED=0 go test -vet=off -timeout 40m ./...
	$(XVFB) go test -vet=off -timeout 40m -tags '$(TAGS)' $(WITH_C)

# The packages that share work between cores, or load in the background.
test-race:
	go test -vet=off -race -short . ./ecs ./internal/crew ./render/soft ./systems/assets ./platform/audio ./platform/transport/...
	go test -vet=off -race -run 'Everywhere/2_workers|AnyWorkers' ./systems/physics/solver

# Each game must end in one hash on amd64 v1 and v3, arm64 and WebAssembly: make test-processors SEEDS=1,2,3
test-processors:
	@scripts/packages.sh cross
	CGO_ENABLED=0 go test ./cmd/peteca -run OnEveryProcessor -count 1 -timeout 0 -seeds $(or $(SEEDS),31)
	GOARCH=arm64 CGO_ENABLED=0 go test -vet=off -exec qemu-aarch64 -run Hash ./systems/physics3d/internal/solver

# Runs packed games on Linux, under Wine and QEMU, and in Firefox. PLATFORMS=quick tries one bundled game, not six.
test-platforms:
	@scripts/packages.sh cross
	CGO_ENABLED=0 go test -vet=off ./cmd/peteca/internal/platformtest -count 1 -timeout 0 -platforms $(or $(PLATFORMS),all)

lint:
	@scripts/packages.sh build
	scripts/lint.sh

# Compiles every package for each target. The tests link the programs for Windows and
# the web, and that of "peteca check" compiles for Linux on arm64.
COMPILE := go list -export ./... >/dev/null
cross:
	@scripts/packages.sh cross
	GOOS=windows CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc $(COMPILE)
	GOOS=darwin GOARCH=arm64 CGO_ENABLED=0 $(COMPILE)
	GOOS=js GOARCH=wasm $(COMPILE)

# Prints the tables of docs/performance.md: make bench BENCH=Physics COUNT=5
bench:
	@scripts/packages.sh test
	@mkdir -p build
	$(XVFB) go test -tags '$(TAGS)' -run '^$$' -bench '$(or $(BENCH),.)' -benchmem -count $(or $(COUNT),3) -timeout 0 ./bench >build/bench.txt
	@go run ./scripts/benchtable <build/bench.txt

# Fails if the public API breaks programs written against a commit: make apidiff BASE=v1.0.0
apidiff:
	@scripts/packages.sh build
	@scripts/apidiff.sh "$(BASE)"

dist:
	@scripts/packages.sh build
	@scripts/dist.sh

# Redraws the pictures in the README, the launcher and the web gallery.
screenshots:
	CGO_ENABLED=0 go run ./scripts/screenshots

# Gives each game 200,000 ticks of random input, and checks that nothing grows.
soak:
	CGO_ENABLED=0 go test ./cmd/peteca -run TestSoak -v -timeout 0 -soak 200000
