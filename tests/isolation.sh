#!/usr/bin/env bash
# For each kind of project, judge reaches the solver and changes nothing outside its scratch folder,
# and the user's own command then prints what it did before: isolation.sh PROGRAM
# shellcheck disable=SC2016 # the commands are for other shells
set -e
program=$1
top=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$top"' EXIT
export TMPDIR=$top/scratch RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup} PYTHONDONTWRITEBYTECODE=
export PATH=$top/bin:$PATH
unset CARGO_TARGET_DIR PYTHONPATH
mkdir "$TMPDIR" "$top/bin"
ln -s "$program" "$top/bin/solve"
world=$top/world
codes=$'140A\n671A\n382A\n907A\n259A'
passed=0 failed=0

# Starts a new world, and enters the project in it.
project() {
  kind=$1
  cd "$top"
  rm -rf "$world"
  mkdir -p "$world/aoc"
  cd "$world/aoc"
  echo "$codes" >input.txt
}

state() { (cd "$world" && find . -printf '%p %l %m\n' -type f -exec cksum {} + | sort); }

# holds TEXT COMMAND... judges the command. `launcher` may cut that short, and `options` go to judge.
launcher=() options=()
holds() {
  local text=$1 printed_before printed before
  shift
  printed_before=$("$@" 2>/dev/null <<<"$codes")
  before=$(state)
  printed=$("${launcher[@]}" "$program" judge --time 1 "${options[@]}" -- "$@" 2>&1) || true
  if [[ $printed == *"$text"* && $(state) == "$before" && $printed_before == *183376* &&
    ! $(ls "$TMPDIR") && $("$@" 2>/dev/null <<<"$codes") == "$printed_before" ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED: %s: %s\n%s\n' "$kind" "$*" "$printed"
    diff <(echo "$before") <(state) || true
  fi
}

# A Rust program that hands the codes in an expression to the real solver.
rust() {
  mkdir -p src
  printf '[package]\nname = "day21"\nversion = "0.1.0"\n' >Cargo.toml
  echo "fn main() { let mut sh = std::process::Command::new(\"sh\");
    sh.args(&[\"-c\", \"echo \\\"\$0\\\" | solve\", &$1]).status().unwrap(); }" >src/main.rs
}

project 'standard input'
holds RIGHT sh -c 'solve | tee answers.txt'
holds RIGHT sh -c 'cat >input.txt; solve input.txt'

project 'its own full path'
echo "cd $PWD && solve $PWD/input.txt | tee $PWD/answers.txt" >run.sh
holds RIGHT sh run.sh
holds RIGHT sh -c "solve '$PWD/input.txt' | tee $PWD/answers.txt"
ln -s aoc ../alias
holds RIGHT sh -c "solve $world/alias/input.txt | tee $world/alias/answers.txt"
HOME=$world holds RIGHT sh -c 'solve ~/aoc/input.txt | tee $HOME/aoc/answers.txt'

project 'the home folder'
mkdir .tools
ln -s "$program" .tools/tool
HOME=$PWD PATH=$PWD/.tools:$PATH holds RIGHT sh -c 'tool ~/input.txt | tee $HOME/answers.txt'

project 'a shared target folder'
rust 'include_str!("../input.txt")'
CARGO_TARGET_DIR=$world/target holds RIGHT cargo run --quiet --offline
launcher=(timeout 1.5)
CARGO_TARGET_DIR=$world/target holds INTERRUPTED sh -c 'cargo run --quiet --offline; grep -q 140A input.txt || sleep 9'
launcher=()
mkdir ../cargo
printf '[build]\ntarget-dir = "%s"\n' "$world/target" >../cargo/config.toml
mv ../cargo "$top"
CARGO_HOME=$top/cargo holds RIGHT cargo run --quiet --offline

project 'a build that remembers its folder'
rust 'std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt")).unwrap()'
holds RIGHT cargo run --quiet --offline
holds RIGHT target/debug/day21

project CMake
echo 'cmake_minimum_required(VERSION 3.22)
project(day21 C)
add_executable(day21 main.c)
target_compile_definitions(day21 PRIVATE "FOLDER=\"${PROJECT_SOURCE_DIR}\"")' >CMakeLists.txt
echo '#include <stdlib.h>
int main(void) { return system("solve " FOLDER "/input.txt") != 0; }' >main.c
for build in build ../build; do
  cmake -B $build >/dev/null
  holds RIGHT sh -c "cmake --build $build >&2 && $build/day21"
done

project Python
mkdir src
echo 'import os; os.system("solve " + os.path.dirname(__file__) + "/../input.txt")' >src/day21.py
PYTHONPATH=$PWD/src holds RIGHT python3 -m day21
for environment in ../venv .venv; do
  python3 -m venv --without-pip $environment
  packages=$(echo $environment/lib/python*/site-packages)
  echo "$PWD/src" >"$packages/day21.pth"
  mkdir "$packages/large"
  truncate -s 300M "$packages/large/data"
  touch "$packages/large/__init__.py"
  holds RIGHT $environment/bin/python -c 'import large, day21; assert large.__file__'
  rm -r $environment
done

project 'inputs beside it'
mkdir ../inputs
mv input.txt ../inputs/21.txt
echo 'day=21; solve ../inputs/$day.txt | tee ../inputs/answers.txt' >run.sh
holds RIGHT sh run.sh
truncate -s 100M ../inputs/large
holds '--project ..' sh run.sh

project links
mkdir day21 ../out
echo 'solve "$(dirname "$0")/../input.txt"' >day21/run.sh
ln -s day21 today
holds RIGHT sh today/run.sh
mkdir -p lib/far/away node_modules/.bin node_modules/tool/bin
echo 'solve input.txt' | tee lib/far/away/run.sh >node_modules/tool/bin/run.sh
ln -s lib/far/away/run.sh near.sh
ln -s ../tool/bin/run.sh node_modules/.bin/tool.sh
echo 'sh near.sh >/dev/null && sh node_modules/.bin/tool.sh' >both.sh
holds RIGHT sh both.sh
cp /bin/true ../out/day21
ln -s ../out/day21 built
holds RIGHT sh -c 'cat /bin/true input.txt >built; solve input.txt'

project 'a daemon that was there before'
printf '#!/bin/sh\nsleep 20 >/dev/null 2>&1 & echo $! >%s\nexec "$@"\n' "$top/daemon" >"$top/bin/with-daemon"
chmod +x "$top/bin/with-daemon"
launcher=(with-daemon)
holds RIGHT solve input.txt
kill "$(cat "$top/daemon")" || failed=$((failed + 1))

echo "isolation: $passed passed, $failed failed"
((failed == 0))
