#!/bin/sh
# Installs a release's tilemax on Linux or macOS, in $TILEMAX_BIN or ~/.local/bin.
set -eu

# The release workflow fills this in.
release='@RELEASE@'
folder=${TILEMAX_BIN:-$HOME/.local/bin}

case "$(uname -sm)" in
  "Linux x86_64") target=x86_64-unknown-linux-gnu ;;
  "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
  "Darwin arm64") target=aarch64-apple-darwin ;;
  "Darwin x86_64") target=x86_64-apple-darwin ;;
  *) echo "There is no binary for $(uname -sm): build tilemax with cargo." >&2 && exit 1 ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
curl -fsSL "$release/tilemax-$target.tar.gz" -o "$scratch/archive"
tar -xzf "$scratch/archive" -C "$scratch"
# One that cannot run here must not replace one that can.
version=$("$scratch/tilemax" --version)
mkdir -p "$folder"
mv -f "$scratch/tilemax" "$folder/tilemax"

echo "Installed $version in $folder."
case ":$PATH:" in
  *":$folder:"*) ;;
  *) echo "Add that folder to your PATH." ;;
esac
