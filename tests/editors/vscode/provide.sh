#!/bin/sh
# Installs those of node, code-server and chromium that are named and missing.
# Usage: provide.sh FOLDER PROGRAM...
set -eu

tools=$1
shift

fail() {
    echo "$*" >&2
    exit 1
}

from_conda_forge() {
    command -v micromamba >/dev/null || fail "$3 is missing, and so is micromamba, which would install it. Install micromamba and try again."
    echo "Installing $2 from conda-forge"
    rm -rf "${tools:?}/$1"
    micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "$2"
}

provide_node() {
    PATH="$tools/node/bin:$PATH"
    command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' && return
    from_conda_forge node nodejs=22 "Node 20 or later, with npm,"
}

provide_code_server() {
    version=4.114.0
    ls "$tools/code-server/conda-meta/code-server-$version"-*.json >/dev/null 2>&1 && return
    from_conda_forge code-server "code-server=$version" code-server
}

provide_chromium() {
    command -v "${CHROMIUM:-chromium}" >/dev/null && return
    [ -z "${CHROMIUM:-}" ] || fail "CHROMIUM is $CHROMIUM, but there is no such program."
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        fail "Chromium is missing. Install it (on Debian: apt-get install chromium fonts-dejavu-core), or set CHROMIUM to its path."
    fi
    echo "Installing chromium with apt-get"
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends \
        chromium fonts-dejavu-core >/dev/null
}

for program in "$@"; do
    case $program in
        node) provide_node ;;
        code-server) provide_code_server ;;
        chromium) provide_chromium ;;
        *) fail "provide.sh cannot install $program." ;;
    esac
done
