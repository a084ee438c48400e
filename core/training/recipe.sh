#!/usr/bin/env bash
# Trains a network, and leaves the result in FOLDER/weights.c. Renju's starts from the shipped weights
# for five in a row, and the others from nothing. Every finished step is kept in FOLDER, so a run that
# is stopped goes on from there.
#
# Usage: recipe.sh five|renju|ultimate RECIPE FOLDER
set -euo pipefail
rule=''
case $#/${1:-} in
  3/five) tools='' header=mnk/network/network.h definition='Weights NETWORK_WEIGHTS' make_variable=WEIGHTS ;;
  3/renju) tools='' header=mnk/network/network.h rule=renju make_variable=RENJU_WEIGHTS ;;
  3/ultimate) tools=ultimate_ header=games/ultimate/evaluation.h definition='UltimateWeights ULTIMATE_WEIGHTS'
    make_variable=ULTIMATE_WEIGHTS ;;
  *) echo "Usage: recipe.sh five|renju|ultimate RECIPE FOLDER" >&2 && exit 2 ;;
esac
recipe=$2
folder=$3
export tools rule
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
  step "$home/games-$part" "$home/${tools}selfplay" ${rule:+"$rule"} \
    $((left < PART_GAMES ? left : PART_GAMES)) "$nodes" $((seed * 1000 + part)) "$sidelines" || return 1
  echo "  games from $((part * PART_GAMES + 1)) of $games are played"
}
export -f step play_part

fit() {
  cat "${@:4}" | "$1/${tools}train" ${rule:+"$rule"} "$2" "$3"
}

mkdir -p "$folder"
weights=$folder/start.c
if [ "$rule" ]; then
  step "$weights" sed s/NETWORK_WEIGHTS/RENJU_WEIGHTS/ core/mnk/network/weights.c
else
  step "$weights" printf '#include "%s"\nconst %s = {0};\n' "$header" "$definition"
fi
# The shipped weights for Renju may be for a network of another shape, so blank ones stand in.
step "$folder/blank.c" printf '#include "mnk/network/network.h"\nconst Weights RENJU_WEIGHTS = {0};\n'
played=()
files_until=(0) # how many there are by the end of each round
name=$(cksum <"core/$header")
round=0
while read -r -u 3 games nodes seed epochs sidelines window; do
  case $games in '' | '#'*) continue ;; esac
  round=$((round + 1))
  sidelines=${sidelines:-0}
  window=${window:-2}
  echo "Round $round: $games games at $nodes nodes, then $epochs epochs ($((SECONDS / 60)) minutes so far)"
  # A round's name sums up all that led to it, so another recipe or network is not mistaken for it.
  name=$(echo "$name $games $nodes $seed $epochs $sidelines $window" | cksum | cut -d ' ' -f 1)
  home=$folder/round-$round-$name
  parts=$(seq 0 $(((games - 1) / PART_GAMES)))
  games_of_round=()
  for part in $parts; do games_of_round+=("$home/games-$part"); done
  played=("${games_of_round[@]}" ${played[@]+"${played[@]}"}) # the newest first
  files_until[round]=${#played[@]}
  files=$((${#played[@]} - files_until[round > window ? round - window : 0]))

  if [ ! -e "$home/weights.c" ]; then
    make -s RENJU_WEIGHTS="$folder/blank.c" "$make_variable=$weights" TOOLS_IN="$home" \
      "$home/${tools}selfplay" "$home/${tools}train"
    xargs -n 1 -P "${JOBS:-2}" bash -c 'play_part "$@"' - "$home" "$games" "$nodes" "$seed" \
      "$sidelines" <<<"$parts"
    step "$home/weights.c" fit "$home" "$epochs" "$seed" "${played[@]:0:files}"
  fi
  weights=$home/weights.c
done 3<"$recipe"

[ "$round" -gt 0 ] || { echo "$recipe has no rounds." >&2 && exit 2; }
cp "$weights" "$folder/weights.c"
echo "Done after $((SECONDS / 60)) minutes: $folder/weights.c"
