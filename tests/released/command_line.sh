#!/usr/bin/env bash
# What the manual of release 1.0 promised of the command line, as a user's script would rely on it.
# usage: command_line.sh AOC21 AOC21_GENERATE AOC21_BENCH, where AOC21 holds the shipped inputs.
set -uo pipefail
aoc21=$1 generate=$2 bench=$3
stored=$(dirname "$0")/inputs
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

fail() { echo "FAILED: $*" >&2; failures=$((failures + 1)); }

# run STATUS COMMAND...
run() {
  command=${*:2}
  "${@:2}" >"$scratch/out" 2>"$scratch/err"
  local status=$?
  [ "$status" = "$1" ] || fail "$command: status $status, not $1"
}
says() { grep -Eq -e "$1" "$scratch/out" || fail "$command: no '$1' on standard output"; }
complains() { grep -Eq -e "$1" "$scratch/err" || fail "$command: no '$1' on standard error"; }
silent() { [ ! -s "$scratch/$1" ] || fail "$command: something on standard $1"; }
json() {
  python3 -c "import json, sys; days = json.load(sys.stdin)['days']; day = days[0]; assert $1" \
    <"$scratch/out" || fail "$command: not true that $1"
}

run 0 "$aoc21"
says '^Day  Title +Part 1 +Part 2  Evaluated$'
says '^ 21  Dirac Dice +798147 +809953813657517  compile-time$'
says '^ 22  Reactor Reboot +523766 +1257783667503088  compile-time$'
says '^ 23  Amphipod +19160 +47232  compile-time$'
says '^ 24  Arithmetic Logic Unit +92934979699598 +21711614135181  compile-time$'
says '^ 25  Sea Cucumber +416 +compile-time$'
says '^Day  Checks passed$'
silent err

run 0 "$aoc21" --json
json "[each['day'] for each in days] == [21, 22, 23, 24, 25] and days[4]['answers'] == ['416']"
json "{'rolls-replayed', 'universes-conserved', 'region-repainted', 'overlaps-recounted',
       'moves-replayed', 'numbers-run'
      } <= {check for each in days for check in each['checks']}"
run 0 "$aoc21" 23 --json
json "len(days) == 1 and day['title'] == 'Amphipod' and day['input'] == 'inputs/day23.txt'"
json "day['evaluated'] == 'compile-time' and day['answers'] == ['19160', '47232']"
json "not {'reason', 'deferred_checks', 'checks_not_run', 'explanation'} & set(day)"

run 0 "$aoc21" --json 24 "$stored/day24.txt"
json "day['evaluated'] == 'run-time' and day['answers'] == ['92934979699598', '21711614135181']"
run 0 "$aoc21" --json -- 21 - <<<'4 8'
json "day['input'] == '<stdin>' and day['answers'] == ['739785', '444356092776315']"
run 0 "$aoc21" --json 25 - <<<'>.'
json "day['answers'] == [None]"
run 0 "$aoc21" 25 - <<<'>.'
says ' none +run-time$'
run 0 "$aoc21" --json 24 - <<<$'inp x\nmod y 0'
json "'numbers-run' in [each['check'] for each in day['checks_not_run'] if each['reason']]"

run 0 "$aoc21" --explain 24
says 'digit 4 = digit 3 - 6'
run 0 "$aoc21" --explain --json 23
json "'###D#C#A#B###' in day['explanation'] and day['evaluated'] == 'compile-time'"

run 0 "$aoc21" --help
says '^usage: aoc21 '
run 0 "$aoc21" -h
says '--max-work N'
run 0 "$aoc21" --version
says '^aoc21 [0-9]+\.[0-9]+\.[0-9]+$'

for mistake in --jsn 26 x '21 a b' --max-work '--max-work 0'; do
  # shellcheck disable=SC2086
  run 2 "$aoc21" $mistake
  complains 'aoc21 --help'
  silent out
done
run 2 "$aoc21" 22 - <<<$'\non x=2..1,y=1..2,z=1..2'
complains '^<stdin>:2:6: the range 2\.\.1 is reversed$'
complains '^         \^$'
silent out
run 2 "$aoc21" 22 "$stored/day24.txt"
complains 'day24\.txt:1:1: .*the input of day 24'
run 2 "$aoc21" 21 "$scratch/missing"
complains 'missing: cannot read it'
run 3 "$aoc21" --max-work 9 21 "$stored/day21.txt"
complains 'the work limit of 9 units was reached; raise it with --max-work$'
run 0 "$aoc21" --max-work=1000000000 21 "$stored/day21.txt"

"$generate" 22 --seed 1 >"$scratch/day22.txt" || fail "$generate 22"
run 0 "$aoc21" --json 22 "$scratch/day22.txt"
json "day['answers'] == ['523766', '1257783667503088']"
run 0 "$generate" 25 --size 4
says '^[.>v]{4}$'
run 0 "$bench" 21 "$stored/day21.txt" 2
says '798147 809953813657517 .*min_us [0-9]+\.[0-9]+$'

exit $((failures != 0))
