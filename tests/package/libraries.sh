# shellcheck shell=bash disable=SC2154
# The installed headers and libraries, through find_package and pkg-config.

docs=$usr/share/doc/cubist/docs
examples=$usr/share/doc/cubist/examples
strict=(-Wall -Wextra -Wpedantic -Werror)

# The manual shows the real examples, and names exactly the installed headers.
first_block() {
    awk -v start='```'"$1" 'on && $0 == "```" {exit} on; $0 == start {on = 1}' "$docs/library.md"
}
diff <(first_block cpp) "$examples/solve.cpp" || fail "docs/library.md does not show solve.cpp"
diff <(first_block c) "$examples/solve.c" || fail "docs/library.md does not show solve.c"
headers=$(cd "$usr/include" && find cubist -type f | sort)
documented=$(awk -F'|' '$2 ~ /cubist::/ {
    gsub(/[`, ]|cubist::/, "", $2)
    for (n = split($3, names, /[`, ]+/); n > 0; --n) if (names[n]) print "cubist/" $2 "/" names[n]
}' "$docs/library.md" | grep 'hpp$' | sort)
diff <(echo "$documented") <(echo "$headers") || fail "docs/library.md lists other headers"

for header in $headers; do
    echo "#include <$header>" >"alone-${header//\//-}.cpp"
done
printf '%s\n' alone-*.cpp |
    xargs -P "$JOBS" -n 1 c++ -std=c++20 "${strict[@]}" -fsyntax-only -I "$usr/include" ||
    fail "a header does not compile alone"
cc -std=c99 "${strict[@]}" -fsyntax-only -x c "$usr/include/cubist.h"

exported() {
    nm --dynamic --defined-only "$usr/lib/libcubist.so.1" | awk '$2 != "A" {print $3}' | sort
}
expect "$(printf 'cubist_%s@@CUBIST_1\n' cancel_{free,new,request} check context_{free,new} \
    result_free run scramble solve version | sort)" exported
expect "*soname: \[libcubist.so.1\]*" readelf --dynamic "$usr/lib/libcubist.so"

finding=(cmake -S package/consumer -B found -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved prefix"
    -DEXAMPLES="$examples" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)
quietly "${finding[@]}"
quietly cmake --build found --parallel "$JOBS"
try_solving_examples found
expect "F U2 R' (3, optimal)" found/method "R U2 F'" 3
refuses 1 "*cubist::media needs pkg-config*" "${finding[@]}" -DPICTURES=ON
quietly "${finding[@]}" -DPICTURES=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=OFF
quietly cmake --build found --parallel "$JOBS"
try_scanning_example found

export PKG_CONFIG_PATH=$usr/lib/pkgconfig LD_LIBRARY_PATH=$usr/lib
mkdir plain
# shellcheck disable=SC2046
{
    cc -std=c99 "${strict[@]}" "$examples/solve.c" -o plain/solve_c $(pkg-config --cflags --libs cubist)
    c++ -std=c++20 "$examples/solve.cpp" -o plain/solve $(pkg-config --cflags --libs cubist-cpp)
    c++ -std=c++20 "$examples/scan.cpp" -o plain/scan $(pkg-config --cflags --libs cubist-media)
}
try_solving_examples plain
try_scanning_example plain
