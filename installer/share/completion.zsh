#compdef unknotctl
local help=$(LC_ALL=C unknotctl --help)
if [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$(grep -oE -- '--[a-z-]+' <<< $help)"}
elif (( CURRENT == 2 )); then
    compadd -- ${(f)"$(sed -nE 's/^  ([a-z]+) .*/\1/p' <<< $help)"}
elif (( CURRENT == 3 )) && [[ $words[2] == (plan|context) ]]; then
    compadd -- ${(f)"$(sed -nE "s/^  $words[2] ([a-z-]+).*/\1/p" <<< $help)"}
else
    _files
fi
