# shellcheck shell=bash disable=SC2154
# The packaged programs on the plainest x86-64, which lacks AVX2, BMI, SSE4 and POPCNT.

if [[ $(uname -m) != x86_64 ]]; then
    echo "old-processor: nothing to try on $(uname -m)"
    return
fi

old() { qemu-x86_64 -cpu qemu64 "$@"; }

# The emulator does refuse such instructions.
cc -x c -o avx2 - <<<'int main(void) { __asm__("vpaddb %ymm0, %ymm0, %ymm0"); }'
ulimit -c 0
refuses 132 "*" old ./avx2

# It builds these tables itself.
cube=$(cubist scramble --seed 1)
for size in 3 2; do
    CUBIST_CACHE=$PWD/old-cache expect "$(cubist solve --size $size "$cube")" \
        old "$usr/bin/cubist" solve --size $size "$cube"
done

quietly cubist tables build optimal --memory 64M
expect '*"length":14,"optimal":true*' \
    old "$usr/bin/cubist" solve --json --method optimal "F' R2 L D' L U F2 B U2 D B U' F' R'"

# Called by name, since what `cubist` starts would run outside the emulator.
quietly old "$usr/libexec/cubist/cubist-render" "$cube" -o old.png
expect "$(cubist scan old.png)" old "$usr/libexec/cubist/cubist-scan" old.png
