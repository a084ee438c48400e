#!/usr/bin/env bash
# Installs what the tests need and is missing. Package names are Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=web/tools/needs.sh
source web/tools/needs.sh

missing=()
need() { have "$1" || missing+=("${@:2}"); }

need cc gcc libc6-dev
need clang clang
need clang-format clang-format
need clang-tidy clang-tidy
need shellcheck shellcheck
need script bsdutils
need "${CHROMIUM:-chromium}" chromium
need "${FIREFOX:-firefox-esr}" firefox-esr
need WebKitWebDriver webkit2gtk-driver
need xvfb-run xvfb
need xauth xauth
echo '#include <cmocka.h>' | cc -E - >/dev/null 2>&1 || missing+=(libcmocka-dev)
echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
  clang -fsanitize=fuzzer -x c - -o /dev/null 2>/dev/null || missing+=(libclang-rt-dev g++)

if [ ${#missing[@]} -gt 0 ] && ! apt_install "${missing[@]}"; then
  echo "The tests need these packages, or their like: ${missing[*]}" >&2
  exit 1
fi
need_node_modules web
need_node_modules tests

# Debian has no actionlint.
if ! have actionlint && [ ! -x build/actionlint/bin/actionlint ] && have micromamba; then
  micromamba create --yes --quiet --prefix "$PWD/build/actionlint" --channel conda-forge actionlint
fi
