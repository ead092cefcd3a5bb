#!/bin/sh
# Installs the programs that the tests drive, or names them where there is no apt.
# With the argument "long", also the browsers of the long tests.
set -eu

missing=""

have() {
    command -v "$1" >/dev/null
}

# Notes the package $1 as missing, unless one of the programs after it is there.
need() {
    package=$1
    shift
    for program; do
        have "$program" && return
    done
    missing="$missing $package"
}

need git git
need redis-server redis-server
need chromium "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome
if [ "${1:-}" = long ]; then
    need firefox-esr firefox-esr firefox
    need webkit2gtk-driver WebKitWebDriver
    need xvfb xvfb-run
    need xauth xauth
fi
if [ -z "$missing" ] && have caddy; then
    exit 0
fi

if ! have apt-get; then
    need caddy caddy
    echo "The tests need these on PATH:$missing. Install them with your package manager." >&2
    exit 1
fi

[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
$as_root apt-get update -qq
if [ -n "$missing" ]; then
    # The same browser without its windows and toolbars, which takes a fifth less CPU.
    if apt-cache show chromium-headless-shell >/dev/null 2>&1; then
        missing=$(echo "$missing" | sed 's/chromium/&-headless-shell/')
    fi
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=600 $missing
fi

# Only unpacked, because installing it would start a web server on port 80.
if ! have caddy; then
    scratch=$(mktemp -d)
    (cd "$scratch" && apt-get download -qq caddy && dpkg-deb --extract caddy_*.deb .)
    cp "$scratch/usr/bin/caddy" .venv/bin/
    rm -r "$scratch"
fi
