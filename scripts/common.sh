# shellcheck shell=bash
# Shared by the scripts. All that it says goes to standard error, and it never reads standard input.
# It keeps to bash 3.2 and BSD tools, which macOS has; there, `set -u` fails on an empty array.
set +u

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

say() { printf '%s\n' "$*" >&2; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || {
    say "$log"
    return 1
  }
}

has() { command -v "$1" >/dev/null; }

if [[ $MSYSTEM ]] && has pacman; then
  manager=pacman
elif [[ $(uname) != Darwin ]] && has apt-get; then
  manager=apt-get
elif has brew; then
  manager=brew
else
  manager=
fi

# What the package manager calls a Debian package; nothing if the system has it anyway.
package_name() {
  local name
  case $manager:$1 in
    apt-get:g++ | apt-get:cmake) has "$1" || echo "$1"; return ;; # a newer one may be on PATH
    apt-get:* | :*) echo "$1" && return ;;
    brew:g++ | brew:make) return ;;
    pacman:g++) name=gcc ;;
    pacman:make) name=ninja ;;
    pacman:catch2) name=catch ;;
    *:pkg-config) name=pkgconf ;;
    *:libuv1-dev) name=libuv ;;
    *:nlohmann-json3-dev) name=nlohmann-json ;;
    *) name=${1#lib} && name=${name%-dev} ;;
  esac
  [[ $manager == brew ]] || name=${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}-$name
  echo "$name"
}

is_installed() {
  case $manager in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed* ]] ;;
    brew) brew list --versions "$1" ;;
    pacman) pacman -Q "$1" ;;
  esac >/dev/null 2>&1 </dev/null
}

install_packages() {
  local as_root=()
  case $manager in
    apt-get)
      ((EUID == 0)) || as_root=(sudo)
      # One broken repository fails the update, and the packages may still be there to install.
      quietly "${as_root[@]}" apt-get update || true
      quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "$@"
      ;;
    brew) quietly brew install "$@" ;;
    pacman) quietly pacman -S --needed --noconfirm "$@" ;;
  esac
}

# Installs those of the packages that are missing. With no package manager, a failed build names them.
need() {
  local package missing=()
  for package in "$@"; do
    package=$(package_name "$package")
    [[ ! $package ]] || is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing with $manager: ${missing[*]}"
  install_packages "${missing[@]}" || {
    say "Could not install them with $manager, which may need root: ${missing[*]}"
    exit 2
  }
}

# need_conda PREFIX PACKAGE... installs from conda-forge, unless PREFIX is there already.
need_conda() {
  [[ ! -d $1 ]] || return 0
  if ! has micromamba; then
    say "This needs micromamba, which Debian does not package; install it first."
    return 1
  fi
  quietly micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}"
}

need_program_packages() {
  need g++ make cmake pkg-config libcli11-dev libgmp-dev libuv1-dev
}

need_test_packages() {
  need_program_packages
  need catch2 nlohmann-json3-dev
}

# build FOLDER TARGET [NAME=VALUE...] configures if a setting is new, and builds what has changed.
build() {
  local folder=$root/$1 target=$2 setting options=() configured=yes
  shift 2
  [[ -f $folder/cmake_install.cmake ]] || configured=
  for setting in "$@"; do
    options+=("-D$setting")
    [[ $configured && $(sed -n "s/^${setting%%=*}:[A-Z]*=//p" "$folder/CMakeCache.txt") == *"${setting#*=}" ]] ||
      configured=
  done

  if [[ $configured ]]; then
    quietly cmake --build "$folder" --target "$target" --parallel "$cores" || exit 2
    return
  fi
  say "Building in $folder"
  quietly cmake -S "$root" -B "$folder" "${options[@]}" || {
    say "This needs GCC 16, CMake 4.4 and the libraries that docs/install.md lists."
    exit 2
  }
  cmake --build "$folder" --target "$target" --parallel "$cores" >&2 </dev/null || exit 2
}

# Clang would take the system's C++ library, which may be older than that of the GCC on PATH.
gcc_library_option() { echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"; }

# build_sanitized FOLDER TARGET SANITIZERS [NAME=VALUE...]
build_sanitized() {
  need_test_packages
  need clang-22 libclang-rt-22-dev
  build "$1" "$2" CMAKE_CXX_COMPILER=clang++-22 CMAKE_BUILD_TYPE=None KEYPAD_STATIC=OFF KEYPAD_WERROR=ON \
    "CMAKE_CXX_FLAGS=$(gcc_library_option) -O2 -g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all -fsanitize=$3" \
    "${@:4}"
}

# One build serves the sanitized tests and the fuzzers.
build_with_address_checks() {
  build_sanitized build-asan "$1" \
    "address,undefined,fuzzer-no-link -fsanitize-coverage-ignorelist=$root/tests/fuzz/unguided.txt" \
    KEYPAD_TESTS=ON KEYPAD_FUZZ=ON
}

run_tests() {
  ctest --test-dir "$root/$1" --parallel "$cores" --output-on-failure --no-tests=error \
    --timeout 600 "${@:2}"
}
