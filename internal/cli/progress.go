package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"busbar/internal/work"
)

// unmeasured is how far a stage has come when it cannot tell.
const unmeasured = -1

const barWidth = 30

// progress is a bar that shows only in a terminal, and only for work that takes
// a while. It is drawn by its own goroutine, so it moves through work that never reports.
type progress struct {
	mutex sync.Mutex
	stage string
	done  float64
	// stop erases the bar, and returns once nothing more will be drawn. It may be called again.
	stop func()
}

func newProgress(out io.Writer) *progress {
	p := &progress{stop: func() {}}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		stopping, stopped := make(chan struct{}), make(chan struct{})
		p.stop = sync.OnceFunc(func() {
			close(stopping)
			<-stopped
		})
		go func() {
			defer close(stopped)
			p.animate(out, stopping)
		}()
	}
	return p
}

func (p *progress) show(stage string, done float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stage, p.done = stage, done
}

// follow does a job, and has a bar show how far it has come.
func follow[T any](bar *progress, stage string, do func(*work.Meter) (T, error)) (T, error) {
	const slice = 20 * time.Millisecond
	job := work.New(do)
	for bar.show(stage, unmeasured); !job.Run(slice); {
		done, known := job.Share()
		if !known {
			done = unmeasured
		}
		bar.show(stage, done)
	}
	return work.Must(job)
}

func (p *progress) animate(out io.Writer, stopping <-chan struct{}) {
	const patience, interval = 300 * time.Millisecond, 80 * time.Millisecond
	for frame, wait := 0, patience; ; frame, wait = frame+1, interval {
		select {
		case <-time.After(wait):
			_, _ = fmt.Fprint(out, "\r", p.line(frame))
		case <-stopping:
			if frame > 0 {
				_, _ = fmt.Fprintf(out, "\r%45s\r", "")
			}
			return
		}
	}
}

// line fills the bar from the left, or slides a block along it.
func (p *progress) line(frame int) string {
	const block = 4
	p.mutex.Lock()
	defer p.mutex.Unlock()
	from, filled, figure := 0, int(p.done*barWidth), fmt.Sprintf("%.0f%%", p.done*100)
	if p.done == unmeasured {
		from, filled, figure = frame%(barWidth-block+1), block, ""
	}
	return fmt.Sprintf("%-9s %s%s%s %4s", p.stage,
		strings.Repeat("░", from), strings.Repeat("█", filled), strings.Repeat("░", barWidth-from-filled), figure)
}
