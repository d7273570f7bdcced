#!/usr/bin/env bash
# Every command, end to end, on any platform: tour.sh PROGRAM PLANTED_SOLVER [EMULATOR]
# The expected figures are the puzzle's published ones, or follow from them.
set -e
emulator=${3:-}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
exe=
[[ $1 != *.exe ]] || exe=.exe
work="$folder/größe 日本"
mkdir -p "$work/project" "$folder/bin"
cp "$1" "$folder/bin/keypad-solve$exe"
cp "$2" "$work/project/solver$exe"
cd "$work"

passed=0 failed=0
keypad() { $emulator "$folder/bin/keypad-solve$exe" "$@"; }

# expect STATUS TEXT COMMAND... fails unless the command ends with that status, and prints that text.
expect() {
  local status=0 printed
  printed=$("${@:3}" 2>&1) || status=$?
  if [[ $status == "$1" && $printed == *"$2"* ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED: %s\nexpected status %s and: %s\ngot status %s and: %s\n' "${*:3}" "$1" "$2" "$status" "$printed"
  fi
}
native() { if command -v cygpath >/dev/null; then cygpath -m "$1"; else echo "$1"; fi; }
piped() { printf '%b' "$1" | keypad "${@:2}"; }

example='029A\r\n980A\r\n179A\r\n456A\r\n379A\r\n'
printf '%b' "$example" >'ключ 21.txt'
expect 0 $'126384\n154115708116294' keypad 'ключ 21.txt'
expect 0 $'126384\n154115708116294' piped "$example"
expect 0 1972 piped '# \x1a\n029A' --robots 2
expect 2 'ключ.txt: cannot read' keypad ключ.txt
expect 2 'this is a folder' keypad project

# Nothing is cut to 32 bits: values, moduli, counts, limits and, below, seeds.
expect 0 74425711583147290202965565912749543481189812 piped "$example" --robots 100
expect 0 $((154115708116294 % 10000000019)) piped "$example" --robots 25 --mod 10000000019
expect 0 "$(piped "$example" --robots 2^32 --mod 10^12)" piped "$example" --robots 4294967296 --mod 1e12
expect 2 '4294967298 robots is past the limit' piped "$example" --robots 4294967298
presses=$(keypad keys 98765432109A --robots 0 | tr -d '\n' | wc -c)
expect 0 " 98765432109  $((presses * 98765432109))" piped 98765432109A --robots 0 --per-code
expect 0 $'<A^A^^>AvvvA\n<A^A>^^AvvvA\n<A^A^>^AvvvA' keypad keys 029A --robots 0 --limit 4294967297
expect 0 395790 eval "piped '$example' --robots 1e6 | tr -d '\n' | wc -c"

# Threads share a large file, and a fault in it is still found in its place.
awk 'BEGIN { for (i = 0; i < 600000; ++i) print "029A" }' >large.txt
expect 0 $((600000 * 1972)) keypad large.txt --robots 2
echo 02B >>large.txt
expect 2 large.txt:600001:3 keypad large.txt
if [[ ${KEYPAD_TOUR_HUGE:-} ]]; then
  printf '029A #' >huge.txt
  dd if=/dev/null of=huge.txt bs=1048576 seek=4100 2>/dev/null
  printf '\n980A\n' >>huge.txt
  expect 0 60772 keypad huge.txt --robots 2
  rm huge.txt
fi

keypad 'ключ 21.txt' >'ключ 21.answers'
expect 0 '2 passed, 0 failed' keypad check .
expect 0 '3 to 7  <<^^A   23' keypad explain 379A
expect 0 '<<^^A beats ^^<<A by 4' keypad explain '<<^^A' '^^<<A'
expect 0 'Legal and shortest: 68 presses' piped "$(keypad keys 029A)" replay
expect 1 'moves right before up' keypad diagnose 'ключ 21.txt' --answer 175396398527088
expect 1 '3 to 7: ^^<<A' piped '379A: 68' diagnose
expect 0 'v<<A' eval 'keypad keys 029A --robots 25 --force | head -c 4'

cd project
printf '140A\r\n671A\r\n382A\r\n907A\r\n259A' >'my entrée.txt'
before=$(cksum ./*)
expect 0 'swapped in my entrée.txt' keypad judge --time 1 -- ./solver needs-crlf 'my entrée.txt'
expect 1 'written to é' keypad judge --project ../../größe\ 日本/project --input-path é -- ./solver one-short é
expect 1 'runs 24 robots' keypad judge -- ./solver one-short {}
expect 1 '"verdict":"wrong"' keypad judge --json -- ./solver one-short
low_seed=$(keypad judge --json --seed 1 -- ./solver one-short {} || true)
expect 1 '' test "$(keypad judge --json --seed 4294967297 -- ./solver one-short {})" = "$low_seed"
expect 2 'cannot start' keypad judge -- ./absent
expect 0 '' test "$(cksum ./*)" = "$before"

# The solver's own child notes that it has started, and would note more if it outlived the run.
expect 1 'timed out' keypad judge --timeout 1 -- ./solver lingers "$(native "$folder")/lingering"
sleep 2
expect 0 started cat "$folder/lingering"
expect 1 '' grep outlived "$folder/lingering"

if [[ $exe ]]; then
  printf '@"%%~dp0solver" %%*\r\n' >wrapper.cmd
  expect 0 RIGHT keypad judge --time 1 -- wrapper needs-crlf 'my entrée.txt'
  expect 0 RIGHT keypad judge --time 1 -- cmd /c wrapper none
  expect 2 'cannot safely' keypad judge -- wrapper '%PATH%'
fi
if [[ $emulator && ${WINEPREFIX:-} ]]; then
  mkdir -p "$WINEPREFIX/dosdevices/unc/server"
  ln -sfn "$work" "$WINEPREFIX/dosdevices/unc/server/share"
  expect 0 RIGHT keypad judge --time 1 --project '\\server\share\project' -- ./solver needs-crlf 'my entrée.txt'
fi

echo "tour: $passed passed, $failed failed"
((failed == 0))
