name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make test

  publish:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60 # six builds from an empty cache
    permissions:
      contents: write # create the release
    env:
      VERSION: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false # nothing that another run wrote gets into a release
      - run: make dist
      - name: Check the Linux archive
        run: |
          tar -xzf dist/*_linux_amd64.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          "$RUNNER_TEMP/sugra-api-mcp" --version | grep -F -- "${VERSION#v}"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          flags=(--verify-tag --generate-notes)
          if [[ $VERSION == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$VERSION" "${flags[@]}" dist/*
