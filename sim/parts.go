package sim

// Kind is a kind of part.
type Kind uint8

// The kinds of part. Their numbers are saved, so new ones go at the end.
const (
	PC Kind = iota
	Printer
	Camera
	Machine
	Hub
	Switch
	Wan
	Pole
	Pylon
	Substation
	Breaker
	Generator
	Solar
	Battery
	Miniswitch
	Server
	Recorder
	Controller
	AccessPoint
	Laptop
	PoESwitch
	UPS
	Furnace
	Press
	Kiln
	Assembler
	Store
	Busbar
	Mains
	// KindCount is the number of kinds, for ranging over them.
	KindCount
)

// specs declares every kind of part. Devices come last in the toolbar, since they are seldom built.
var specs = [KindCount]Spec{
	Hub: {
		Name: "hub", Price: 15, Order: 10, Family: Junctions, Upgrade: Switch,
		Role: Repeater, Ports: 4, Bus: 240 * Mbit, Draw: 5,
	},
	Miniswitch: {
		Name: "miniswitch", Price: 35, Order: 15, Family: Junctions, Upgrade: Switch,
		Role: Bridge, Ports: 5, Bus: 900 * Mbit, Draw: 5,
	},
	Switch: {
		Name: "switch", Price: 60, Order: 20, Family: Junctions, Toggles: Splits,
		Role: Bridge, Ports: 8, Bus: 900 * Mbit, Guards: true, Draw: 20,
	},
	PoESwitch: {
		Name: "poeswitch", Price: 90, Order: 22, Family: Junctions, Toggles: Splits,
		Role: Bridge, Ports: 8, Bus: 900 * Mbit, Guards: true, Draw: 20, PoEBudget: 25,
	},
	AccessPoint: {
		Name: "ap", Price: 45, Order: 25,
		Role: Bridge, Ports: 1, Bus: 150 * Mbit, Range: 7, Draw: 5, TakesPoE: true,
	},
	Wan: {Name: "wan", Price: 300, Order: 30, Role: Gateway, Serves: Outside, Ports: 4, Bus: 900 * Mbit, Guards: true},

	Server:     {Name: "server", Price: 150, Order: 40, Role: Host, Serves: Files, Ports: 1, Draw: 40},
	Recorder:   {Name: "recorder", Price: 90, Order: 50, Role: Host, Serves: Video, Ports: 1, Draw: 20},
	Controller: {Name: "controller", Price: 70, Order: 60, Role: Host, Serves: Control, Ports: 1, Draw: 10},

	Pole:       {Name: "pole", Price: 5, Order: 110, Family: Carriers, Upgrade: Pylon, Reach: 4, Cover: 5},
	Pylon:      {Name: "pylon", Price: 25, Order: 120, Family: Carriers, Reach: 30, Cover: 3},
	Substation: {Name: "substation", Price: 70, Order: 130, Family: Carriers, Reach: 18, Cover: 17},
	Breaker:    {Name: "breaker", Price: 10, Order: 140, Family: Carriers, Toggles: Opens, KeepsHours: true, Reach: 4},
	Busbar:     {Name: "busbar", Price: 30, Order: 150, Reach: 4, Ports: 6},

	Generator: {Name: "generator", Price: 200, Order: 210, Reach: 4, Source: BurnsFuel, Output: 900},
	Mains:     {Name: "mains", Price: 250, Order: 215, Reach: 4, Source: BuysPower, Output: 1500},
	Solar:     {Name: "solar", Price: 20, Order: 220, Reach: 4, Source: UsesSun, Output: 60},
	Battery:   {Name: "battery", Price: 40, Order: 230, Reach: 4, Source: StoresEnergy, Holds: BatteryCapacity},
	UPS:       {Name: "ups", Price: 30, Order: 240, Draw: 50, Holds: 3 * Megajoule, Backup: 300},

	PC: {
		Name: "pc", Price: 30, Order: 310, Role: Device, Ports: 1, Draw: 10,
		Curve: &DayCurve{3, 3, 3, 3, 3, 3, 4, 8, 16, 26, 38, 40, 24, 22, 36, 40, 32, 22, 12, 8, 6, 4, 3, 3},
	},
	Laptop: {
		Name: "laptop", Price: 35, Order: 315, Role: Device, Roams: true,
		Curve: &DayCurve{1, 1, 1, 1, 1, 1, 2, 4, 10, 16, 18, 18, 22, 20, 18, 18, 16, 12, 8, 5, 3, 2, 1, 1},
	},
	Printer: {
		Name: "printer", Price: 25, Order: 320, Role: Device, Ports: 1, Draw: 15,
		Curve: &DayCurve{1, 1, 1, 1, 1, 1, 1, 2, 6, 14, 10, 8, 4, 6, 10, 12, 18, 10, 3, 1, 1, 1, 1, 1},
	},
	Camera: {
		Name: "camera", Price: 20, Order: 330, Role: Device, Ports: 1, Draw: 5, TakesPoE: true,
		Curve: &DayCurve{28, 28, 28, 28, 28, 26, 22, 18, 16, 16, 16, 16, 16, 16, 16, 16, 16, 18, 22, 26, 28, 28, 28, 28},
	},
	Machine: {
		Name: "machine", Price: 120, Order: 340, Role: Device, Ports: 1, Draw: 150, Makes: true,
		Curve: &DayCurve{10, 10, 10, 10, 10, 12, 20, 14, 12, 12, 12, 12, 12, 14, 20, 14, 12, 12, 12, 12, 12, 14, 20, 14},
	},

	Furnace:   factoryMachine("furnace", 200, 410, 6),
	Press:     factoryMachine("press", 120, 420, 20),
	Kiln:      factoryMachine("kiln", 150, 430, 6),
	Assembler: factoryMachine("assembler", 140, 440, 30),
	Store:     {Name: "store", Price: 40, Order: 450, Room: 24},
}

// factoryMachine declares one that follows recipes, and sends so many Mbit/s all day. Its draw is that with no batch.
func factoryMachine(name string, price int64, order int, demand int64) Spec {
	curve := new(DayCurve)
	for hour := range curve {
		curve[hour] = demand
	}
	return Spec{
		Name: name, Price: price, Order: order,
		Role: Device, Ports: 1, Curve: curve, Uses: ServicesOf(Control), FollowsRecipes: true, KeepsHours: true, Draw: 10,
	}
}

// CableKind is a kind of cable.
type CableKind uint8

// The kinds of cable. Their numbers are saved, so new ones go at the end.
const (
	Thin CableKind = iota
	Thick
	Feeder
	Heavy
	// CableKindCount is the number of kinds, for ranging over them.
	CableKindCount
)

var cableSpecs = [CableKindCount]CableSpec{
	Thin:  {Name: "thin", Price: 3, Capacity: 200 * Mbit},
	Thick: {Name: "thick", Price: 9, Capacity: 700 * Mbit},

	Feeder: {Name: "feeder", Price: 4, Capacity: 1000 * Kilowatt, Feeds: true},
	Heavy:  {Name: "heavy", Price: 11, Capacity: 3000 * Kilowatt, Feeds: true},
}
