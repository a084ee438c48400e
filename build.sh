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
need_node_modules web

mkdir -p build
work=$(mktemp -d build/site.XXXXXX)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"

# Most of the engine is compiled for size, and the files where it spends its time for speed.
# Unrolling and automatic vectors would add a kilobyte to the download and gain nothing.
for_speed=(-O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
for file in core/*.c core/{exact,search,network,wasm}/*.c; do
  name=$(basename "$file" .c)
  case $name in
    position | network | ordering | search | threats | live_lines | exact | pairing) optimise=("${for_speed[@]}") ;;
    *) optimise=(-Oz) ;;
  esac
  emcc -std=c11 -Icore "${optimise[@]}" -msimd128 -mbulk-memory -DNDEBUG -c "$file" -o "$work/$name.o"
done

# Linking above -O1 runs wasm-opt, which some Emscripten packages ship in a version that fails.
emcc "$work"/*.o -O1 -Wl,--strip-all -mbulk-memory -sSTANDALONE_WASM --no-entry \
  -sTOTAL_STACK=1048576 -sINITIAL_MEMORY=20971520 -o "$work/dist/engine.wasm"
node web/tools/bundle.js "$work/dist"

if [ -e dist ]; then mv dist "$work/previous"; fi
mv "$work/dist" dist
echo "Built dist/index.html"
