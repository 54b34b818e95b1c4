# shellcheck shell=bash disable=SC2154
# Each program, from the packages and from a prefix that was moved after `cmake --install`.

scramble="R U F' D2 L B"
solution="B' L' D2 F U' R'"

index_page() (
    coproc server { exec cubist serve --port 0; }
    trap 'kill $server_PID' EXIT
    read -r -t 60 address <&"${server[0]}"
    curl --silent --show-error --fail --noproxy '*' "$address"
)

for prefix in "$usr" "$PWD/moved prefix"; do
    PATH=$prefix/bin:$PATH
    expect "$solution" cubist solve "$scramble"
    quietly cubist render "$scramble" -o net.png
    expect "$solution" cubist solve "$(cubist scan net.png)"
    expect "$solution" cubist solve net.png
    expect "$(cat "$prefix/share/cubist/web/index.html")" index_page
    expect "*Usage: cubist view*" cubist view --help
    for rig in "$prefix"/share/cubist/rigs/{six-motor,four-arm}.toml; do
        quietly cubist robot solve --rig "$rig" --simulate "$scramble" --time 1ms
    done
done

PATH=$usr/bin:$PATH
quietly cubist render R --solve --resolution 160x120 -o video.mp4
expect "160,120" ffprobe -v error -show_entries stream=width,height -of csv=p=0 video.mp4

# The first package alone.
dpkg-deb --extract packages/cubist_*.deb alone
expect "$solution" alone/usr/bin/cubist solve "$scramble"
for command in scan render view serve robot; do
    refuses 3 "*install the package cubist-$command,*" alone/usr/bin/cubist $command
done
refuses 3 "*install the package cubist-scan,*" alone/usr/bin/cubist solve net.png
dpkg-deb --extract packages/cubist-serve_*.deb alone
rm -r alone/usr/share/cubist/web
refuses 3 "*/alone/usr/share/cubist/web: the package cubist-serve*" alone/usr/bin/cubist serve
