package assets

import _ "embed"

// ShapeShader is the Kage source that draws every shape.
//
//go:embed shaders/shape.kage
var ShapeShader []byte

// English is the string catalogue, in TOML.
//
//go:embed strings/en.toml
var English []byte
