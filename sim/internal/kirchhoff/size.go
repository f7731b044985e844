package kirchhoff

// Size counts the lines that taking the nodes out has left. The time of a Solve and the circuit's memory both follow it.
func (c *Circuit) Size() int { return len(c.spokes) }
