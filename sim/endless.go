package sim

// Endless returns the first day of a seed's run: a line, a generator and an
// office to wire, with another room on its way.
func Endless(seed int64) *Level {
	terms := Terms{
		Name: "Endless", Size: Tile{7 * lotSide, 4 * lotSide}, LAN: true, Power: true, Seed: seed, Endless: true,
		Tools: BuildersTools(), Budget: Some(1500), LongestCable: Some(18), BroadcastScale: Some(2 * Whole),
		Tariff: Tariff{
			ServicePay: 150, FuelPrice: Some(3 * Whole),
			BuildTicks: 2 * TicksPerSecond, RepairTicks: 6 * TicksPerSecond,
		},
	}
	w, err := NewWorld(&Level{Terms: terms})
	if err != nil {
		panic("sim: the terms of endless mode do not build: " + err.Error())
	}
	d := dealer{terms: &w.terms, run: &w.run, board: &w.board}
	plant := roomOn(Tile{2 + int32(d.roll(3)), 1 + int32(d.roll(2))})
	w.terms.Rooms = []Room{{"Plant room", plant}}
	d.bring(Wan, plant.Min.Add(Tile{5, 2}), 0)
	d.bring(Generator, plant.Min.Add(Tile{1, 2}), 0)
	d.openRoom(&roomPlans[0], 0, 0)
	w.fireEvents()
	w.terms.Events = nil
	d.openRoom(d.nextPlan(), 5*TicksPerHour, arrivalGap)
	return w.Level()
}
