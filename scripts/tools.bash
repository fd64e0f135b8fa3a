# Sourced by the other scripts: finds a tool that is installed, or gets it from conda-forge.
# What is fetched goes to PLIMSOLL_TOOLS (default: target/tools), and is used again from there.

tools=${PLIMSOLL_TOOLS:-$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target/tools}

# fetch NAME PACKAGE...: fails if there is no micromamba, or it cannot get them.
fetch() {
  local prefix=$tools/$1
  shift
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "$*" ]] && return
  command -v micromamba >/dev/null || return 1
  echo "Getting $* from conda-forge" >&2
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 &&
    echo "$*" >"$prefix/.packages"
}

# provide NAME PROGRAM=PACKAGE...: puts the programs on PATH.
provide() {
  local name=$1 pair missing=()
  shift
  for pair; do command -v "${pair%%=*}" >/dev/null || missing+=("${pair#*=}"); done
  ((${#missing[@]})) || return 0
  fetch "$name" "${missing[@]}" && export PATH=$PATH:$tools/$name/bin
}

# Sets HELM3 to the program of Helm 3. The `helm` on PATH is Helm 4.
provide_helm3() {
  [[ -x ${HELM3:-} ]] && return
  fetch helm3 kubernetes-helm=3.19 && export HELM3=$tools/helm3/bin/helm
}

# Sets OLDEST_APISERVER to the folder of the oldest kube-apiserver that the schema rules describe.
provide_oldest_apiserver() {
  [[ -x ${OLDEST_APISERVER:-}/kube-apiserver ]] && return
  fetch oldest-apiserver kubernetes-server=1.29 && export OLDEST_APISERVER=$tools/oldest-apiserver/bin
}

# Sets OLD_GLIBC_CC to a C compiler that links against glibc 2.17, the oldest that Rust runs on.
provide_old_glibc() {
  local machine platform
  machine=$(uname -m)
  platform=linux-${machine/x86_64/64}
  fetch old-glibc "gcc_impl_$platform" "sysroot_$platform=2.17" &&
    OLD_GLIBC_CC=$tools/old-glibc/bin/$machine-conda-linux-gnu-gcc
}

# Puts jco and componentize-py on PATH. Their makers publish them for npm and pip.
provide_componentizers() {
  command -v jco >/dev/null && command -v componentize-py >/dev/null && return
  provide runtimes npm=nodejs python3=python || return
  local prefix=$tools/componentizers
  [[ -x $prefix/bin/componentize-py ]] ||
    { python3 -m venv "$prefix" && "$prefix/bin/pip" install --quiet componentize-py==0.25.1; } >&2 || return
  [[ -x $prefix/node_modules/.bin/jco ]] ||
    npm install --silent --prefix "$prefix" @bytecodealliance/jco@1.42.0 >&2 || return
  export PATH=$PATH:$prefix/bin:$prefix/node_modules/.bin
}

# Sets WASM_PATH to a PATH whose Rust can build policies. The host keeps its own compiler.
provide_wasm_rust() {
  export WASM_PATH=$PATH
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  fetch rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 && WASM_PATH=$tools/rust/bin:$PATH
}
