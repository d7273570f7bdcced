# shellcheck shell=bash
# Builds the project for another platform, with libraries from Debian and conda-forge.

: "${root:?}" "${cores:?}" # from scripts/common.sh
sources=$root/build-sources

# private_apt ARCHITECTURE ARGUMENT... is apt-get with lists of its own, which include sources.
private_apt() {
  local state=$sources/apt-$1
  local options=(-o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Architecture=$1"
    -o "APT::Architectures=$1" -o APT::Sandbox::User="$(id -un)")
  if [[ ! -f $state/updated ]]; then
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
      'Identifier: Packages' | sort -u | sed 's/.*/deb &\ndeb-src &/' >"$state/sources.list"
    quietly apt-get "${options[@]}" update
    touch "$state/updated"
  fi
  quietly apt-get "${options[@]}" "${@:2}"
}

# Unpacks a source package as $sources/NAME.
unpack_source() (
  [[ ! -d $sources/$1 ]] || exit 0
  need dpkg-dev
  mkdir -p "$sources/download-$1"
  cd "$sources/download-$1" || exit
  private_apt "$(dpkg --print-architecture)" source "$1"
  mv "$1"-*/ "$sources/$1"
)

# The functions below work for the platform that was named last.
# platform FOLDER CMAKE_SYSTEM TRIPLE C_COMPILER CXX_COMPILER ARCHIVER
platform() {
  folder=$1 triple=${3/-conda/} prefix=$root/$1/libraries
  compiler=$4 archiver=$6
  toolchain=("CMAKE_SYSTEM_NAME=$2" "CMAKE_SYSTEM_PROCESSOR=${3%%-*}" "CMAKE_C_COMPILER=$4"
    "CMAKE_CXX_COMPILER=$5" "CMAKE_AR=$(command -v "$6")"
    "CMAKE_RANLIB=$(command -v "${6%ar}ranlib")")
  mkdir -p "$prefix"
}

# gcc_platform FOLDER CMAKE_SYSTEM TRIPLE CONDA_PLATFORM. Debian's cross compilers are too old.
gcc_platform() {
  need_conda "$sources/gcc-$4" "gxx_impl_$4>=15"
  tools=$sources/gcc-$4/bin/$3
  platform "$1" "$2" "$3" "$tools-gcc" "$tools-g++" "$tools-ar"
}

# zig_platform FOLDER CMAKE_SYSTEM TRIPLE ZIG_TARGET. Zig brings Clang, libc++ and Apple's headers.
zig_platform() {
  local zig=$sources/zig/bin/zig bin=$root/$1/zig tool
  need_conda "$sources/zig" zig
  mkdir -p "$bin"
  # Unless told otherwise, Zig adds sanitizer calls to unoptimised code.
  for tool in {cc,c++}" -target $4 -fno-sanitize=undefined" ar ranlib; do
    printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$zig" "$tool" >"$bin/${tool%% *}"
  done
  chmod +x "$bin"/*
  platform "$1" "$2" "$3" "$bin/cc" "$bin/c++" "$bin/ar"
  toolchain+=(CMAKE_LINK_DEPENDS_USE_LINKER=OFF) # its linker writes no list of them
}

# describe_gmp FOLDER [LINK_OPTION] tells pkg-config of the GMP in FOLDER/include and FOLDER/lib.
describe_gmp() {
  mkdir -p "$prefix/lib/pkgconfig"
  printf '%s\n' "libdir=$1/lib" 'Name: gmpxx' 'Description: GMP' 'Version: 6' "Cflags: -I$1/include" \
    "Libs: -L$1/lib -lgmp $2" >"$prefix/lib/pkgconfig/gmpxx.pc"
}

fetch_windows_gmp() {
  need_conda "$prefix/gmp" --platform win-64 --no-deps m2w64-gmp
  # It was built for the older C runtime, whose standard error it asks for only on its way to abort.
  describe_gmp "$prefix/gmp/Library/mingw-w64" -Wl,--defsym=__imp___iob_func=__imp_abort
}

# For a program that is linked and never run: this machine's headers, and empty functions.
make_hollow_gmp() {
  local gmp=$prefix/gmp native
  native=$(pkg-config --variable=libdir gmp)
  mkdir -p "$gmp/include" "$gmp/lib"
  dpkg-query --listfiles libgmp-dev | grep '\.h$' | xargs cp --target-directory "$gmp/include"
  nm --dynamic --defined-only "$native/libgmp.so" | awk '/ __gmp/ { print "void " $3 "(void) {}" }' |
    "$compiler" -x c -c - -o "$gmp/gmp.o"
  "$archiver" rcs "$gmp/lib/libgmp.a" "$gmp/gmp.o"
  describe_gmp "$gmp"
}

make_libuv() {
  [[ ! -f $prefix/lib/pkgconfig/libuv.pc ]] || return 0
  unpack_source libuv1
  quietly cmake -S "$sources/libuv1" -B "$prefix/build-libuv" "${toolchain[@]/#/-D}" \
    -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.10
  quietly cmake --build "$prefix/build-libuv" --target uv_a --parallel "$cores"
  mkdir -p "$prefix/lib/pkgconfig"
  cp -r "$sources/libuv1/include" "$prefix"
  cp "$prefix/build-libuv/libuv_a.a" "$prefix/lib/libuv.a"
  sed "s|^prefix=.*|prefix=$prefix|; s|^libdir=.*|libdir=$prefix/lib|; s|-luv_a|-luv|
       s|^includedir=.*|includedir=$prefix/include|" \
    "$prefix/build-libuv/libuv-static.pc" >"$prefix/lib/pkgconfig/libuv.pc"
}

# Unpacks Debian's builds of libraries for another architecture.
unpack_libraries() (
  [[ ! -d $prefix/usr/lib/$triple ]] || exit 0
  cd "$prefix" || exit
  private_apt "$1" download "${@:2}"
  for package in ./*.deb; do dpkg-deb --extract "$package" .; done
  cp -r "usr/include/$triple/." usr/include
  find . -xtype l -delete # links to the shared libraries, which are in other packages
  sed -i "s|=/usr|=$prefix/usr|" "usr/lib/$triple"/pkgconfig/*.pc
)

# cross_build TARGET [NAME=VALUE...]
cross_build() {
  need_test_packages
  # The header-only libraries are copied, since /usr/include holds this machine's C library too.
  [[ -d $prefix/usr/include/CLI ]] ||
    dpkg-query --listfiles libcli11-dev catch2 nlohmann-json3-dev |
    grep -E '^/usr/(include|lib|share/cmake)/' | tar -c --no-recursion -P -T - | tar -x -C "$prefix" 2>/dev/null
  local package folders=()
  for package in CLI11 Catch2 nlohmann_json; do
    folders+=("${package}_DIR=$(find "$prefix/usr" -path "*/cmake/$package")")
  done
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/usr/lib/$triple/pkgconfig \
    build "$folder" "$1" "${toolchain[@]}" "${folders[@]}" KEYPAD_WERROR=ON \
    KEYPAD_WHOLE_TARGETS=ON "${@:2}"
}
