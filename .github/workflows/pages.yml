name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

# One run at a time for each ref, so that an older one cannot deploy after a newer.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose compiler and browsers the tests are known to work with.
    container:
      image: node:24-bookworm
      options: --shm-size=1g
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run
        env:
          HOME: /root # Firefox will not run as root in a home that another user owns
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - run: ./build.sh
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY_URL: ${{ vars.RELAY_URL }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.sha }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
