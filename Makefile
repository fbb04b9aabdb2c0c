# Short cuts over CMake. Each target first installs the packages it lacks.
#
#   make          build/bokgi
#   make demo     diagnose a wrong solution
#   make site     the site, in build/site; `make serve` opens it
#   make test     all tests; CTEST_FLAGS='-L proof' picks some
#   make bench    timings; BASELINES=folder compares with other solutions
#   make package  a .deb and a tarball in build/packages
#   make lint     formatters, linters and type checkers
#   make proof    measure how well `check` finds and names faults

BUILD ?= build
PORT ?= 8000
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

NEED = @scripts/install-packages
CONFIGURE = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
COMPILE = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all demo site serve test-site node-modules test bench package lint proof configure-tests clean
.NOTPARALLEL:

# A folder that already has the tests keeps them, so that a later ctest never runs stale programs.
all:
	$(NEED) build
	$(CONFIGURE) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DBOKGI_BUILD_TESTS=OFF)
	$(COMPILE) --target bokgi_product

demo: all
	@scripts/demo $(BUILD)/bokgi

node-modules:
	$(NEED) node
	@test node_modules/.package-lock.json -nt package-lock.json || npm ci --no-audit --no-fund --ignore-scripts

# Debian's Emscripten needs modules that another Node.js would not look for.
site: node-modules
	$(NEED) build site
	emcmake cmake -S . -B $(BUILD)/wasm --log-level=WARNING $(CMAKE_FLAGS) -DBOKGI_BUILD_TESTS=OFF \
	  -DCMAKE_BUILD_TYPE=MinSizeRel -DBOKGI_PARSERS='$(abspath $(BUILD))/parsers'
	NODE_PATH=/usr/share/nodejs cmake --build $(BUILD)/wasm --parallel $(JOBS)
	node web/site/build.js $(BUILD)/wasm $(BUILD)/site

serve: site
	(sleep 1; python3 -m webbrowser http://127.0.0.1:$(PORT)/ > /dev/null) &
	python3 -m http.server --bind 127.0.0.1 --directory $(BUILD)/site $(PORT)

test-site: site
	$(NEED) browsers
	SITE=$(BUILD)/site npm run --silent test-site

configure-tests: node-modules
	$(NEED) build test
	$(CONFIGURE) -DBOKGI_BUILD_TESTS=ON

test: configure-tests
	$(COMPILE)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

bench: all
	$(NEED) bench
	python3 bench/run.py $(if $(BASELINES),--baselines '$(BASELINES)')

package: all
	$(NEED) package
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/packages

# clang-tidy reads each file's flags from the build, so the benchmarks have to be part of it.
lint: configure-tests
	$(NEED) lint
	$(CONFIGURE) -DBOKGI_BUILD_BENCHMARKS=ON
	JOBS=$(JOBS) scripts/lint $(BUILD) $(LINT_PARTS)

proof: all
	$(BUILD)/bokgi list | grep -o '^[^ ]\+' | xargs -n 1 -P $(JOBS) python3 tests/proof/single_mistakes.py $(BUILD)/bokgi
	python3 tests/proof/measure.py $(BUILD)/bokgi $(PROOF_FLAGS)

clean:
	rm -rf $(BUILD)
