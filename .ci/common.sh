# shellcheck shell=bash
# What the steps share. Each one sources this file, and so can be run alone, from any folder.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

# Tools stay outside the checkout, so that a second run finds them.
cache=${HANOI_CI_CACHE:-$HOME/.cache/hanoi-ci}
mkdir -p "$cache"

# For a build that only has to start. It shares its dependencies with the tests.
export UNOPTIMISED=profile.dev.package.hanoi-tutor.opt-level=0

# debian PACKAGE...: installs the packages, unless all are there.
debian() {
    local package
    for package; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            apt-get update -qq
            DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
            return
        fi
    done
}

# once FOLDER COMMAND...: has the command fill the folder, unless the same command has already finished doing so.
once() {
    local folder=$1
    shift
    if [ "$(cat "$folder/.made-by" 2>/dev/null)" != "$*" ]; then
        rm -rf "$folder"
        "$@" >&2
        echo "$*" >"$folder/.made-by"
    fi
}

# conda_forge FOLDER PACKAGE...
conda_forge() {
    once "$1" micromamba create --quiet -y -c conda-forge -p "$@"
}

# Puts the packages of .ci/requirements.txt on the path.
use_python_tools() {
    local packages
    mapfile -t packages <.ci/requirements.txt
    once "$cache/python" make_python_tools "${packages[@]}"
    export PATH=$cache/python/bin:$PATH
}

make_python_tools() {
    python3 -m venv "$cache/python"
    "$cache/python/bin/pip" install --quiet "$@"
}

# Installs the packages of web/package-lock.json, unless they are there.
use_node_packages() {
    once "$root/web/node_modules" install_node_packages "$(cksum <web/package-lock.json)"
}

install_node_packages() {
    npm ci --silent --ignore-scripts --prefix "$root/web"
}

# A JDK and a C++ compiler, for the programs that --run is tested on.
use_compilers() {
    command -v javac >/dev/null || debian default-jdk-headless
    command -v g++ >/dev/null || debian g++
}

# Sets $scratch to a folder that lasts as long as the step.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}
