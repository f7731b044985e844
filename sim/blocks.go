package sim

import "busbar/sim/internal/spatial"

// BlockSide is that of the squares, counted from the origin, whose parts can be counted at no cost.
const BlockSide = spatial.ChunkSide

// CountInBlock counts the parts in the block of a tile.
func (w *World) CountInBlock(at Tile) int { return w.index.CountInChunk(at.point()) }
