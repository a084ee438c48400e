# shellcheck shell=bash
# Helpers that install what the build and the tests need.

OLDEST_NODE=20

have() { command -v "$1" >/dev/null 2>&1; }

# Fails where there is no apt, or where apt lacks one of the packages.
apt_install() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq) package
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  echo "Installing with apt: $*" >&2
  # A source that fails to update need not be the one with these packages.
  [ -n "${apt_is_updated:-}" ] || "${apt[@]}" update || true
  apt_is_updated=yes
  # Asked for a package that it lacks, apt may pick a stand-in: Ubuntu's browsers would be snaps.
  for package; do
    [[ $(apt-cache show "$package" 2>/dev/null) == *"Package: $package"* ]] || return 1
  done
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

need_node() {
  have node || apt_install nodejs npm || true
  local version=none
  if have node; then version=$(node --version); fi
  if ! [[ $version =~ ^v([0-9]+) && ${BASH_REMATCH[1]} -ge $OLDEST_NODE ]]; then
    echo "Node.js $OLDEST_NODE or later is needed (found: $version). Get it from https://nodejs.org" >&2
    return 1
  fi
  have npm || apt_install npm || {
    echo "npm is needed. It comes with Node.js from https://nodejs.org" >&2
    return 1
  }
}

# Installs a folder's npm packages, unless those of its lock file are there already.
need_node_modules() {
  need_node || return 1
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error) &&
    cp "$1/package-lock.json" "$1/node_modules/.installed"
}
