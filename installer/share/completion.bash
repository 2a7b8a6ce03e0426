# The words come from --help, so they are those of the installed version.
_unknotctl() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    if [[ $current == -* ]]; then
        words=$(LC_ALL=C unknotctl --help | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        words=$(LC_ALL=C unknotctl --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
    elif ((COMP_CWORD == 2)); then
        words=$(LC_ALL=C unknotctl --help | awk -v first="${COMP_WORDS[1]}" '/^  [a-z]+ [a-z]/ && $1 == first { print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}
complete -o default -F _unknotctl unknotctl
