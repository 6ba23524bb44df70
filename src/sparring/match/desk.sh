#!/bin/bash
exec 3<>/dev/tcp/127.0.0.1/@PORT@ || exit 3
printf '%s\0' @NAME@ "$#" "$@" >&3
read -r status <&3 || exit 3
cat <&3
exit "$status"
