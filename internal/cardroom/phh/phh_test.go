package phh

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"busbar/internal/cardroom/bots"
	"busbar/sim/holdem"
)

const sample = `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [1000, 2000, 3000]
actions = [
  'd dh p1 AsAh', 'd dh p2 KsKh', 'd dh p3 ????',
  'p3 f', 'p1 cbr 1000', 'p2 cc', 'p1 sm AsAh', 'p2 sm KsKh', 'd db 2c3d7c', 'd db 8d', 'd db Th',
]
`

// changed is the sample after some replacements, each an old text and a new one.
func changed(t *testing.T, changes ...string) string {
	text := sample
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(text, change[0]) {
			t.Fatalf("the sample has no %q", change[0])
		}
		text = strings.Replace(text, change[0], change[1], 1)
	}
	return text
}

func readAll(text string) (entries []Entry, faults []string) {
	for entry, err := range Read("f", []byte(text)) {
		if err != nil {
			faults = append(faults, err.Error())
		} else {
			entries = append(entries, entry)
		}
	}
	return entries, faults
}

func TestHandsAsPeopleAndProgramsWriteThem(t *testing.T) {
	const betting, shows = `'p1 cbr 1000', 'p2 cc', `, `'p1 sm AsAh', 'p2 sm KsKh', `
	usual := []holdem.Chips{2000, 1000, 3000}
	for name, c := range map[string]struct {
		text string
		want []holdem.Chips
	}{
		"plain":                   {sample, usual},
		"a mark and CRLF":         {"\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), usual},
		"comments, case, spaces":  {changed(t, "'p3 f'", "' P3  F # too dear', '', '# a pause'", "2c3d7c", "2C 3D 7C", "NT", "nt"), usual},
		"whole floats":            {changed(t, "cbr 1000", "cbr 1000.0", "2000", "2000.0"), usual},
		"a writer's own fields":   {sample + "hand = 'x'\nplayers = 3\n[_notes]\nby = 1\n", usual},
		"a header in a string":    {sample + "_note = '''\n[2]\n'''\n", usual},
		"shows after the board":   {changed(t, shows, "", "'d db Th',", "'d db Th', 'p2 sm KhKs', 'p1 sm -'"), usual},
		"no shows":                {changed(t, shows, ""), usual},
		"known only when shown":   {changed(t, "p1 AsAh", "p1 ????", "p2 KsKh", "p2 ????"), usual},
		"shown as unknown":        {changed(t, "p1 AsAh", "p1 ????", "sm AsAh", "sm ????"), []holdem.Chips{0, 3000, 3000}},
		"the best hand is mucked": {changed(t, shows, "", "'d db Th',", "'d db Th', 'p1 sm', 'p2 sm KsKh'"), []holdem.Chips{0, 3000, 3000}},
		"a straddle": {
			changed(t, "100, 0]", "100, 200]", "'p3 f', ", "", betting, betting+"'p3 f', "), []holdem.Chips{2200, 1000, 2800},
		},
		"no turn against a short blind": {changed(t, "[1000,", "[30,", betting, ""), []holdem.Chips{60, 1970, 3000}},
		"a check against a short blind": {changed(t, "[1000,", "[30,", betting, "'p2 cc', "), []holdem.Chips{60, 1970, 3000}},
		"a dead ante":                   {changed(t, "[0, 0, 0]", "[10, 10, 10]", "[1000,", "[4,", betting, ""), []holdem.Chips{24, 1990, 2990}},
		"a trimmed ante": {
			changed(t, "[0, 0, 0]", "[10, 10, 10]\nante_trimming_status = true", "[1000,", "[4,", betting, ""), []holdem.Chips{12, 2002, 2990},
		},
		"heads-up, in reverse": {
			"variant='NT'\nantes=[0,7]\nblinds_or_straddles=[1,2]\nmin_bet=2\nstarting_stacks=[50,50]\n" +
				"actions=['d dh p1 ????','d dh p2 ????','p2 cbr 6','p1 f']", []holdem.Chips{41, 59},
		},
	} {
		if entries, faults := readAll(c.text); len(entries) != 1 || faults != nil || !slices.Equal(entries[0].Stacks(), c.want) {
			t.Errorf("%s: got %d hands and %q, want the stacks %d", name, len(entries), faults, c.want)
			for _, entry := range entries {
				t.Log(entry.Stacks())
			}
		}
	}
}

func TestAFaultIsNamedWithItsHand(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{sample, "# nothing\n", `f: there is no hand in the file`},
		{"'NT'", "'PO'\nhand = 7", `f:1: hand 7: the variant is "PO", and Busbar plays only "NT"`},
		{"variant = 'NT'", "", `hand 1: variant is missing`},
		{"min_bet = 100", "min_bet = 1 00", `f:4: hand 1: this is not valid TOML`},
		{"min_bet = 100", "min_bet = '100'", `min_bet: "100" is not a number, with no quotes`},
		{"min_bet = 100", "min_bet = 100\nante_trimming_status = 'no'", `"no" is not true or false`},
		{"'NT'", "‘NT’", `f:1: hand 1: this is not valid TOML: U+2018 '‘' cannot stand here`},
		{"min_bet = ", "min_bet =\u00a0", `f:4: hand 1: this is not valid TOML: U+00A0 cannot stand here`},
		{"min_bet", strings.Repeat("k = 1\n", 50_000) + "min_bet", `past the limit of 256 KB`},
		{"[0, 0, 0]", "0", `antes: this must be a list`},
		{"[0, 0, 0]", "[0, 0]", `there are 3 stacks, 2 antes and 3 blinds`},
		{"[50,", "[inf,", `blinds_or_straddles: +Inf is not an amount from 0 to 100000000000000`},
		{"[0, 0, 0]", "[-1, 0, 0]", `antes: -1 is not an amount`},
		{"2000", "-inf", `starting_stacks: -Inf is not an amount`},
		{"2000", "nan", `starting_stacks: NaN is not an amount`},
		{"2000, 3000", "2e13, 0.25", `starting_stacks: 2e+13 is not an amount from 0 to 1000000000000`},
		{"cbr 1000", "cbr 199.99", `too small: the least is 200`},
		{"[1000,", "[999.5,", `the most is 999.50`},
		{"'p3 f'", "3", `actions: "3" is not text`},
		{"p3 f", "p1 f", `hand 1: action 4, "p1 f", is illegal: it is not that player's turn; p3 is to act`},
		{"p3 f", "p4 f", `there is no such player`},
		{"p3 f", "p0 f", `there is no such player`},
		{"p3 f", "ann f", `"ann" is not a player`},
		{"p3 f", "p3 sd", `this is not an action of Hold'em`},
		{"p3 f", "p3 cc 100", `this is not an action of Hold'em`},
		{"p3 f", "d db 4c5c6c", `those cards are not due; p3 is to act`},
		{"cbr 1000", "cbr 199", `too small: the least is 200`},
		{"cbr 1000", "cbr 1001", `the most is 1000`},
		{"cbr 1000", "cbr 1,000", `"1,000" is not an amount in plain digits`},
		{"cbr 1000", "cbr 99999999999999999999", `is not an amount from 0 to`},
		{"'p2 cc'", "'p2 cc', 'p2 cc'", `action 7, "p2 cc", is illegal: it is not that player's turn; the flop is to be dealt`},
		{"'d db 8d'", "'p2 cc', 'd db 8d'", `it is not that player's turn; the turn is to be dealt`},
		{"'d dh p3 ????',", "", `p3 has no cards yet`},
		{"p3 ????", "p3 AdAcKdKc", `a player has 2 cards, not 4`},
		{"db 8d", "db As", `a card is dealt twice: As`},
		{"db 8d", "db 8x", `"8x" is not a card`},
		{"sm KsKh", "sm QsQh", `those are not the cards that were dealt`},
		{"'d db Th',", "", `the actions stop before the hand is over; the river is to be dealt`},
		{"'d db Th',", "'d db Th', 'p1 cc'", `the hand is over`},
	} {
		if entries, faults := readAll(changed(t, c.old, c.new)); entries != nil || len(faults) != 1 || !strings.Contains(faults[0], c.want) {
			t.Errorf("with %.40q: got %q, want %q", c.new, faults, c.want)
		}
	}
	if _, faults := readAll(changed(t, "p2 KsKh", "p2 ????", "'p2 sm KsKh', ", "")); len(faults) != 1 || !strings.HasSuffix(faults[0], "p2 is to show or muck") {
		t.Errorf("with a hand neither known nor mucked: got %q", faults)
	}
}

