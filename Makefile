PREFIX ?= /usr/local
CFLAGS ?= -O2
PORT ?= 8000
FUZZ_SECONDS ?= 30

COMPILE = -std=c11 -Icore
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
TUNING = -DNDEBUG -O3 -flto -march=native
SANITIZE = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CONSOLE = core/programs/console.c core/programs/console_flags.c
ENGINE = $(wildcard core/*.c core/exact/*.c core/search/*.c core/network/*.c)
HEADERS = $(wildcard core/*.h core/*/*.h)
CHECKED = $(ENGINE:core/%.c=build/checked/%.o)
C_TESTS = $(patsubst tests/core/%.c,build/checked/%,$(wildcard tests/core/*_test.c))
C_SOURCES = $(wildcard core/*.c core/*/*.c tests/*/*.c)
NPM_BIN = web/node_modules/.bin

.PHONY: help play site serve package console install test lint format test-core test-node \
	test-page test-webkit fuzz bench brain tools setup clean
.SECONDARY:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: site ## Build the page and open it
	@echo "The game is at $(CURDIR)/dist/index.html"
	@if [ "$$(uname)" = Darwin ]; then open dist/index.html; \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open dist/index.html >/dev/null 2>&1 & fi

site: ## Build the page into dist/
	@./build.sh

serve: site ## Serve the page on 127.0.0.1:PORT, and rebuild it on change
	@node web/tools/serve.js $(PORT)

package: site ## Write the site to build/tictactoe-site.tar.gz
	tar -czf build/tictactoe-site.tar.gz -C dist .

console: build/tictactoe ## Build the console game; needs only a C11 compiler

install: console ## Install the console game under DESTDIR and PREFIX
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 build/tictactoe "$(DESTDIR)$(PREFIX)/bin/tictactoe"

test: lint test-core test-node test-page test-webkit ## Set up, lint, type-check and run every test

setup:
	@tests/setup.sh

# clang-tidy gets one file a run: version 14 carries state between files and reports phantoms.
lint: setup ## Run the linters and the type checker
	clang-format --dry-run --Werror $(C_SOURCES) $(HEADERS) tests/core/*.h
	printf '%s\n' $(C_SOURCES) | xargs -P 2 -I {} clang-tidy --quiet {} -- $(COMPILE)
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/tsc -p web
	$(NPM_BIN)/tsc -p web/tsconfig.workers.json
	$(NPM_BIN)/tsc -p web/tools
	shellcheck build.sh .ci/run tests/setup.sh web/tools/needs.sh
	@PATH="$$PATH:build/actionlint/bin"; if command -v actionlint >/dev/null; \
	then echo actionlint; actionlint; else echo "actionlint is not installed: workflow not checked"; fi

format: setup ## Format the code
	clang-format -i $(C_SOURCES) $(HEADERS) tests/core/*.h
	$(NPM_BIN)/biome check --write

test-core: setup $(C_TESTS) ## Test the C core under the sanitizers
	@set -e; for test in $(C_TESTS); do $$test; done

test-node: setup site console brain build/checked/tictactoe ## Test the wasm, the page's logic and the programs
	node --test --test-reporter=spec tests/node/*.test.js

test-page: setup site ## Test the page in Chromium and Firefox
	cd tests && node_modules/.bin/playwright test

test-webkit: setup site ## Smoke-test the page in WebKitGTK
	xvfb-run -a node --test --test-reporter=spec tests/webkit/smoke.test.js

fuzz: setup build/fuzz/notation build/fuzz/calls build/fuzz/questions ## Run each fuzzer for FUZZ_SECONDS
	build/fuzz/notation -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/ -verbosity=0
	build/fuzz/calls -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/ -verbosity=0 -max_len=600
	build/fuzz/questions -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/ -verbosity=0

bench: site build/solve ## Measure the solver, Expert's slowest move and the level ladder
	node tests/bench/bench.js

brain: build/pbrain-tictactoe ## Build Expert as a Gomocup engine

tools: build/openings build/selfplay build/train ## Build the tools that make openings and weights

clean: ## Remove all build output
	rm -rf build dist

build/tictactoe: $(CONSOLE) $(ENGINE) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) -DNDEBUG $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(filter %.c,$^) -o $@

build/pbrain-tictactoe: build/brain
	cp $< $@

build/brain: core/programs/gomocup.c
build/solve: tests/bench/solve.c
build/openings build/selfplay build/train: build/%: core/training/%.c
build/train: TUNING += -ffast-math
build/brain build/solve build/openings build/selfplay build/train: $(ENGINE) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(TUNING) $(filter %.c,$^) -lm -o $@

build/checked/%.o: core/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) -c $< -o $@

build/checked/%_test: tests/core/%_test.c tests/core/support.c tests/core/support.h $(CHECKED) | setup
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) $(filter %.c %.o,$^) -lcmocka -o $@

build/checked/tictactoe: $(CONSOLE) $(CHECKED)
	$(CC) $(COMPILE) $(WARNINGS) $(SANITIZE) $^ -o $@

build/fuzz/%: tests/fuzz/%.c $(wildcard core/wasm/*.c) $(ENGINE) $(HEADERS) | setup
	@mkdir -p $(@D)
	clang $(COMPILE) $(SANITIZE) -fsanitize=fuzzer $(filter %.c,$^) -o $@
