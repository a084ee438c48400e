PREFIX ?= /usr/local
CFLAGS ?= -O2
PORT ?= 8000
FUZZ_SECONDS ?= 30
SWEEP_BOARDS ?= 120
PUZZLE_SEED ?= 1
RECIPE ?= core/training/recipe.txt
TRAINING ?= build/training
export JOBS ?= 2
# Tuned programs can be built on other weights, and the tools into another folder.
WEIGHTS = core/lines/network/weights.c
TOOLS_IN = build
export CLANG_FORMAT ?= clang-format
export CLANG_TIDY ?= clang-tidy

COMPILE = -std=c11 -Icore
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
TUNING = -DNDEBUG -O3 -flto -march=native
SANITIZE = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CMOCKA = $$(pkg-config --cflags --libs cmocka 2>/dev/null || echo -lcmocka)

CORE = $(wildcard core/*.c core/*/*.c core/*/*/*.c)
ENGINE = $(filter-out core/wasm/% core/programs/% core/training/%,$(CORE))
CONSOLE = $(wildcard core/programs/console*.c)
HEADERS = $(wildcard core/*.h core/*/*.h core/*/*/*.h)
LIBRARY = build/libtictactoe.a
CHECKED = $(ENGINE:core/%.c=build/checked/%.o)
TOOLS = $(addprefix $(TOOLS_IN)/,openings puzzles selfplay train)
C_TESTS = $(patsubst tests/core/%.c,build/checked/%,$(wildcard tests/core/*_test.c))
FUZZERS = $(patsubst tests/%.c,build/%,$(wildcard tests/fuzz/*.c))
C_SOURCES = $(CORE) $(wildcard tests/*/*.c)
C_FILES = $(C_SOURCES) $(HEADERS) $(wildcard tests/*/*.h)

NPM_BIN = web/node_modules/.bin
PLAYWRIGHT = tests/node_modules/.bin/playwright test --config tests
# "$(WITH) a b -- command" installs a and b, then runs the command or says that it was skipped.
WITH = tests/setup.sh

.PHONY: help play site wasm serve package console lib install test lint lint-tidy lint-workflow format \
	test-core run-core-tests test-node test-page test-webkit fuzz bench brain tools puzzles weights setup \
	need-cc need-fuzzer clean
.SECONDARY:
.DELETE_ON_ERROR:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: site ## Build the page and open it
	@echo "The game is at $(CURDIR)/dist/index.html"
	@if [ "$$(uname)" = Darwin ]; then open dist/index.html; \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open dist/index.html >/dev/null 2>&1 & fi

site: ## Build the page into dist/
	+@./build.sh

serve: site ## Serve the page on 127.0.0.1:PORT, and rebuild it on change
	@node web/tools/serve.js $(PORT)

package: site ## Write the site to build/tictactoe-site.tar.gz
	tar -czf build/tictactoe-site.tar.gz -C dist .

console: build/tictactoe ## Build the console game; needs only a C11 compiler

lib: $(LIBRARY) ## Build the engine as build/libtictactoe.a, for use with -Icore

install: console ## Install the console game under DESTDIR and PREFIX
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 build/tictactoe "$(DESTDIR)$(PREFIX)/bin/tictactoe"

test: lint test-core test-node test-page test-webkit ## Set up, lint, type-check and run every test

setup: ## Install all that the other targets would install for themselves
	@$(WITH)

need-cc need-fuzzer: need-%:
	@$(WITH) $*

lint: lint-workflow ## Run the linters and the type checker
	@$(WITH) clang-format -- $(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@$(WITH) clang-tidy cmocka -- $(MAKE) --no-print-directory lint-tidy
	@$(WITH) web-tools
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/tsc -p web
	$(NPM_BIN)/tsc -p web/tsconfig.workers.json
	$(NPM_BIN)/tsc -p web/tools
	$(WITH) shellcheck -- shellcheck build.sh .ci/run core/training/recipe.sh tests/setup.sh web/tools/needs.sh

# One file a run: version 14 carries state between files and reports phantoms.
lint-tidy:
	@echo $(CLANG_TIDY)
	@printf '%s\n' $(C_SOURCES) | xargs -P 2 -I {} $(CLANG_TIDY) --quiet {} -- $(COMPILE) \
		$$(pkg-config --cflags cmocka 2>/dev/null)

# Debian has no actionlint, and GitHub checks the workflow by running it, so this one is optional.
lint-workflow:
	@PATH="$$PATH:build/actionlint/bin"; \
	if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix "$$PWD/build/actionlint" --channel conda-forge actionlint; fi; \
	if command -v actionlint >/dev/null; then echo actionlint; actionlint; \
	else echo "SKIPPED for want of actionlint: the check of the workflow"; fi

format: ## Format the code
	@$(WITH) clang-format web-tools
	@$(CLANG_FORMAT) -i $(C_FILES)
	$(NPM_BIN)/biome check --write

test-core: ## Test the C core under the sanitizers
	@$(WITH) cmocka -- $(MAKE) --no-print-directory run-core-tests

run-core-tests: $(C_TESTS)
	@set -e; for test in $(C_TESTS); do $$test; done

test-node: need-cc site console lib brain build/checked/tictactoe ## Test the wasm, the page's logic and the programs
	$(WITH) script -- node --test --test-reporter=spec tests/node/*.test.js

test-page: site ## Test the page in Chromium and Firefox
	$(WITH) chromium -- $(PLAYWRIGHT) --project 'chromium-*'
	$(WITH) firefox -- $(PLAYWRIGHT) --project 'firefox-*'

test-webkit: site ## Smoke-test the page in WebKitGTK
	$(WITH) webkit -- xvfb-run -a node --test --test-reporter=spec tests/webkit/smoke.test.js

fuzz: $(FUZZERS) ## Run each fuzzer for FUZZ_SECONDS
	set -e; for fuzzer in $^; do \
		$$fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=600 -artifact_prefix=build/fuzz/ -verbosity=0; done

bench: site build/solve build/sweep ## Measure the solver, the levels, a tap, puzzles, reviews, and Expert on all boards
	node tests/bench/bench.js
	$(WITH) chromium -- node tests/bench/tap.js
	node tests/bench/puzzles.js
	node tests/bench/reviews.js
	build/sweep 0 $(SWEEP_BOARDS)

brain: build/pbrain-tictactoe ## Build Expert as a Gomocup engine

tools: $(TOOLS) ## Build the tools that make openings, puzzles and weights

puzzles: build/puzzles ## Make the ladder and the daily puzzles anew, from PUZZLE_SEED
	build/puzzles $(PUZZLE_SEED) >build/positions.c
	cp build/positions.c core/puzzles/positions.c

weights: need-cc ## Train the network from nothing by RECIPE, into TRAINING; run it again to resume
	core/training/recipe.sh $(RECIPE) $(TRAINING)

clean: ## Remove all build output
	rm -rf build dist

build/lib/%.o: core/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) -DNDEBUG $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(LIBRARY): $(ENGINE:core/%.c=build/lib/%.o)
	rm -f $@
	$(AR) rcs $@ $^

build/tictactoe: $(CONSOLE) $(LIBRARY)
	$(CC) $(COMPILE) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $^ -o $@

# Programs whose speed matters are compiled whole, for this machine.
build/pbrain-tictactoe: core/programs/gomocup.c
build/solve: tests/bench/solve.c
build/sweep: tests/bench/sweep.c tests/core/sweep.c
$(TOOLS_IN)/puzzles: core/training/composing.c
$(TOOLS_IN)/train: core/training/samples.c core/training/gradient.c
$(TOOLS_IN)/train: TUNING += -ffast-math
$(TOOLS): $(TOOLS_IN)/%: core/training/%.c
build/pbrain-tictactoe build/solve build/sweep $(TOOLS): $(ENGINE:core/lines/network/weights.c=$(WEIGHTS)) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(TUNING) $(filter %.c,$^) -lm -o $@

build/checked/%.o: core/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) -c $< -o $@

build/checked/sweep_test: tests/core/sweep.c
build/checked/%_test: tests/core/%_test.c tests/core/support.c tests/core/support.h $(CHECKED)
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) $(filter %.c %.o,$^) $(CMOCKA) -o $@

build/checked/tictactoe: $(CONSOLE) $(CHECKED)
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) $^ -o $@

build/fuzz/%: tests/fuzz/%.c $(wildcard core/wasm/*.c) $(ENGINE) $(HEADERS) | need-fuzzer
	@mkdir -p $(@D)
	clang $(COMPILE) $(SANITIZE) -fsanitize=fuzzer $(filter %.c,$^) -o $@

# The page's two modules: all of the engine, and the rules alone, which the first screen waits for.
WASM = -mbulk-memory
RULES = core/game.c core/rules/notation.c core/records/writing.c \
	$(addprefix core/wasm/,exchange.c json.c page_rules.c question.c)
ENGINE_OBJECTS = $(patsubst %.c,build/wasm/engine/%.o,$(ENGINE) $(wildcard core/wasm/*.c))
RULES_OBJECTS = $(RULES:%.c=build/wasm/rules/%.o)
# Linking above -O1 runs wasm-opt, which some Emscripten packages ship in a version that fails.
LINK_WASM = emcc $(WASM) -O1 -sSTANDALONE_WASM --no-entry -Wl,--strip-all

wasm: build/wasm/engine.wasm build/wasm/rules.wasm
	@:

build/wasm/engine/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo emcc $<
	@emcc $(COMPILE) $(WASM) -DNDEBUG -MMD -MP -O2 -msimd128 -c $< -o $@

build/wasm/rules/%.o: %.c Makefile
	@mkdir -p $(@D)
	@emcc $(COMPILE) $(WASM) -DNDEBUG -MMD -MP -Oz -c $< -o $@

build/wasm/engine.wasm: $(ENGINE_OBJECTS)
	@$(LINK_WASM) -sTOTAL_STACK=1MB -sINITIAL_MEMORY=24MB $^ -o $@

build/wasm/rules.wasm: $(RULES_OBJECTS)
	@$(LINK_WASM) -sTOTAL_STACK=64KB -sINITIAL_MEMORY=1152KB $^ -o $@

-include $(ENGINE_OBJECTS:.o=.d) $(RULES_OBJECTS:.o=.d)
