name: Catalog parity

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:
  repository_dispatch:
    types: [api-spec-changed]

permissions: {}

# Runs share one branch and one pull request.
concurrency:
  group: catalog-parity
  cancel-in-progress: false

jobs:
  resync:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # push ci/catalog-resync
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Open, update or close the resync pull request
        env:
          # With the job's own token, the pull request's checks wait for approval.
          GH_TOKEN: ${{ secrets.RESYNC_TOKEN || github.token }}
        run: |
          gh auth setup-git
          .ci/resync
