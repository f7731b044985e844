package assets

import "embed"

// ShapeShader is the Kage source that draws every shape.
//
//go:embed shaders/shape.kage
var ShapeShader []byte

// Strings is the string catalogue: a folder for each language, with a TOML file for each part of the game.
//
//go:embed strings
var Strings embed.FS
