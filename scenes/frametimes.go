package scenes

import (
	"fmt"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// frameTimes is the panel that F3 shows.
type frameTimes struct {
	shown  bool
	recent []ui.Timing
}

func (t *frameTimes) frame(f *ui.Frame) {
	const kept, budget = 90, time.Second / 60
	if f.Input.Did(input.FrameTimes) {
		t.shown, t.recent = !t.shown, nil
	}
	if !t.shown {
		return
	}
	f.Awake = true // or it would show the rate of a window at rest
	t.recent = append(t.recent[max(len(t.recent)+1-kept, 0):], f.Timing)

	var sum ui.Timing
	graph := ui.Graph{Slots: kept, Colour: look.Teal, Limits: []float64{budget.Seconds()}, LimitLabel: f.Say("times.budget")}
	for _, timing := range t.recent {
		sum.Elapsed, sum.Update, sum.Draw = sum.Elapsed+timing.Elapsed, sum.Update+timing.Update, sum.Draw+timing.Draw
		graph.Values = append(graph.Values, (timing.Update + timing.Draw).Seconds())
	}
	frames := float64(len(t.recent))
	mean := func(total time.Duration) string { return fmt.Sprintf("%.2f ms", total.Seconds()*1000/frames) }

	area := geom.R(22, 72, 230, 206)
	f.Plate(area, ui.Corner, look.Panel, look.Wall)
	c := f.Column(area.Inset(14, 10))
	c.Caption(f.Say("action.frame-times"))
	c.Row(f.Say("times.rate"), fmt.Sprintf("%.0f fps", frames/max(sum.Elapsed.Seconds(), 1e-3)))
	c.Row(f.Say("times.frame"), mean(sum.Elapsed))
	c.Row(f.Say("times.update"), mean(sum.Update))
	c.Row(f.Say("times.draw"), mean(sum.Draw))
	c.Space(4)
	c.Graph(c.Take(68), graph)
}
