#!/usr/bin/env bash
# What the manual at commit 0a52b69 added to the command line, as a user's script would rely on it.
# usage: command_line.sh AOC21, where AOC21 holds the shipped inputs.
set -uo pipefail
aoc21=$1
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
json() {
  python3 -c "import json, sys; all = json.load(sys.stdin); days = all['days']; assert $1" \
    <"$scratch/out" || fail "$command: not true that $1"
}

run 0 "$aoc21"
says '^ 21  proved while compiling  proved while compiling  inputs/day21.txt \(sample\)$'
run 0 "$aoc21" --json --require-proof
json "[day['proved_while_compiling'] for day in days] == 4 * [[True, True]] + [[True]]"
json "{day['sample'] for day in days} == {True}"

run 0 "$aoc21" --json 21 - <<<'4 8'
json "days[0]['proved'] == [True, True] and days[0]['proved_while_compiling'] == [False, False]"
run 0 "$aoc21" --json --proof off 21 - <<<'4 8'
json "days[0]['proved'] == [False, False] and days[0]['checks'] == [] and not days[0]['sample']"
run 0 "$aoc21" --json --proof=full 21
json "'joint-states-recounted' in days[0]['deferred_checks']"
run 0 "$aoc21" --proof standard 21 - <<<'4 8'
says '^ 21  proved at run time +proved at run time +<stdin>$'
run 1 "$aoc21" --json --proof off --require-proof 21 - <<<'4 8'
json "days == [] and all['errors'][0]['kind'] == 'not-proved'"

run 0 "$aoc21" --expect 739785,444356092776315 21 - <<<'4 8'
run 0 "$aoc21" --expect '?,809953813657517' 21
run 0 "$aoc21" --expect none 25 - <<<'>.'
run 1 "$aoc21" --json --expect -5 21
json "all['errors'][0]['kind'] == 'wrong-answer'"
run 2 "$aoc21" --expect 5

run 2 "$aoc21" --json 22 - <<<$'\non x=2..1,y=1..2,z=1..2'
json "all['errors'] == [{'day': 22, 'input': '<stdin>', 'kind': 'bad-input',
                         'cause': 'the range 2..1 is reversed', 'line': 2, 'column': 6}]"
run 3 "$aoc21" --json --max-work 9 21 - <<<'4 8'
json "all['errors'][0]['kind'] == 'limit' and 'line' not in all['errors'][0]"

run 0 "$aoc21" --json --explain 23
json "[sum(move['cost'] for move in part) for part in days[0]['moves']] == [19160, 47232]"
json "{*days[0]['moves'][0][0]} == {'amphipod', 'from', 'to', 'cost'}"
json "{*days[0]['moves'][0][0]['from']} == {'x', 'y'}"
run 0 "$aoc21" --json --explain 24
json "{'earlier': 3, 'later': 4, 'difference': -6} in days[0]['equations']"

exit $((failures != 0))
