# Runs in the sandbox, as the contestant, so that no link can lead anywhere the contestant could not go.
# Arguments: a verb, a path, and the most bytes to read.
file=./$2
if [ "$1" = list ]; then
  find . \( -path ./node_modules -o -path ./.git \) -prune -o \( -type f -o -type l \) -printf '%y %s %P\0' 2>/dev/null
  exit 0
fi
if [ "$1" != write ] && [ ! -e "$file" ] && [ ! -L "$file" ]; then exit 44; fi
if [ "$1" = delete ]; then exec rm -- "$file"; fi
# Opening a pipe would wait for ever.
if [ -e "$file" ] && [ ! -f "$file" ]; then
  echo "It is not a file."
  exit 1
fi
set -o pipefail
case $1 in
  read) head -c "$3" -- "$file" | base64 -w0 ;;
  write) mkdir -p -- "${file%/*}" && cat >"$file" ;;
esac
