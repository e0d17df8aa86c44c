// Package openapi holds the Sugra API's OpenAPI document, from which gen/ is generated.
package openapi

import _ "embed"

//go:generate go run ../cmd/sugra-gen generate --root ..

// Document is openapi.json.
//
//go:embed openapi.json
var Document string
