# offers.zsh FOLDER LINE: what zsh offers at the end of LINE. It completes only in a terminal, so
# this types into one, and notes what is given to compadd.
zmodload zsh/zpty
export folder=$1 found=$PWD/zsh-offers
: >$found
cat >zsh-start <<'END'
fpath=($folder $fpath)
autoload -U compinit && compinit -u -d $PWD/zsh-dump
compadd() {
    local -a matches
    if ((!${@[(I)-[ADO]]})); then
        builtin compadd -O matches "$@"
        (($#matches)) && print -rl -- $matches >>$found
    fi
    builtin compadd "$@"
}
finish() { exit }
zle -N finish && bindkey '^T' finish
unsetopt auto_list
print ready$((1 + 1))
END
zpty shell zsh -fi
zpty -w shell 'source ./zsh-start'
zpty -r shell output '*ready2*'
zpty -w -n shell $2$'\t\C-T'
zpty -r shell >/dev/null
cat $found
