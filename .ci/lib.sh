# What suites share. Source it from the project's root.

cache=${TENON_CI_CACHE:-$HOME/.cache/tenon-ci}

# conda_install FOLDER PROGRAM PACKAGE: installs a package of conda-forge in $cache/FOLDER, unless PROGRAM is there.
conda_install() {
  [[ -x $cache/$1/bin/$2 ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "$2 is not in $cache/$1, and installing it needs micromamba on the PATH." >&2
    return 1
  fi
  micromamba create --quiet --yes --prefix "$cache/$1" --override-channels --channel conda-forge "$3"
}
