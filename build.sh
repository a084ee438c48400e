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

sources=(core/*.c core/{exact,search,network,records,puzzles,wasm}/*.c)
objects=build/wasm

# Objects are kept between builds, until the compiler, this script or the list of sources changes.
recipe=$({ emcc --version && cat build.sh && echo "${sources[@]}"; } | cksum)
if [ "$(cat "$objects/recipe" 2>/dev/null)" != "$recipe" ]; then
  rm -rf "$objects"
  mkdir -p "$objects"
  echo "$recipe" >"$objects/recipe"
fi

# Whether an object is missing, or older than a file that the compiler read for it.
is_stale() {
  [ -e "$1" ] || return 0
  local file
  for file in $(tr -d "\\\\" <"$1.d" | cut -d : -f 2-); do
    if [ ! -e "$file" ] || [ "$file" -nt "$1" ]; then return 0; fi
  done
  return 1
}

# compile MODULE SOURCE FLAGS...: brings an object up to date, and drops the module that it outdates.
compile() {
  local object=$objects/${2%.c}.o
  is_stale "$object" || return 0
  echo "emcc $2"
  mkdir -p "$(dirname "$object")"
  rm -f "$object" "$objects/$1"
  emcc -std=c11 -Icore -mbulk-memory -DNDEBUG -MMD -MF "$object.d" -c "${@:2}" -o "$object"
}

# link MODULE MEBIBYTES OBJECTS...
link() {
  [ ! -e "$objects/$1" ] || return 0
  # Linking above -O1 runs wasm-opt, which some Emscripten packages ship in a version that fails.
  emcc "${@:3}" -O1 -Wl,--strip-all -mbulk-memory -sSTANDALONE_WASM --no-entry \
    -sTOTAL_STACK=1048576 -sINITIAL_MEMORY=$(($2 << 20)) -o "$work/$1"
  mv "$work/$1" "$objects"
}

work=$(mktemp -d build/site.XXXXXX)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"

linked=()
for source in "${sources[@]}"; do
  linked+=("$objects/${source%.c}.o")
  # The folders where the engine spends its time are compiled for speed, and the rest for size.
  # Unrolling and automatic vectors would add a kilobyte to the download and gain nothing.
  case $source in
    core/exact/* | core/search/* | core/network/*)
      optimise=(-O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
      ;;
    *) optimise=(-Oz) ;;
  esac
  compile engine.wasm "$source" "${optimise[@]}" -msimd128
done
compile packer.wasm web/packing/packer.c -Os
link engine.wasm 24 "${linked[@]}"
link packer.wasm 12 "$objects/web/packing/packer.o"

cp "$objects/engine.wasm" "$work/dist"
node web/tools/bundle.js "$work/dist"

if [ -e dist ]; then mv dist "$work/previous"; fi
mv "$work/dist" dist
echo "Built dist/index.html"
