VERSION := $(shell cut -s -d '"' -f 2 core/base/version.h)
PREFIX ?= /usr/local
CFLAGS ?= -O2
PORT ?= 8000
FUZZ_SECONDS ?= 30
SWEEP_BOARDS ?= 120
PUZZLE_SEED ?= 1
export JOBS ?= 2
# Tuned programs can be built on other weights, and the tools into another folder.
WEIGHTS = core/mnk/network/weights.c
RENJU_WEIGHTS = core/mnk/network/renju_weights.c
ULTIMATE_WEIGHTS = core/games/ultimate/ultimate_weights.c
TOOLS_IN = build
export CLANG_FORMAT ?= clang-format
export CLANG_TIDY ?= clang-tidy
# The commit that `make bench` compares with.
RELEASE_3 = cfd103c

COMPILE = -std=c11 -Icore
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
TUNING = -DNDEBUG -O3 -flto -march=native
SANITIZE = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CMOCKA_CFLAGS = $$(pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $$(pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)

CORE = $(wildcard core/*.c core/*/*.c core/*/*/*.c)
ENGINE = $(filter-out core/wasm/% core/programs/% core/training/% core/games/%/console.c,$(CORE))
EXPORTS = $(wildcard core/wasm/*.c)
RULES = core/game.c core/records/writing.c $(addprefix core/wasm/,exchange.c page_rules.c ttt_rules.c) \
	$(addprefix core/games/,marks.c opening.c rules.c) \
	$(wildcard core/base/*.c core/games/*/rules*.c core/games/*/fair_openings.c)
CONSOLE = $(wildcard core/programs/console*.c core/games/*/console.c)
C_SOURCES = $(CORE) $(wildcard tests/*/*.c)
C_FILES = $(C_SOURCES) $(wildcard web/starter/*.c core/*.h core/*/*.h core/*/*/*.h tests/*/*.h)

LIBRARY = build/libtictactoe.a
PUBLIC_HEADERS = $(patsubst %,core/%.h,budget casual game notation player solver)
TOOLS = $(addprefix $(TOOLS_IN)/,openings puzzles puzzles_of_variants selfplay train ultimate_selfplay ultimate_train)
BENCHMARKS = $(addprefix build/,judge solve steps sweep traps)
NODE_TESTS = $(wildcard tests/node/*.test.js)
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*.c)))

# `make quick` leaves out the slow tests. The longest come first, so that the cores end together.
SLOW_C_TESTS = $(addsuffix _test,puzzle solver sweep variant exactly_five renju levels coach analysis)
QUICK_C_TESTS = search_test $(filter-out search_test $(SLOW_C_TESTS),$(basename $(notdir $(wildcard tests/core/*_test.c))))
C_TESTS = $(SLOW_C_TESTS) $(QUICK_C_TESTS)
SLOW_NODE_TESTS = $(patsubst %,tests/node/%.test.js,brain build console install lesson-code long-reviews review training variants wasm)

NPM_BIN = web/node_modules/.bin
NODE_TEST = node --test --test-reporter=spec --test-concurrency=$(JOBS)
PLAYWRIGHT = tests/node_modules/.bin/playwright test --config tests
# "$(WITH) a b -- command" installs a and b, then runs the command or says that it was skipped.
WITH = tests/setup.sh
# Suites run one after another, since two installs at once would collide. Within each, a second make
# uses JOBS cores, and keeps each job's output together where it can (from GNU make 4).
PARALLEL = --no-print-directory -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync)

.PHONY: help play site starter wasm serve package console lib install test quick setup lint lint-quick \
	lint-workflow format test-core test-node test-fuzz test-page test-relay test-webkit fuzz bench bench-start \
	brain tools puzzles weights renju-weights ultimate-weights need-cc need-fuzzer clean
.DELETE_ON_ERROR:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-17s %s\n", $$1, $$2 }' Makefile

play: site ## Build the page and open it
	@echo "The game is at $(CURDIR)/dist/index.html"
	@if [ "$$(uname)" = Darwin ]; then open dist/index.html; \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open dist/index.html >/dev/null 2>&1 & fi

site: ## Build the page into dist/
	@./build.sh

starter: ## Build the starter into build/starter/, by the commands in its README
	@sed -n '/^```sh/,/^```/{/```/!p;}' web/starter/README.md | sh -ev

serve: site ## Serve the page on 127.0.0.1:PORT with a relay, and rebuild it on change
	@node web/tools/serve.js $(PORT)

package: site ## Write build/tictactoe-site.tar.gz, and the module as build/tictactoe-engine-VERSION.tgz
	tar -czf build/tictactoe-site.tar.gz -C dist .
	@mkdir -p build/package
	@cp dist/engine.mjs dist/engine.d.mts build/package
	@cp web/tools/engine-package/README.md build/package
	@sed 's/@VERSION@/$(VERSION)/' web/tools/engine-package/package.in.json >build/package/package.json
	cd build && npm pack --silent ./package

console: build/tictactoe ## Build the console game; needs only a C11 compiler

lib: $(LIBRARY) ## Build the engine as build/libtictactoe.a, for use with -Icore

install: console lib ## Install the console game and the library under DESTDIR and PREFIX
	install -d $(foreach folder,bin include/tictactoe lib/pkgconfig,"$(DESTDIR)$(PREFIX)/$(folder)")
	install -m 755 build/tictactoe "$(DESTDIR)$(PREFIX)/bin/tictactoe"
	install -m 644 $(LIBRARY) "$(DESTDIR)$(PREFIX)/lib"
	install -m 644 $(PUBLIC_HEADERS) "$(DESTDIR)$(PREFIX)/include/tictactoe"
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; sed 's/@VERSION@/$(VERSION)/' core/tictactoe.pc.in; } >build/tictactoe.pc
	install -m 644 build/tictactoe.pc "$(DESTDIR)$(PREFIX)/lib/pkgconfig"

test: lint test-core test-node test-fuzz test-page test-relay test-webkit ## Set up, lint, type-check and run every test

quick: lint-quick site ## Run the fast linters and tests, for use between commits
	@$(MAKE) --no-print-directory test-core C_TESTS="$(QUICK_C_TESTS)"
	$(NODE_TEST) $(filter-out $(SLOW_NODE_TESTS),$(NODE_TESTS))
	$(WITH) chromium -- $(PLAYWRIGHT) --project=chromium-hosted play.spec

setup: ## Install all that the other targets would install for themselves
	@$(WITH)

need-cc need-fuzzer: need-%:
	@$(WITH) $*

lint: lint-quick lint-workflow ## Run the linters and the type checker
	@$(WITH) clang-tidy cmocka -- $(MAKE) $(PARALLEL) $(C_SOURCES:%=tidy-%)

lint-quick:
	@$(WITH) clang-format -- $(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@$(WITH) web-tools
	node tests/lint/layers.js core web/src
	$(NPM_BIN)/biome ci --error-on-warnings
	printf '%s\n' web web/tools web/tsconfig.workers.json | xargs -n 1 -P $(JOBS) $(NPM_BIN)/tsc -p
	$(WITH) shellcheck -- shellcheck build.sh .ci/run core/training/recipe.sh tests/setup.sh web/tools/needs.sh

# One file a run: version 14 carries state between files and reports phantoms. With FULL set, the
# analyzer follows each function's paths about five times as far.
ANALYZER_DEPTH = $(if $(FULL),,-Xclang -analyzer-config -Xclang max-nodes=40000)
$(C_SOURCES:%=tidy-%): tidy-%:
	@$(CLANG_TIDY) --quiet $* -- $(COMPILE) $(ANALYZER_DEPTH) -fno-caret-diagnostics $(CMOCKA_CFLAGS)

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
	@$(WITH) cmocka -- $(MAKE) $(PARALLEL) $(C_TESTS:%=run-%)

$(C_TESTS:%=run-%): run-%: build/checked/%
	@$<

test-node: need-cc site ## Test the wasm, the page's logic and the programs
	@$(MAKE) $(PARALLEL) console brain build/brain-with-fake-clock build/checked/tictactoe build/selfplay
	$(WITH) script c++ pkg-config -- $(NODE_TEST) $(NODE_TESTS)

test-fuzz: site ## Run each fuzzer briefly, from a fixed seed
	@$(WITH) fuzzer -- $(MAKE) $(PARALLEL) $(FUZZERS:%=fuzz-%) fuzz-messages FUZZ_LIMIT='-seed=1 -runs=$$(FUZZ_RUNS)'

fuzz: need-fuzzer site ## Run each fuzzer for FUZZ_SECONDS
	@$(MAKE) $(PARALLEL) $(FUZZERS:%=fuzz-%) fuzz-messages FUZZ_LIMIT=-max_total_time=$(FUZZ_SECONDS)

FUZZ_RUNS = 100000
fuzz-calls: FUZZ_RUNS = 10000
fuzz-questions: FUZZ_RUNS = 2000
$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/%
	$< $(FUZZ_LIMIT) -max_len=600 -artifact_prefix=build/fuzz/ -verbosity=0 -print_funcs=0

fuzz-messages: FUZZ_RUNS = 300
fuzz-messages:
	node tests/fuzz/messages.js $(FUZZ_LIMIT)

test-page: site ## Test the page in Chromium and Firefox
	$(WITH) chromium -- $(PLAYWRIGHT) --project 'chromium-*'
	$(WITH) firefox -- $(PLAYWRIGHT) --project 'firefox-*'

# Debian has no ntfy. "$(WITH_NTFY) command; fi" runs the command if it can be had from conda-forge.
WITH_NTFY = if ! node --input-type=module -e "import { findNtfy } from './web/tools/relay.js'; process.exit(findNtfy() ? 0 : 1)"; \
	then echo "SKIPPED for want of ntfy: $@ through the relay"; else

test-relay: site ## Test games between friends through ntfy on 127.0.0.1
	@$(WITH_NTFY) $(WITH) chromium -- $(PLAYWRIGHT) --project relay; fi

test-webkit: site ## Smoke-test the page in WebKitGTK
	$(WITH) webkit -- xvfb-run -a node --test --test-reporter=spec tests/webkit/smoke.test.js

bench: bench-start $(BENCHMARKS) ## Compare with release 3, and measure the engine and the page
	node tests/bench/compare.js build/release-3/dist/engine.wasm dist/engine.wasm
	node tests/bench/bench.js
	$(WITH) chromium -- node tests/bench/tap.js
	node tests/bench/history.js
	@$(WITH_NTFY) node tests/bench/relay.js; fi
	node tests/bench/puzzles.js
	build/steps 200
	build/traps 40
	node tests/bench/waiting.js build/release-3/dist
	node tests/bench/reviews.js five 200
	node tests/bench/reviews.js renju 48
	node tests/bench/reviews.js ultimate 48
	build/sweep 0 $(SWEEP_BOARDS)

bench-start: build/release-3/dist site ## Measure the time to the first mark, beside release 3's
	$(WITH) chromium -- node tests/bench/first-mark.js build/release-3/dist

build/release-3/dist:
	@git cat-file -e $(RELEASE_3) 2>/dev/null || { echo "Release 3 is commit $(RELEASE_3), which this" \
		"copy lacks. In a shallow clone, run: git fetch --unshallow" >&2; exit 1; }
	mkdir -p $(@D)
	git archive $(RELEASE_3) | tar -x -C $(@D)
	$(@D)/build.sh

brain: build/pbrain-tictactoe build/codingame ## Build Expert as a Gomocup engine, and Ultimate's for CodinGame's protocol

tools: $(TOOLS) ## Build the tools that make openings, puzzles and weights

puzzles: build/puzzles build/puzzles_of_variants ## Fill any empty chapter or weekday of the puzzles, from PUZZLE_SEED
	build/puzzles $(PUZZLE_SEED) >build/positions.c
	cp build/positions.c core/puzzles/positions.c
	build/puzzles_of_variants $(PUZZLE_SEED) >build/variant_positions.c
	cp build/variant_positions.c core/puzzles/variant_positions.c

weights: need-cc ## Train the five-in-a-row network from nothing; run it again to resume
	core/training/recipe.sh five $(or $(RECIPE),core/training/recipe.txt) $(or $(TRAINING),build/training)

ultimate-weights: need-cc ## Do the same for Ultimate's
	core/training/recipe.sh ultimate $(or $(RECIPE),core/training/ultimate_recipe.txt) \
		$(or $(TRAINING),build/ultimate-training)

renju-weights: need-cc ## Train Renju's, starting from the shipped five-in-a-row weights
	core/training/recipe.sh renju $(or $(RECIPE),core/training/renju_recipe.txt) \
		$(or $(TRAINING),build/renju-training)

clean: ## Remove all build output
	rm -rf build dist

# Each way of compiling has a folder of objects, so that no source is compiled twice in one way.
# "$(call objects,FOLDER,SOURCES)" names them, and "$(call compile,COMMAND)" makes one.
objects = $(patsubst %.c,build/$1/%.o,$2)
define compile
@mkdir -p $(@D)
@echo "Compiling $@"
@$1 $(COMPILE) -MMD -MP -c $< -o $@
endef
-include $(wildcard $(foreach way,lib tuned checked asserted fuzz wasm/*,$(C_SOURCES:%.c=build/$(way)/%.d)))

# The library and the console game, with the user's own flags.
build/lib/%.o: %.c Makefile
	$(call compile,$(CC) -DNDEBUG $(CPPFLAGS) $(CFLAGS))

$(LIBRARY): $(call objects,lib,$(ENGINE))
	@rm -f $@
	@$(AR) rcs $@ $^

build/tictactoe: $(call objects,lib,$(CONSOLE))
build/brain-with-fake-clock: $(call objects,lib,core/programs/gomocup.c tests/support/fake_clock.c)
build/tictactoe build/brain-with-fake-clock: $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(LIBRARY) -o $@

# Programs whose speed matters are optimised whole, for this machine.
build/tuned/%.o: %.c Makefile
	$(call compile,$(CC) $(TUNING))

TRAINER = $(call objects,tuned,$(addprefix core/training/,train.c samples.c gradient.c))
$(TRAINER) build/tuned/core/training/ultimate_train.o: TUNING += -ffast-math
$(TOOLS_IN)/train $(TOOLS_IN)/ultimate_train: LINK_TUNING = -ffast-math
$(TOOLS_IN)/train: $(TRAINER)
$(TOOLS_IN)/puzzles: build/tuned/core/training/composing.o
$(TOOLS): $(TOOLS_IN)/%: build/tuned/core/training/%.o
build/pbrain-tictactoe: build/tuned/core/programs/gomocup.o
build/codingame: build/tuned/core/programs/codingame.o
$(BENCHMARKS): build/%: build/tuned/tests/bench/%.o
build/sweep: $(call objects,tuned,tests/core/sweep.c tests/core/referee.c)
build/pbrain-tictactoe build/codingame $(BENCHMARKS) $(TOOLS): $(WEIGHTS) $(RENJU_WEIGHTS) $(ULTIMATE_WEIGHTS) \
		$(call objects,tuned,$(filter-out %weights.c,$(ENGINE)))
	@mkdir -p $(@D)
	@$(CC) $(COMPILE) $(TUNING) $(LINK_TUNING) $^ -lm -o $@

# The C tests, and the console game that the Node tests play, under the sanitizers.
build/checked/%.o: %.c Makefile
	$(call compile,$(CC) $(WARNINGS) $(SANITIZE) $(CMOCKA_CFLAGS))

# The slow tests spend their time in the searches and in their own oracles. Unless FULL is set, those
# run with their assertions but without the sanitizers. The quick tests and the fuzzers have both.
build/asserted/%.o: %.c Makefile
	$(call compile,$(CC) $(WARNINGS) -O3 $(CMOCKA_CFLAGS))

HOT = core/game.c $(filter-out %/console.c %/engine.c %/reasons.c,$(wildcard core/mnk/*/*.c core/games/ultimate/*.c))
HOT_WAY = $(if $(FULL),checked,asserted)
CHECKED = $(call objects,checked,$(ENGINE))
$(QUICK_C_TESTS:%=build/checked/%): build/checked/%: $(call objects,checked,tests/core/%.c tests/core/support.c) $(CHECKED)
$(SLOW_C_TESTS:%=build/checked/%): build/checked/%: $(call objects,$(HOT_WAY),tests/core/%.c tests/core/support.c $(HOT)) \
	$(call objects,checked,$(filter-out $(HOT),$(ENGINE)))
build/checked/sweep_test: $(call objects,$(HOT_WAY),tests/core/sweep.c tests/core/referee.c)
build/checked/renju_test: $(call objects,$(HOT_WAY),tests/core/renju_referee.c)
build/checked/gradient_test: $(call objects,checked,core/training/gradient.c core/training/samples.c)
$(C_TESTS:%=build/checked/%):
	@$(CC) $(SANITIZE) $^ $(CMOCKA_LIBS) -lm -o $@

build/checked/tictactoe: $(call objects,checked,$(CONSOLE)) $(CHECKED)
	@$(CC) $(SANITIZE) $^ -o $@

# The fuzzers, which need clang.
build/fuzz/%.o: %.c Makefile
	$(call compile,clang $(SANITIZE) -fsanitize=fuzzer-no-link)

$(FUZZERS:%=build/fuzz/%): build/fuzz/%: build/fuzz/tests/fuzz/%.o $(call objects,fuzz,$(ENGINE) $(EXPORTS))
	@clang $(SANITIZE) -fsanitize=fuzzer $^ -o $@

# The page's two modules: all of the engine, and the rules alone, which the first screen waits for.
# Linking above -O1 runs wasm-opt, which some Emscripten packages ship in a version that fails. With
# the stack first in memory, an overflow traps, where otherwise it would write over the tables.
EMCC = emcc -mbulk-memory
LINK_WASM = $(EMCC) -O1 -sSTANDALONE_WASM --no-entry -Wl,--strip-all -Wl,--stack-first

wasm: build/wasm/engine.wasm build/wasm/rules.wasm
	@:

build/wasm/engine/%.o: %.c Makefile
	$(call compile,$(EMCC) -DNDEBUG -O2 -msimd128)

build/wasm/rules/%.o: %.c Makefile
	$(call compile,$(EMCC) -DNDEBUG -Oz)

build/wasm/engine.wasm: $(call objects,wasm/engine,$(filter-out %/library.c,$(ENGINE)) $(EXPORTS))
	@$(LINK_WASM) -sTOTAL_STACK=1MB -sINITIAL_MEMORY=30MB $^ -o $@

build/wasm/rules.wasm: $(call objects,wasm/rules,$(RULES))
	@$(LINK_WASM) -sTOTAL_STACK=64KB -sINITIAL_MEMORY=1152KB $^ -o $@
