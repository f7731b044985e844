package kirchhoff

// queue hands out nodes by their degree, lowest first. Each degree has a ring of nodes, which passes through a head of its own.
type queue struct {
	rings  []ring // the nodes, and then the heads
	heads  int32  // where those begin
	lowest int32  // no node has a lower degree
}

type ring struct{ before, after, degree int32 }

func (q *queue) reset(nodes int) {
	q.rings, q.heads, q.lowest = zeroed(q.rings, 2*nodes), int32(nodes), 0
	for head := q.heads; int(head) < len(q.rings); head++ {
		q.rings[head] = ring{before: head, after: head}
	}
}

func (q *queue) degree(node int32) int32 { return q.rings[node].degree }

// push puts a node behind the others of its degree. Nodes that are taken one after another then seldom
// touch, so that the processor can work on several at once.
func (q *queue) push(node, degree int32) {
	head := q.heads + degree
	last := q.rings[head].before
	q.rings[node] = ring{last, head, degree}
	q.rings[last].after, q.rings[head].before = node, node
	q.lowest = min(q.lowest, degree)
}

func (q *queue) pop() int32 {
	for q.rings[q.heads+q.lowest].after >= q.heads {
		q.lowest++
	}
	node := q.rings[q.heads+q.lowest].after
	q.unlink(node)
	return node
}

func (q *queue) move(node, degree int32) {
	q.unlink(node)
	q.push(node, degree)
}

func (q *queue) unlink(node int32) {
	r := q.rings[node]
	q.rings[r.before].after, q.rings[r.after].before = r.after, r.before
}
