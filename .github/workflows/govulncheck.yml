name: Vulnerabilities

on:
  schedule:
    - cron: "41 5 * * 1" # advisories arrive without a commit
  workflow_dispatch:
  pull_request:
    paths: [go.mod, go.sum]

permissions:
  contents: read

jobs:
  govulncheck:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...
