package main

import (
	"math"
	"slices"

	"busbar/internal/site/plan"
	"busbar/internal/site/sitegen"
	"busbar/scenes/board"
	"busbar/sim"
)

// builder makes every sort of move on a generated site, while its shift runs.
type builder struct {
	hands
	// tenth is the western edge of the site, which holds that share of its parts. room is as large, and empty.
	tenth, room sim.Box
	// middle is in the west wing, clear of the tenth.
	middle sim.Tile
}

func buildOnSite() (script, error) { return buildOn(sitegen.Generate, (*builder).play) }

func buildOn(generate func(parts int, seed int64) (*sim.Level, error), play func(*builder)) (script, error) {
	const gap = 40 // beyond any pylon's reach
	level, err := generate(*parts, 1)
	if err != nil {
		return nil, err
	}
	var columns []int32
	for _, part := range level.Parts {
		columns = append(columns, part.At.X)
	}
	slices.Sort(columns)
	b := builder{middle: sim.Tile{X: level.Size.X / 4, Y: level.Size.Y / 2}}
	b.tenth.Max = sim.Tile{X: columns[len(columns)/10], Y: level.Size.Y - 1}
	b.room = sim.Box{Min: sim.Tile{X: level.Size.X + gap}, Max: b.tenth.Max.Add(sim.Tile{X: level.Size.X + gap})}
	level.Size.X = b.room.Max.X + 1
	world, err := sim.NewWorld(level)
	return inWholeGame(world, func(h hands) {
		b.hands = h
		play(&b)
	}), err
}

func (b *builder) play() { b.playWith(b.splitByTies) }

// playWith takes the steps that change the grids, which depend on what joins them.
func (b *builder) playWith(changeGrids func()) {
	b.move("start the shift", b.run)
	b.move("place a part", func() { b.place(b.onBoard) })
	b.move("drag a line", b.dragLine)
	b.move("copy a tenth", b.copyTenth)
	unpasted := b.world().PartCount()
	b.move("paste it", b.paste)
	pasted, pastedOn := b.world().PartCount(), b.world().Tick()
	b.move("delete a tenth", b.deleteTenth)
	b.move("explain a broken part", func() { b.pick(plan.Part(b.brokenDevice())) })
	b.move("explain a cable", func() { b.pick(plan.Cable(b.clearCable(sim.BoxOf(b.middle, b.middle).Grow(30)))) })
	changeGrids()
	b.move("undo the deletion", func() {
		b.lookAtAll()
		b.undo(b.hasParts(pasted))
	})
	b.move("undo the paste", func() { b.undo(b.hasParts(unpasted)) })
	b.step("rewind", func() { b.rewind(pastedOn+dwell, pasted) })
	b.move("place and save", func() { b.place(b.saves.newlyHold) })
}

func (b *builder) splitByTies() {
	ties := b.ties()
	b.move("open a tie line", func() { b.open(ties[0], false) })
	b.move("split the grid", func() { b.open(ties[1], true) })
	b.move("undo both", func() {
		b.undo(func() bool { return !b.isOpen(ties[1]) })
		b.undo(func() bool { return !b.isOpen(ties[0]) })
	})
}

// move is a step during which the shift must run.
func (b *builder) move(name string, do func()) {
	b.step(name, func() {
		before := b.world().Tick()
		do()
		b.wait(dwell)
		b.require(b.world().Tick() > before && b.scene.Shift.Pace().Running, "the shift has stopped on tick %d", b.world().Tick())
	})
}

func (b *builder) run() {
	before := b.world().Tick()
	b.key("Space")
	b.settle(func() bool { return b.world().Tick() > before })
}

func (b *builder) freeTile() sim.Tile {
	tile := b.middle
	for !b.world().IsFree(tile) {
		tile.X++
	}
	return tile
}

// place builds a part, and waits until something holds it.
func (b *builder) place(holds func(sim.Tile) bool) {
	tile := b.freeTile()
	b.holdPowerPart(sim.Battery)
	b.lookAt(tile, 30)
	b.click(b.at(tile))
	b.settle(func() bool { return holds(tile) })
}