func TestHandsKeepTheirOrderAndOutliveAFaultyNeighbour(t *testing.T) {
	entries, faults := readAll("# mine\n[10]\n" + sample + "[2]\n" + changed(t, "p3 f", "p1 f") + "[3] # cut short\n" + sample[:150] + "\n[1]\n" + sample + "[1]\n" + sample)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	if !slices.Equal(names, []string{"10", "1", "1"}) || len(faults) != 2 ||
		!strings.HasPrefix(faults[0], "f:12: hand 2: action 4") || !strings.HasPrefix(faults[1], "f:29: hand 3: this is not valid TOML") {
		t.Errorf("got the hands %q and %q", names, faults)
	}
}

func TestRealHandsEndAsTheyDid(t *testing.T) {
	const folder = "../../../../shared/hands/"
	files, _ := filepath.Glob(folder + "*/*.phh")
	if files == nil {
		t.Skip("there are no hands in", folder)
	}
	hands := 0
	for _, file := range append(files, folder+"pluribus.phhs") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for entry, err := range Read(file, data) {
			if hands++; err != nil {
				t.Error(err)
			} else if !entry.Agrees() {
				t.Errorf("%s, hand %s: got %d, want %v", file, entry.Name, entry.Stacks(), entry.Recorded)
			}
		}
	}
	if hands != 821 {
		t.Errorf("there were %d hands", hands)
	}
}

