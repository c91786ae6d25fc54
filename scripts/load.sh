#!/bin/sh
# Times a server on this machine with many rooms in play for a minute, and then plays 100,000 shots over rough lines.
# Linux only. Each room is two open files for the server, and two for the players.
#   load.sh FOLDER_OF_BINARIES ROOMS [DATABASE]
set -eu
scratch=$(mktemp -d)
"$1/ghostball" serve --port 0 --database "${3:-sqlite:$scratch/rooms}" --rooms-per-address 1000000 >"$scratch/url" &
server=$!
trap 'kill $server; rm -r "$scratch"' EXIT
until [ -s "$scratch/url" ]; do
    kill -0 $server
    sleep 0.1
done
port=$(sed 's/.*:\([0-9]*\).*/\1/' "$scratch/url")

"$1/examples/load" "$port" "$2" 60
awk '/VmHWM/ { print "Peak memory: " int($2 / 1024) " MB" }' "/proc/$server/status"
awk -v tick="$(getconf CLK_TCK)" '{ print "Processor time in 90 s: " int(($14 + $15) / tick) " s" }' "/proc/$server/stat"
timeout 1800 "$1/examples/rough_line" "127.0.0.1:$port" "${SHOTS:-100000}" 1
