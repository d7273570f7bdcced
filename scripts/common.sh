# shellcheck shell=bash
# Shared by the scripts. All that it says goes to standard error, and it never reads standard input.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
wanted_packages=()

say() { printf '%s\n' "$*" >&2; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || {
    say "$log"
    return 1
  }
}

# Installs those of the Debian packages that are missing. Without apt, a failed build names them.
need() {
  wanted_packages+=("$@")
  command -v apt-get >/dev/null || return 0

  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing with apt-get: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  # One broken repository fails the update, and the packages may still be there to install.
  quietly "${as_root[@]}" apt-get update || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}" || {
    say "Could not install them. As root, run: apt-get install ${missing[*]}"
    exit 2
  }
}

# need_conda PREFIX PACKAGE... installs from conda-forge, unless PREFIX is there already.
need_conda() {
  [[ ! -d $1 ]] || return 0
  if ! command -v micromamba >/dev/null; then
    say "This needs micromamba, which Debian does not package; install it first."
    return 1
  fi
  quietly micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}"
}

need_program_packages() { need g++ make cmake pkg-config libcli11-dev libfmt-dev libgmp-dev libuv1-dev; }

need_test_packages() {
  need_program_packages
  need catch2 nlohmann-json3-dev
}

# build FOLDER TARGET [NAME=VALUE...] configures if a setting is new, and builds what has changed.
build() {
  local folder=$root/$1 target=$2 setting configured=yes
  shift 2
  [[ -f $folder/cmake_install.cmake ]] || configured=
  for setting in "$@"; do
    [[ $configured && $(sed -n "s/^${setting%%=*}:[A-Z]*=//p" "$folder/CMakeCache.txt") == *"${setting#*=}" ]] ||
      configured=
  done

  if [[ ! $configured ]]; then
    say "Building in $folder"
    quietly cmake -S "$root" -B "$folder" "${@/#/-D}" || {
      say "This needs a C++20 compiler, and these packages by their Debian names: ${wanted_packages[*]}"
      exit 2
    }
  fi
  quietly cmake --build "$folder" --target "$target" --parallel "$(nproc)" || exit 2
}

# build_sanitized FOLDER SANITIZERS [NAME=VALUE...]
build_sanitized() {
  need_test_packages
  need clang libclang-rt-dev
  build "$1" all CMAKE_CXX_COMPILER=clang++ CMAKE_BUILD_TYPE=None KEYPAD_STATIC=OFF KEYPAD_WERROR=ON \
    "CMAKE_CXX_FLAGS=-O1 -g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all -fsanitize=$2" "${@:3}"
}

run_tests() { ctest --test-dir "$root/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"; }
