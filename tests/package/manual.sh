# shellcheck shell=bash disable=SC2154
# The man page and each shell's completions, against what --help says.

# Each prints what its shell offers at the end of a line.
bash_offers() (
    # shellcheck disable=SC1091
    source "$usr/share/bash-completion/completions/cubist"
    read -ra COMP_WORDS <<<"$1"
    [[ $1 != *' ' ]] || COMP_WORDS+=("")
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    set +e
    _cubist
    printf '%s\n' "${COMPREPLY[@]}"
)

fish_offers() {
    # shellcheck disable=SC2016
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' \
        "$usr/share/fish/vendor_completions.d/cubist.fish" "$1" | cut -f1
}

zsh_offers() {
    timeout 60 zsh -f package/offers.zsh "$usr/share/zsh/vendor-completions" "$1"
}

offers() {
    for shell in bash fish zsh; do
        # shellcheck disable=SC2086
        expect "$(printf '%s\n' $2 | sort -u)" sorted "${shell}_offers" "$1"
    done
}

sorted() { "$@" | sort -u; }

page=$usr/share/man/man1/cubist.1.gz
expect "" mandoc -T lint -W error "$page"
mandoc -T ascii -O width=200 "$page" | sed 's/.\x08//g' >page.txt

check_command() {
    local help flags subcommands section word
    help=$("$@" --help)
    flags=$(grep -oP '^  -\S+' <<<"$help" | grep -oP -- '--[a-z-]+')
    offers "$* --" "$flags"

    section=$(awk -v name="$*" '/^ ? ? ?[^ ]/ {on = index($0 " ", "   " name " ") == 1} on' page.txt)
    for word in $flags; do
        [[ $word == --@(help|json|version) || $section == *" $word"[\ ,$'\n']* ]] ||
            fail "the man page lacks $* $word"
    done

    subcommands=$(awk '/^$/ {on = 0} on {print $1} /^Subcommands:/ {on = 1}' <<<"$help")
    [[ -z $subcommands ]] || offers "$* " "$subcommands"
    for word in $subcommands; do
        check_command "$@" "$word"
    done
}
check_command cubist

touch {cubes,four-arm-mine}.txt
offers "cubist solve --metric " "htm qtm axial axial-qtm stm"
offers "cubist --json solve R --method o" "optimal"
offers "cubist solve --file cubes" "cubes.txt"
offers "cubist tables build " "two-phase optimal reduction"
offers "cubist robot sc" "scan scramble"
offers "cubist robot scan --rig four" "four-arm four-arm-3x3 four-arm-legacy four-arm-mine.txt"
