version: "2"
run:
  timeout: 20m
linters:
  enable: [bodyclose, depguard, errorlint, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, usetesting]
  settings:
    depguard:
      rules:
        model-is-a-leaf:
          files: ["**/openapi/model/**"]
          deny:
            - pkg: github.com/sugra-go/sugra-api-mcp/gen
              desc: the tables import the model
            - pkg: github.com/sugra-go/sugra-api-mcp/server
              desc: the server imports the model
        generator-runs-without-gen:
          files: ["**/generator/**", "**/cmd/sugra-gen/**"]
          deny:
            - pkg: github.com/sugra-go/sugra-api-mcp/gen/
              desc: the generator must run with gen/ deleted
            - pkg: github.com/sugra-go/sugra-api-mcp/server
              desc: the server imports gen/; run it as a subprocess
        product-links-no-generator:
          files: ["**/server/**", "**/cmd/sugra-api-mcp/**", "!**/server/sandbox/**", "!$test"]
          deny:
            - pkg: github.com/sugra-go/sugra-api-mcp/generator
              desc: the product reads the generated tables
            - pkg: github.com/getkin/kin-openapi
              desc: the product reads the generated tables
            - pkg: github.com/sugra-go/sugra-api-mcp/openapi/reader
              desc: it links kin-openapi
            - pkg: text/template
              desc: it stops the linker from dropping unused methods, which costs 8 MB
            - pkg: html/template
              desc: it stops the linker from dropping unused methods, which costs 8 MB
    misspell:
      ignore-rules: [cancelled]
  exclusions:
    presets: [comments, common-false-positives, std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/sugra-go/sugra-api-mcp]
