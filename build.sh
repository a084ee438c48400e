#!/usr/bin/env bash
# Builds the site into dist/. A build that fails leaves dist/ as it was.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=web/tools/needs.sh
source web/tools/needs.sh

if ! have emcc; then
  echo "emcc, the Emscripten compiler, was not found." >&2
  if ! apt_install emscripten; then
    cat >&2 <<'HELP'
Install the Emscripten SDK, then run this again:
  git clone https://github.com/emscripten-core/emsdk.git
  emsdk/emsdk install latest
  emsdk/emsdk activate latest
  source emsdk/emsdk_env.sh
HELP
    exit 1
  fi
fi
have make || apt_install make
need_node_modules web

make --no-print-directory -j"${JOBS:-2}" wasm

work=$(mktemp -d build/site.XXXXXX)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"
cp build/wasm/engine.wasm "$work/dist"
node web/tools/bundle.js "$work/dist"

if [ -e dist ]; then mv dist "$work/previous"; fi
mv "$work/dist" dist
echo "Built dist/index.html"
