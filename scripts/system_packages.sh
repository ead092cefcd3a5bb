#!/bin/sh
# Installs the programs that the tests drive, or names them where there is no apt.
set -eu

missing=""
for program in redis-server chromium git; do
    command -v "$program" >/dev/null || missing="$missing $program"
done
if [ -z "$missing" ] && command -v caddy >/dev/null; then
    exit 0
fi

if ! command -v apt-get >/dev/null; then
    command -v caddy >/dev/null || missing="$missing caddy"
    echo "The tests need these on PATH:$missing. Install them with your package manager." >&2
    exit 1
fi

[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
$as_root apt-get update -qq
if [ -n "$missing" ]; then
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi

# Only unpacked, because installing it would start a web server on port 80.
if ! command -v caddy >/dev/null; then
    scratch=$(mktemp -d)
    (cd "$scratch" && apt-get download -qq caddy && dpkg-deb --extract caddy_*.deb .)
    cp "$scratch/usr/bin/caddy" .venv/bin/
    rm -r "$scratch"
fi
