version: 2
updates:
  - package-ecosystem: gomod
    directory: /
    schedule:
      interval: weekly
    groups:
      # These change gen/, so their pull request needs `go generate ./...`.
      generator:
        patterns: ["github.com/oapi-codegen/*", "github.com/getkin/kin-openapi", "github.com/dave/jennifer"]
      others:
        patterns: ["*"]
        update-types: [minor, patch]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ["*"]
