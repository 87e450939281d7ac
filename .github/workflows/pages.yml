name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because it has all three browser engines as plain packages.
    container:
      image: node:20-bookworm
      options: --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/run
        env:
          # Firefox will not run as root in a home folder that belongs to somebody else.
          HOME: /root
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
