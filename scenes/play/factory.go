package play

import (
	"fmt"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/inspect"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// factoryView is the factory's pages of the side panel, and what the screen knows of the orders.
type factoryView struct {
	// page is empty while neither is open.
	page string
	// outlook is nil unless it is known. warned is the orders that have been announced as doomed, and still are.
	outlook explain.Outlook
	warned  []int
	lateWhy understudy.Question[int, []explain.Cause]
}

// followFactory keeps the outlook up to date, and tells of an order as soon as the shift puts it out of reach.
func (s *Scene) followFactory(f *ui.Frame) {
	v, world := &s.factory, s.world()
	if s.board.FinishedABatch() {
		f.Sound.Overhear(sound.Made)
	}
	if s.preview.open { // the panel then asks about another world
		v.outlook = nil
		return
	}
	if v.outlook = s.inspector.Outlook(f, world); v.outlook == nil || f.Now < s.check.quietUntil {
		return
	}
	doomed := s.doomedOrders()
	if i := slices.IndexFunc(doomed, func(index int) bool { return !slices.Contains(v.warned, index) }); i >= 0 && world.Tick() > 0 {
		s.toast.Show(f, look.Warning, look.Orange, explain.Doom(f.Words, v.outlook[doomed[i]]))
		s.check.quietUntil = f.Now + secondsToRead
	}
	v.warned = doomed
}

func (s *Scene) doomedOrders() []int {
	return slices.DeleteFunc(s.factory.outlook.Doomed(), func(index int) bool { return s.world().OrderStatus(index).State == sim.Late })
}

// closeFactory reports whether one of its pages was open.
func (s *Scene) closeFactory() bool {
	was := s.factory.page
	s.factory.page = ""
	return was != ""
}

// factoryPage is empty for none. While a machine is in hand it is the stages, since the question is then which needs another.
func (s *Scene) factoryPage() string {
	if tool := s.board.Tool(); tool.Use == board.Build && tool.Part.IsFactory() && s.factory.page == "" && s.world().Terms().HasFactory() {
		return inspect.StagesPage
	}
	return s.factory.page
}

func (s *Scene) drawFactoryHeading(c *ui.Column) {
	pages := [...]string{inspect.StagesPage, inspect.OrdersPage}
	open := slices.Index(pages[:], s.factory.page)
	if open < 0 {
		return
	}
	row := c.Strip(32)
	if c.Button("factory/close", row.CutRight(row.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet, Tip: c.Say("factory.close")}) {
		s.closeFactory()
	}
	if row.CutRight(4); len(s.world().Terms().Orders) == 0 {
		c.Label(c.Say("layer.factory"), row, ui.Heading.Sized(16))
	} else if c.Choice("factory", row, &open, c.Say("factory.stages"), c.Say("factory.orders")) {
		s.factory.page = pages[open]
	}
	c.Space(ui.Gap)
}

// drawOrders is the factory's part of the briefing. A sandbox's orders wait until there is a machine to fill them.
func (s *Scene) drawOrders(c *ui.Column) {
	world := s.world()
	if !world.Terms().HasFactory() {
		return
	}
	most := 3
	if world.Terms().Ticks == 0 {
		most = int(min(world.CountThat(sim.Kind.FollowsRecipes), 1))
	}
	orders := inspect.PressingOrders(world, most)
	if len(orders) > 0 {
		c.Caption(c.Say("factory.orders"))
	}
	for _, index := range orders {
		inspect.Order(c, world, index, s.factory.outlook)
	}
	s.inspector.Breach(c, world)
	if c.Press("factory/open", ui.Button{Label: c.Say("factory.open"), Icon: look.Works}) {
		s.factory.page = inspect.StagesPage
	}
	c.Space(-ui.Gap)
	c.Rule()
}

// drawDoom adds to the site check the orders that will be late, and reports whether there are any.
func (s *Scene) drawDoom(c *ui.Column) bool {
	doomed := s.doomedOrders()
	if len(doomed) > 0 && c.Link("problem/doomed", look.Warning, look.Orange, c.Count("problem.doomed", int64(len(doomed)))) {
		s.factory.page = inspect.OrdersPage
	}
	return len(doomed) > 0
}

// drawDeadlines puts each order's good on the track, where it is due. One that is filled has a tick in its place.
func (s *Scene) drawDeadlines(f *ui.Frame, r hud.Ruler) {
	const radius = 9
	world := s.world()
	for index := range world.Terms().Orders {
		order := world.OrderStatus(index)
		due, ok := explain.DueOn(world.Terms(), order.Order)
		if !ok || !r.Holds(due) {
			continue
		}
		at, icon, tint, rim := r.At(due), look.GoodIcon(order.Good), look.GoodTint(order.Good), look.Faint
		switch order.State {
		case sim.Filled:
			icon, tint, rim = look.Tick, look.Teal, look.Teal
		case sim.Late:
			rim = look.Red
		case sim.Coming, sim.Open:
		}
		f.Disc(at, radius, look.Night)
		f.Ring(at, radius, 1.2, rim)
		f.Icon(icon, at, radius*1.35, tint)
		id, mark := fmt.Sprint("timeline/order/", index), geom.Around(at.Sub(geom.V(0, 12)), 16, 16)
		if f.Area(id, mark); f.Hovers(id) {
			f.Tip(id, mark, deadlineTip(f.Words, world, index), "")
		}
	}
}

func deadlineTip(words *i18n.Words, world *sim.World, index int) string {
	order := world.OrderStatus(index)
	return explain.Amount(words, order.Good, order.Count) + " · " + explain.OrderTimes(words, world.Terms(), order)
}

// deadlinesAt names the orders that are due in reach of a place across the screen.
func (s *Scene) deadlinesAt(f *ui.Frame, r hud.Ruler, x float64) (names []string) {
	for index, order := range s.world().Terms().Orders {
		if due, ok := explain.DueOn(s.world().Terms(), order); ok && r.Holds(due) && math.Abs(r.At(due).X-x) < markReach {
			names = append(names, deadlineTip(f.Words, s.world(), index))
		}
	}
	return names
}

// drawOrderResults lists the first few orders as the shift left them, those that were late first.
func (s *Scene) drawOrderResults(c *ui.Column) {
	const most = 3
	world := s.world()
	queue := world.Terms().OrderQueue()
	slices.SortStableFunc(queue, func(a, b int) int { return int(world.OrderStatus(b).State) - int(world.OrderStatus(a).State) })
	for _, index := range queue[:min(len(queue), most)] {
		inspect.Order(c, world, index, nil)
	}
}

// drawLateCauses explains an order whose deadline has ended the shift.
func (s *Scene) drawLateCauses(c *ui.Column) {
	world, past, laid, words := s.world(), s.Shift.Past(), s.Shift.Laid(), c.Words
	last := slices.IndexFunc(past, func(event sim.Event) bool { return event.What == sim.OrderLate && event.Tick == world.Tick()-1 })
	if last < 0 {
		return
	}
	index := past[last].Order
	chain, _ := s.factory.lateWhy.Ask(s.board.Asker(c.Frame, world), index, 1, func(world *sim.World) []explain.Cause {
		return explain.OrderChain(words, world, past, index, laid...)
	})
	for _, cause := range chain[min(len(chain), 1):] { // the event has said that it is late
		c.Bullet(look.Because, look.Muted, cause.Text, ui.Body.In(look.Ink))
	}
}
