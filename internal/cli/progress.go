package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progress is a bar that shows only in a terminal, and only for work that takes a while.
type progress struct {
	out   io.Writer // nil when not a terminal
	due   time.Time
	shown bool
}

func newProgress(out io.Writer) *progress {
	const patience = 300 * time.Millisecond
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = nil
	}
	return &progress{out: out, due: time.Now().Add(patience)}
}

func (p *progress) show(stage string, done float64) {
	const width, interval = 30, 80 * time.Millisecond
	if p.out == nil || time.Now().Before(p.due) {
		return
	}
	p.due, p.shown = time.Now().Add(interval), true
	filled := int(done * width)
	_, _ = fmt.Fprintf(p.out, "\r%-9s %s%s %3.0f%%", stage, strings.Repeat("█", filled), strings.Repeat("░", width-filled), done*100)
}

func (p *progress) clear() {
	if p.shown {
		_, _ = fmt.Fprintf(p.out, "\r%45s\r", "")
		p.shown = false
	}
}
