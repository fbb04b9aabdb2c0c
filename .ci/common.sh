# shellcheck shell=bash
# Sourced by every stage, in the root of the checkout.
set -euo pipefail

# Paths are hashed relative to the checkout, so that a clone elsewhere reuses its objects.
export CCACHE_BASEDIR=$PWD CMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache CMAKE_GENERATOR=Ninja
export CMAKE_FLAGS=-DBOKGI_WERROR=ON JOBS=${JOBS:-$(nproc)}
export CMAKE_BUILD_PARALLEL_LEVEL=$JOBS CTEST_PARALLEL_LEVEL=$JOBS CTEST_OUTPUT_ON_FAILURE=1

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

skip() {
  echo "$*"
  exit 77
}

# configure FOLDER COMPILER_FLAGS [CMAKE_OPTION...]: a further build, with no flags from a build type.
configure() {
  cmake -S . -B "$1" --log-level=WARNING "$CMAKE_FLAGS" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$2" "${@:3}"
}

# problems_of BOKGI, and shapes_of BOKGI PROBLEM: further lines of an entry are indented.
problems_of() { "$1" list | grep -o '^[^ ]\+'; }
shapes_of() { "$1" gen "$2" --shapes | grep -o '^[^ ]\+'; }

# expect_same_inputs COMMAND...: another build of bokgi generates the same bytes as build/bokgi.
expect_same_inputs() {
  local problems problem shapes shape seed
  make
  problems=$(problems_of build/bokgi)
  for problem in $problems; do
    shapes=$(shapes_of build/bokgi "$problem")
    for shape in $shapes; do
      for seed in 1 2 4294967297; do
        build/bokgi gen "$problem" --shape "$shape" --seed "$seed" > "$scratch/expected"
        "$@" gen "$problem" --shape "$shape" --seed "$seed" | cmp - "$scratch/expected" ||
          fail "gen $problem --shape $shape --seed $seed differs under $*"
      done
    done
  done
}
