#!/usr/bin/env bash
# Usage: tests/setup.sh [NEED...] [-- COMMAND...]
#
# Installs those of the needs that are missing, or all that there are if none is named, and then
# runs the command. If a need cannot be met, a command is skipped with a line that says so. Without
# a command, or with CI set, that is an error.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=web/tools/needs.sh
source web/tools/needs.sh

ALL_NEEDS=(cc c++ pkg-config cmocka fuzzer script clang-format clang-tidy shellcheck web-tools chromium firefox webkit)

# Usage: ensure CHECK PACKAGE... Package names are Debian's.
ensure() { eval "$1" || { apt_install "${@:2}" && eval "$1"; }; }

has_cmocka() {
  local flags
  read -ra flags <<<"$(pkg-config --cflags cmocka 2>/dev/null)"
  printf '#include <%s.h>\n' setjmp stdarg stddef stdint cmocka |
    "${CC:-cc}" ${flags[@]+"${flags[@]}"} -E - >/dev/null 2>&1
}

has_fuzzer() {
  echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    clang -fsanitize=fuzzer -x c - -o /dev/null 2>/dev/null
}

# The browser that is there, else apt's, else Playwright's own.
ensure_browser() {
  need_node_modules tests || return 1
  ensure "node tests/support/has-browser.js $1" "${@:2}" && return
  local options=(install "$1")
  if have apt-get; then options+=(--with-deps); fi
  tests/node_modules/.bin/playwright "${options[@]}"
}

meet() {
  case $1 in
    cc) ensure "have ${CC:-cc}" gcc libc6-dev ;;
    c++) ensure 'have c++' g++ ;;
    pkg-config) ensure 'have pkg-config' pkg-config ;;
    cmocka) meet cc && ensure has_cmocka libcmocka-dev ;;
    fuzzer) ensure has_fuzzer clang libclang-rt-dev g++ ;;
    script) ensure 'have script' bsdutils ;;
    clang-format) ensure "have ${CLANG_FORMAT:-clang-format}" clang-format ;;
    clang-tidy) ensure "have ${CLANG_TIDY:-clang-tidy}" clang-tidy ;;
    shellcheck) ensure 'have shellcheck' shellcheck ;;
    web-tools) need_node_modules web ;;
    chromium) ensure_browser chromium chromium chromium-headless-shell ;;
    firefox) ensure_browser firefox firefox-esr ;;
    webkit) ensure 'have WebKitWebDriver && have xvfb-run && have xauth' webkit2gtk-driver xvfb xauth ;;
    *)
      echo "tests/setup.sh: $1 is not one of: ${ALL_NEEDS[*]}" >&2
      exit 2
      ;;
  esac
}

needs=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  needs+=("$1")
  shift
done
[ ${#needs[@]} -gt 0 ] || needs=("${ALL_NEEDS[@]}")

unmet=
for need in "${needs[@]}"; do meet "$need" || unmet+=" $need"; done

if [ -n "$unmet" ] && { [ $# = 0 ] || [ -n "${CI:-}" ]; }; then
  echo "ERROR: not installed, and could not be installed here:$unmet" >&2
  exit 1
elif [ -n "$unmet" ]; then
  echo "SKIPPED for want of$unmet: ${*:2}" >&2
elif [ $# -gt 0 ]; then
  exec "${@:2}"
fi
