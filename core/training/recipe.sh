#!/usr/bin/env bash
# Trains the network from nothing, and leaves the result in FOLDER/weights.c. Every finished step is
# kept in FOLDER, so a run that is stopped goes on from there.
#
# Usage: recipe.sh RECIPE FOLDER
set -euo pipefail
[ $# = 2 ] || { echo "Usage: recipe.sh RECIPE FOLDER" >&2 && exit 2; }
recipe=$1
folder=$2
export PART_GAMES=500 # a part has its own seed, so the games do not depend on JOBS

# step FILE COMMAND...: writes the command's output to FILE, whole or not at all.
step() {
  [ ! -e "$1" ] || return 0
  "${@:2}" >"$1.unfinished" || return 1
  mv "$1.unfinished" "$1"
}

play_part() {
  local home=$1 games=$2 nodes=$3 seed=$4 sidelines=$5 part=$6
  local left=$((games - part * PART_GAMES))
  step "$home/games-$part.txt" "$home/selfplay" $((left < PART_GAMES ? left : PART_GAMES)) "$nodes" \
    $((seed * 1000 + part)) "$sidelines" || return 1
  echo "  games from $((part * PART_GAMES + 1)) of $games are played"
}
export -f step play_part

fit() {
  cat "${@:4}" | "$1/train" "$2" "$3"
}

mkdir -p "$folder"
weights=$folder/nothing.c
step "$weights" printf '#include "lines/network/network.h"\nconst Weights WEIGHTS = {{{{0}}}};\n'
earlier=()
name=$(cksum <core/lines/network/network.h)
round=0
while read -r -u 3 games nodes seed epochs sidelines; do
  case $games in '' | '#'*) continue ;; esac
  round=$((round + 1))
  sidelines=${sidelines:-0}
  echo "Round $round: $games games at $nodes nodes, then $epochs epochs ($((SECONDS / 60)) minutes so far)"
  # A round's name sums up all that led to it, so another recipe or network is not mistaken for it.
  name=$(echo "$name $games $nodes $seed $epochs $sidelines" | cksum | cut -d ' ' -f 1)
  home=$folder/round-$round-$name
  parts=$(seq 0 $(((games - 1) / PART_GAMES)))
  played=()
  for part in $parts; do played+=("$home/games-$part.txt"); done

  if [ ! -e "$home/weights.c" ]; then
    make -s WEIGHTS="$weights" TOOLS_IN="$home" "$home/selfplay" "$home/train"
    xargs -n 1 -P "${JOBS:-2}" bash -c 'play_part "$@"' - "$home" "$games" "$nodes" "$seed" \
      "$sidelines" <<<"$parts"
    step "$home/weights.c" fit "$home" "$epochs" "$seed" "${played[@]}" ${earlier[@]+"${earlier[@]}"}
  fi
  weights=$home/weights.c
  earlier=("${played[@]}")
done 3<"$recipe"

[ "$round" -gt 0 ] || { echo "$recipe has no rounds." >&2 && exit 2; }
cp "$weights" "$folder/weights.c"
echo "Done after $((SECONDS / 60)) minutes: $folder/weights.c"
