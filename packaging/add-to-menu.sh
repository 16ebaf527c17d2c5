#!/bin/sh
# Adds the app in this folder to the desktop's menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/listbuilder.desktop"
  printf 'Exec="%s/Listbuilder" %%F\nIcon=%s/listbuilder.png\n' "$here" "$here"
} >"$menu/listbuilder.desktop"
echo "Listbuilder is in your menu."
