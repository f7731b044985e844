package mines

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestACodeGivesTheVerySameBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		g := begun(t, randomSetup(rng))
		for range 2 {
			setup, err := ParseCode(g.Setup().Code())
			if err != nil || !reflect.DeepEqual(setup, g.Setup()) || !slices.Equal(begun(t, setup).Save(), g.Save()) {
				t.Fatalf("%+v came back as %+v: %v", g.Setup(), setup, err)
			}
			if g.State() == Ready {
				g.Open(rng.IntN(g.grid.Cells()))
			}
		}
	}
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	want := board(99, 30, 16).from(ShortSeed(1<<63-1), 250)
	code := want.Code()
	if len(code) > 30 {
		t.Errorf("%s is long", code)
	}
	wide := strings.Map(func(r rune) rune { return r + '！' - '!' }, strings.ToLower(code))
	for _, typed := range []string{
		strings.ToLower(code), " \t" + code + "\r\n", strings.ReplaceAll(code, "-", ""), strings.ReplaceAll(code, "-", " – "),
		"\ufeff“" + code + "”.", strings.ReplaceAll(code, "-", "\u00a0\u200b\n"), wide, strings.ReplaceAll(wide, "－", "ー"),
		strings.NewReplacer("0", "o", "1", "l").Replace(code), strings.NewReplacer("0", "O", "1", "I").Replace(code),
	} {
		if got, err := ParseCode(typed); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q is %+v: %v", typed, got, err)
		}
	}
}

func TestAMistypedCodeIsRefused(t *testing.T) {
	code := strings.ReplaceAll(board(99, 30, 16).from(12345, 250).Code(), "-", "")
	wrong := []string{"hello", "地雷", code + "0", code + code, code + strings.Repeat(" ", longestTyped)}
	for i := range len(code) {
		wrong = append(wrong, code[:i], code[:i]+code[i+1:])
		for _, letter := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
			wrong = append(wrong, code[:i]+string(letter)+code[i+1:])
		}
		if i > 0 {
			wrong = append(wrong, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
	}
	for _, typed := range wrong {
		if _, err := ParseCode(typed); typed != code && faultOf(err) != BadCode {
			t.Errorf("%q: %v", typed, err)
		}
	}
	if _, err := ParseCode(board(9, 3, 3).Code()); faultOf(err) != TooManyMines {
		t.Errorf("a code of an impossible board: %v", err)
	}
}

func TestWhatALaterVersionWroteIsSaidToBeSo(t *testing.T) {
	later := []byte{version + 1, 7, 7}
	_, codeErr := ParseCode(letters.EncodeToString(seal(later, codeCheck)))
	if _, saveErr := Restore(seal(later, saveCheck)); faultOf(codeErr) != TooNew || faultOf(saveErr) != TooNew {
		t.Errorf("the errors are %v and %v", codeErr, saveErr)
	}
}

func TestARestoredGamePlaysOnAsIfUnbroken(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		unbroken := begun(t, randomSetup(rng))
		for g := begun(t, unbroken.Setup()); !g.State().Over(); {
			cell, flag := randomMove(rng, g)
			g.move(cell, flag)
			unbroken.move(cell, flag)
			var err error
			if g, err = Restore(g.Save()); err != nil {
				t.Fatalf("%+v: %v", unbroken.Setup(), err)
			}
			facts := func(g *Game) []any {
				return []any{g.Setup(), g.State(), g.Exploded(), g.FlagsLeft(), g.SafeLeft(), cellsOf(g), g.View().Cells}
			}
			if !reflect.DeepEqual(facts(g), facts(unbroken)) {
				t.Fatalf("%+v came back as %+v", facts(unbroken), facts(g))
			}
		}
	}
}

func savedGames(t testing.TB) (saves [][]byte) {
	ready, playing, lost := begun(t, board(3, 4, 4)), begun(t, board(5, 3, 3, 2).from(1, 0)), begun(t, board(5, 5, 4).from(2, 7))
	laying := blank(board(3, 4, 4).noGuess().from(3, 0), nil)
	laying.shown.state = Laying // as release 1.0.0 could save it
	ready.Flag(2)
	lost.Open(slices.Index(lost.mines, true))
	return [][]byte{ready.Save(), playing.Save(), lost.Save(), laying.Save(), begun(t, board(0).from(0, 0)).Save()}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	for _, save := range savedGames(t) {
		for bit := range 8 * len(save) {
			flipped := slices.Clone(save)
			flipped[bit/8] ^= 1 << (bit % 8)
			for _, data := range [][]byte{flipped, save[:bit/8], append(slices.Clone(save), byte(bit))} {
				if _, err := Restore(data); faultOf(err) != Damaged {
					t.Fatalf("%x: %v", data, err)
				}
			}
		}
	}
}

// FuzzRestore mends the checksum, to reach the checks behind it. What they let through must be a game.
func FuzzRestore(f *testing.F) {
	for _, save := range savedGames(f) {
		for bit := range 8 * (len(save) - saveCheck) {
			body := slices.Clone(save[:len(save)-saveCheck])
			body[bit/8] ^= 1 << (bit % 8)
			f.Add(body)
		}
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		g, err := Restore(seal(slices.Clone(body), saveCheck))
		if err != nil {
			return
		}
		if Analyse(g.View(), Budget/100, nil).Impossible {
			t.Errorf("no board looks like %+v", g.View())
		}
		if g.State() == Playing {
			g.Autoplay()
		}
		if _, err := Restore(g.Save()); err != nil {
			t.Error(err)
		}
	})
}

func FuzzParseCode(f *testing.F) {
	for _, preset := range Presets() {
		f.Add(preset.Setup.from(77, 3).appendTo([]byte{version}))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, code := range []string{string(body), letters.EncodeToString(seal(slices.Clone(body), codeCheck))} {
			setup, err := ParseCode(code)
			if err != nil {
				continue
			}
			if again, err := ParseCode(setup.Code()); err != nil || !reflect.DeepEqual(again, setup) {
				t.Errorf("%+v came back as %+v: %v", setup, again, err)
			}
		}
	})
}
