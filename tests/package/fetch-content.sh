# shellcheck shell=bash disable=SC2154
# A project that fetches Cubist from a git URL.

fetching=(cmake -S package/consumer -B fetched -G Ninja -DCUBIST_URL="file://$PWD/cubist.git"
    -DEXAMPLES="$usr/share/doc/cubist/examples")

# With nothing to be found but fmt, xxHash and UTF8-CPP.
hidden=(-DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,CLI11,nlohmann_json,tomlplusplus,GTest}"=ON"
    -DCMAKE_IGNORE_PATH=/usr/include -DCUBIST_XXHASH_DIR=/usr/include
    -DCUBIST_UTFCPP_DIR=/usr/include/utf8cpp)
expect "*Leaving out cubist::render*Leaving out cubist::media*" \
    "${fetching[@]}" --no-warn-unused-cli "${hidden[@]}"
quietly cmake --build fetched --parallel "$JOBS"
built() { find fetched -name 'libcubist_*.a' -printf '%f\n' | sort | xargs; }
expect "libcubist_cube.a libcubist_os.a libcubist_request.a libcubist_solve.a libcubist_tables.a" built
try_solving_examples fetched

quietly "${fetching[@]}" -DPICTURES=ON -U 'CMAKE_DISABLE_*' -U CMAKE_IGNORE_PATH
quietly cmake --build fetched --parallel "$JOBS"
try_scanning_example fetched

# Nothing of Cubist's is added to what that project installs.
quietly cmake --install fetched --prefix "$PWD/theirs"
[[ ! -e theirs ]] || fail "the project installs Cubist's files"
