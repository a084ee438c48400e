# shellcheck shell=bash
# Helpers that install what the build and the tests need.

have() { command -v "$1" >/dev/null 2>&1; }

# Fails where there is no apt.
apt_install() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  echo "Installing with apt: $*" >&2
  "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# Installs a folder's npm packages, unless those of its lock file are there already.
need_node_modules() {
  if ! have npm && ! apt_install nodejs npm; then
    echo "Node.js 20 or later, with npm, is needed: https://nodejs.org" >&2
    return 1
  fi
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error)
    cp "$1/package-lock.json" "$1/node_modules/.installed"
  fi
}