var awkwardNames = []string{"O'Neil", `"q" \`, "a\n[2]\nb", "'''", "\x1b[2J\x00\x7f", "雪 🂡", "", "# no", "\r", "\u2028"}

// botHand has bots play, but for every few turns, which raise the least.
func botHand(t *testing.T, random *rand.Rand) (*holdem.Hand, int) {
	stacks := make([]holdem.Chips, 2+random.IntN(9))
	for i := range stacks {
		stacks[i] = holdem.Chips(1 + random.IntN([]int{30, 600}[random.IntN(2)]))
	}
	stakes := holdem.Stakes{SmallBlind: 5, BigBlind: 10, Ante: holdem.Chips(random.IntN(11)), BigBlindAnte: random.IntN(2) == 0}
	hand, err := holdem.Deal(stakes.Setup(stacks, random.IntN(4) == 0), holdem.Shuffled(random))
	for err == nil && !hand.Over() {
		action := bots.Decide(bots.Style(hand.Turn())%bots.StyleCount, hand.View(hand.Turn()), random)
		if legal := hand.Legal(); legal.CanRaise() && random.IntN(4) == 0 {
			action = legal.RaiseTo(0)
		}
		err = hand.Act(hand.Turn(), action)
	}
	if err != nil {
		t.Fatal(err)
	}
	return hand, len(stacks)
}

func TestWrittenHandsReadBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var hands []Hand
	for i := range 1500 {
		hand, n := botHand(t, random)
		hands = append(hands, Hand{View: hand.View(random.IntN(n+1) - 1), Event: awkwardNames[i%10], Number: i, Players: awkwardNames[:n]})
	}
	file, err := WriteAll(hands)
	entries, faults := readAll(string(file))
	if err != nil || faults != nil || len(entries) != len(hands) {
		t.Fatalf("got %d hands, %v and %q", len(entries), err, faults)
	}
	for i, entry := range entries {
		if entry.View.Reader = hands[i].View.Reader; !reflect.DeepEqual(entry.Hand, hands[i]) || !entry.Agrees() {
			t.Fatalf("got %+v %+v, want %+v %+v", entry, entry.View, hands[i], hands[i].View)
		}
	}
}

// Other programs refuse a hand with any other raise.
func TestEveryRaiseThatIsPlayedIsAFullOneOrAllIn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		hand, _ := botHand(t, random)
		view := hand.View(holdem.Nobody)
		bet, full := view.Setup.MinBet, view.Setup.MinBet
		for _, e := range view.Events {
			switch e.Kind {
			case holdem.DealtBoard:
				bet, full = 0, view.Setup.MinBet
			case holdem.Bet, holdem.Raised:
				if e.To < bet+full && !e.AllIn {
					file, _ := Write(Hand{View: view})
					t.Fatalf("the raise to %d is short in\n%s", e.To, file)
				}
				bet, full = e.To, max(full, e.To-bet)
			default:
			}
		}
	}
}

func TestAnExportHoldsOnlyWhatItsReaderSaw(t *testing.T) {
	hand, err := holdem.Deal(holdem.Stakes{SmallBlind: 1, BigBlind: 2, Ante: 2, BigBlindAnte: true}.Setup([]holdem.Chips{40, 50}, false), holdem.NewDeck())
	if err == nil {
		err = hand.Act(1, holdem.Action{Kind: holdem.Raise, To: 6})
	}
	if err == nil {
		err = hand.Act(0, holdem.Action{Kind: holdem.Fold})
	}
	if err != nil {
		t.Fatal(err)
	}
	const want = `variant = 'NT'
ante_trimming_status = false
antes = [0, 2]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [40, 50]
actions = ['d dh p1 2c2h', 'd dh p2 ????', 'p2 cbr 6', 'p1 f']
hand = 3
players = ["O'Neil", 'Zo�']
finishing_stacks = [36, 54]
`
	if got, err := Write(Hand{View: hand.View(0), Number: 3, Players: []string{"O'Neil", "Zo\xeb"}}); err != nil || string(got) != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add(cashGame("0.25, 0.5, -0.5", "inf, 20.10, 7", "p3 cbr 1.75", "p1 f", "p2 f"))
	f.Add("[1]\n" + sample + "[2]\n" + sample)
	f.Fuzz(func(t *testing.T, text string) {
		entries, faults := readAll(text)
		if entries == nil && faults == nil {
			t.Error("the file was neither read nor refused")
		}
		for _, entry := range entries {
			file, err := Write(entry.Hand)
			if again, faults := readAll(string(file)); err != nil || len(again) != 1 || !slices.Equal(again[0].Stacks(), entry.Stacks()) {
				t.Errorf("written again, it gives %v and %q:\n%s", err, faults, file)
			}
		}
	})
}
