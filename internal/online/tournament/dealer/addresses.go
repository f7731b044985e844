package dealer

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"busbar/sim/tourney"
)

// addresses gives each address one entry in a public tournament. A token is
// free to make, and one person with several seats would see the cards of them all.
type addresses struct {
	// ofAccount is where each account last registered from, and holder is the reverse.
	ofAccount, holder map[string]string
}

func addressesOf(ofAccount map[string]string) addresses {
	a := addresses{map[string]string{}, map[string]string{}}
	for account, address := range ofAccount {
		a.grant(claim{account, address})
	}
	return a
}

// claim is an account's hold on an address, which lasts as long as its entry.
type claim struct {
	Account string `json:"account"`
	Address string `json:"address"`
}

func (a addresses) grant(c claim) {
	delete(a.holder, a.ofAccount[c.Account])
	delete(a.ofAccount, a.holder[c.Address])
	a.ofAccount[c.Account], a.holder[c.Address] = c.Address, c.Account
}

// claimMark starts a record that is a claim. One of commands starts with their version, which is never 0.
const claimMark = "\x00"

// replay grants the claims among some records, and returns the rest joined together.
func (a addresses) replay(records [][]byte) (commands []byte, err error) {
	for _, record := range records {
		body, isClaim := bytes.CutPrefix(record, []byte(claimMark))
		if !isClaim {
			commands = append(commands, record...)
			continue
		}
		var c claim
		if err := json.Unmarshal(body, &c); err != nil {
			return nil, err
		}
		a.grant(c)
	}
	return commands, nil
}

// addressOf is a digest that differs from one tournament to the next, so that storage holds no address.
func (d *dealer) addressOf(v *visitor) string {
	sum := sha256.Sum256([]byte(string(d.Code) + v.from.String()))
	return hex.EncodeToString(sum[:12])
}

// addressTaken stays true after the entrant is out, or a new token would be a free re-entry.
func (d *dealer) addressTaken(v *visitor) bool {
	entered := func(account string) bool {
		entrant, _ := d.host.Entrant(d.host.Find(account))
		return entrant.Status != tourney.Absent
	}
	return d.Public && !entered(v.account) && entered(d.addresses.holder[d.addressOf(v)])
}

// claimAddress comes before the registration is collected, so that it is never stored without its claim.
func (d *dealer) claimAddress(v *visitor) {
	if d.Public {
		c := claim{v.account, d.addressOf(v)}
		d.addresses.grant(c)
		d.out.Record(append([]byte(claimMark), encode(c)...))
		d.stored.records++
	}
}
