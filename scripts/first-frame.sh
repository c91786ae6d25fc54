#!/bin/sh
# Times the real window from its start to its first picture, with the saved games in $INPUTS.
#   first-frame.sh BINARY
set -eu
. scripts/drive.sh
cp -R "$INPUTS/ghostball" "$scratch"
started=$(date +%s.%N)
"$1" 2>"$scratch/errors" &
game=$!
window=$(xdotool search --sync --onlyvisible --name Ghostball)
# An empty window packs into far less.
until [ "$(xwd -silent -id "$window" | gzip -1 | wc -c)" -gt 100000 ]; do
    kill -0 "$game"
    sleep 0.05
done
date +%s.%N | awk -v started="$started" '{ print "timed", $1 - started, "starting" }'