func (b *builder) onBoard(tile sim.Tile) bool {
	_, placed := b.world().PartAt(tile)
	return placed
}

func (b *builder) dragLine() {
	from := b.freeTile()
	to := from.Add(sim.Tile{X: 28, Y: 9})
	b.holdPowerPart(sim.Pole)
	b.lookAt(from, 14)
	want := b.world().PartCount() + len(plan.LineOfPoles(b.world(), sim.Pole, from, to))
	b.drag(b.at(from), b.at(to))
	b.settle(b.hasParts(want))
}

func (b *builder) selectTenth() {
	b.emptyHand()
	b.lookAtAll()
	b.key("B")
	b.drag(b.at(b.tenth.Min), b.at(b.tenth.Max))
	want := len(b.world().PartsIn(nil, b.tenth))
	b.await("the selection", func() bool { return b.board.Selection.Len() == want })
	b.wait(dwell)
}

func (b *builder) copyTenth() {
	b.selectTenth()
	b.key("Ctrl+C")
	b.key("Ctrl+V")
	b.settle(func() bool { return b.board.Tool().Use == board.Paste })
}

func (b *builder) paste() {
	copied := slices.DeleteFunc(b.world().PartsIn(nil, b.tenth), func(part sim.Part) bool { return !b.world().Terms().Offers(part.Kind) })
	want := b.world().PartCount() + len(copied)
	b.click(b.at(b.room.Min).Lerp(b.at(b.room.Max), 0.5))
	b.settle(b.hasParts(want))
}

func (b *builder) deleteTenth() {
	b.selectTenth()
	want := b.world().PartCount() - b.board.Selection.Len()
	b.key("Delete")
	b.settle(b.hasParts(want))
}

// brokenDevice is one that the deletion has cut off.
func (b *builder) brokenDevice() sim.ID {
	near := b.world().PartsIn(nil, b.tenth.Grow(10))
	found := slices.IndexFunc(near, func(part sim.Part) bool { return part.Kind.IsDevice() && !b.world().PartStatus(part.ID).Online })
	b.require(found >= 0, "every device is online")
	return near[found].ID
}

// span is from the breaker of a tie line to the pole on either side.
var span = sim.Tile{X: 4}

// ties returns the breakers of the two lines that join the wings.
func (b *builder) ties() []sim.Part {
	ties := slices.DeleteFunc(b.world().Parts(), func(part sim.Part) bool {
		return !opens(part.Kind) || !b.onBoard(part.At.Sub(span)) || !b.onBoard(part.At.Add(span))
	})
	b.require(len(ties) == 2, "the site has %d tie lines", len(ties))
	return slices.Clone(ties)
}

func (b *builder) isOpen(breaker sim.Part) bool {
	now, _ := b.world().PartAt(breaker.At)
	return now.Open
}

func (b *builder) open(tie sim.Part, splits bool) {
	b.pick(plan.Part(tie.ID))
	b.key("T")
	b.settle(func() bool { return b.isOpen(tie) })
	gridAt := func(tile sim.Tile) sim.ID {
		pole, _ := b.world().PartAt(tile)
		grid, _ := b.world().GridOf(pole.ID)
		return grid.ID
	}
	west, east := gridAt(tie.At.Sub(span)), gridAt(tie.At.Add(span))
	b.require(splits == (west != east), "the wings are on grids %d and %d", west, east)
}

// rewind clicks on the timeline, at a tick on which the site had so many parts, and then runs on.
func (b *builder) rewind(tick int64, parts int) {
	const rim = 8 // between the timeline's area and its track
	area, offered := b.ui.Find("timeline")
	if !offered {
		b.current().Impossible = true
		return
	}
	b.click(area.Inset(rim, 0).At(float64(tick)/sim.TicksPerDay, 0.5))
	b.settle(func() bool { return math.Abs(float64(b.world().Tick()-tick)) <= 1 })
	b.require(b.world().PartCount() == parts, "tick %d has %d parts, not %d", tick, b.world().PartCount(), parts)
	b.key("Space")
	b.wait(dwell)
}
