package look

import "busbar/sim"

// Mark is how a service is shown, wherever that is. Its shape is enough, and its colour only helps.
type Mark struct {
	// Hollow is for a service that is missing.
	Solid, Hollow *Icon
	Colour        Colour
}

func mark(outline path, colour Colour) Mark {
	return Mark{icon(outline.solid()), icon(outline).bold(4), colour}
}

var marks = [sim.ServiceCount]Mark{
	sim.Outside: mark(circle(12, 12, 8.5), Sky),
	sim.Files:   mark(polygon(4.5, 4.5, 19.5, 4.5, 19.5, 19.5, 4.5, 19.5), Sand),
	sim.Video:   mark(polygon(12, 3, 22, 20.5, 2, 20.5), Rose),
	sim.Control: mark(polygon(12, 1.5, 21, 12, 12, 22.5, 3, 12), Moss),
}

// MarkOf returns the mark of a service.
func MarkOf(service sim.Service) *Mark { return &marks[service] }
