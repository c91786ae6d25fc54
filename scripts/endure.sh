#!/bin/sh
# Lets AI play AI in the window while seeded random input resizes it, undoes, tunes and clicks.
# It fails if the game panics or ends, or if its memory grows. Linux only.
#   endure.sh BINARY MINUTES
set -eu
. scripts/drive.sh
minutes=$2
open_window "$1" watch --players club,casual --seed 1

state=1
# Sets $drawn to a number below $1.
draw() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    drawn=$((state / 65536 % $1))
}
press_one_of() {
    draw $#
    shift "$drawn"
    xdotool key "$1"
}
# Anywhere but the left edge, where the menu and its Quit are.
point() {
    draw $((width - 340)) && x=$((340 + drawn))
    draw "$height" && xdotool mousemove "$x" "$drawn"
}
resize() {
    width=$1 height=$2
    xdotool windowsize "$window" "$width" "$height"
}
act() {
    draw 20
    case $drawn in
    0) draw 700 && wide=$((800 + drawn)) && draw 300 && resize "$wide" $((600 + drawn)) ;;
    1 | 2) point && xdotool click 1 ;;
    3 | 4) point && xdotool mousedown 1 sleep 0.2 && point && xdotool sleep 0.2 mouseup 1 ;;
    5 | 6) draw 330 && xdotool mousemove $((width - 280 + drawn % 230)) $((250 + drawn)) click 1 ;;
    7 | 8) press_one_of z y r period ;;
    9 | 10 | 11) press_one_of F2 F3 F4 v g h n 1 bracketleft bracketright bracketright ;;
    12) xdotool key p ;;
    *) xdotool key space ;;
    esac
}

resize 1280 720
for minute in $(seq "$minutes"); do
    end=$(($(date +%s) + 60))
    while [ "$(date +%s)" -lt "$end" ] && kill -0 "$game" 2>/dev/null; do
        act
        sleep 0.3
    done
    if ! kill -0 "$game" 2>/dev/null || grep -q panicked "$scratch/errors"; then
        cat "$scratch/errors" >&2
        echo "error: the game ended or panicked in minute $minute" >&2
        exit 1
    fi
    # The window's size decides much of the memory, so it is always read at the same size.
    resize 1280 720
    sleep 2
    megabytes=$(awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$game/status")
    echo "minute $minute: $megabytes MB, $(find "$scratch" -name '*.json' | wc -l) games saved"
    echo "$megabytes" >>"$scratch/memory"
done

# The first quarter is for warming up.
awk -v n="$minutes" '
    NR > n / 4 && NR <= n / 2 && $1 > early { early = $1 }
    NR > 3 * n / 4 && $1 > late { late = $1 }
    END { print "second quarter " early " MB, last quarter " late " MB"; exit late > 1.05 * early }
' "$scratch/memory"
