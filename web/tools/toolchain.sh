# shellcheck shell=bash disable=SC2154
# Finds or installs what the page is built with. Source .ci/common.sh first.

WEBASSEMBLY=wasm32-unknown-unknown
# conda-forge has that target for 1.96.0, but not for the oldest Rust that builds the project.
CONDA_RUST=1.96.0

fail() {
    echo "$*" >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# from_conda_forge NAME PACKAGE...: puts the packages on the path.
from_conda_forge() {
    local folder=$cache/$1
    shift
    conda_forge "$folder" "$@"
    export PATH=$folder/bin:$PATH
}

host_triple() {
    local processor
    processor=$(uname -m | sed s/arm64/aarch64/)
    case $(uname -s) in
        Darwin) echo "$processor-apple-darwin" ;;
        *) echo "$processor-unknown-linux-gnu" ;;
    esac
}

# The Rust on the path if it has the target or rustup can add it, and otherwise conda-forge's.
use_webassembly_rust() {
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target/web}
    if has rustc && [ -d "$(rustc --print target-libdir --target $WEBASSEMBLY)" ]; then
        return
    fi
    if [ ! -d "$cache/webassembly-rust" ] && has rustup && rustup target add $WEBASSEMBLY; then
        return
    fi
    has micromamba || fail "Rust's $WEBASSEMBLY target is missing: install rustup or micromamba, and try again"
    from_conda_forge webassembly-rust --no-deps "rust=$CONDA_RUST" \
        "rust-std-$(host_triple)=$CONDA_RUST" "rust-std-$WEBASSEMBLY=$CONDA_RUST"
    # Rust links its build scripts with a C compiler.
    has cc || from_conda_forge c-compiler gcc
}

use_node() {
    if has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
        return
    fi
    has micromamba || fail "Node 20 or later is missing: install it, or micromamba, and try again"
    from_conda_forge node nodejs=22
}
