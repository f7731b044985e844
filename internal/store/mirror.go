package store

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
)

// database is large storage that answers later, and that all tabs share. It
// takes one tab's requests in order. A nil text is a name that is not there.
type database interface {
	// swap stores a text, tells the other tabs, and answers with what the name held until then.
	swap(name string, text []byte, done func(was []byte, err error))
	// read does not answer if it fails.
	read(name string, done func(text []byte))
}

// mirror is a Store over a database. It answers from its own copy, and notes each change in a journal
// until the database has it, so that a tab may close at any moment. The copy can lag behind
// another tab, so a text that a change replaces unseen is kept, under a name from Displaced.
type mirror struct {
	db      database
	journal journal
	// copy is what the database held when this tab last heard.
	copy Memory
	// waiting is this tab's last change to each name, until the database has taken it.
	waiting map[string]*request
}

// request is a change on its way to the database.
type request struct {
	change
	// safe means that it would outlast the tab, as it is in the journal or where it was moved from.
	safe, sent bool
	// err is why the last try failed.
	err error
	// then, if set, is called once it is stored.
	then func()
}

// newMirror takes all that the database holds, and finishes what closed tabs left in the journal.
func newMirror(db database, all Memory, journalled Store) *mirror {
	m := &mirror{db: db, journal: journal{journalled}, copy: all, waiting: map[string]*request{}}
	for _, name := range m.journal.names() {
		if left, ok := m.journal.read(name); ok {
			m.send(name, &request{change: left, safe: true})
		}
	}
	return m
}

// moveIn migrates another store. Each text stays there until the database has it.
func (m *mirror) moveIn(from Store) {
	names, _ := from.Names() // what cannot be read stays, for the next visit
	for _, name := range names {
		text, err := from.Read(name)
		if err != nil {
			continue
		}
		to := name
		if there := m.latest(name).text; there != nil && !bytes.Equal(there, text) {
			to = Displaced(name, text)
		}
		m.send(to, &request{change: m.latest(to).followedBy(text), safe: true, then: func() {
			if still, _ := from.Read(name); bytes.Equal(still, text) {
				_ = from.Delete(name) // if it stays, moving it again does no harm
			}
		}})
	}
}

// latest is the newest change to a name that this tab can see.
func (m *mirror) latest(name string) change {
	if own, ok := m.waiting[name]; ok {
		return own.change
	}
	if others, ok := m.journal.read(name); ok {
		return others
	}
	return change{text: m.copy[name]}
}

// Read implements Store.
func (m *mirror) Read(name string) ([]byte, error) {
	text := m.latest(name).text
	if text == nil {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(text), nil
}

// Write implements Store. A failure is known only later, from Flush.
func (m *mirror) Write(name string, text []byte) error {
	m.set(name, append([]byte{}, text...))
	return nil
}

// Delete implements Store.
func (m *mirror) Delete(name string) error {
	m.set(name, nil)
	return nil
}

// Names implements Store.
func (m *mirror) Names() ([]string, error) {
	changed := slices.AppendSeq(m.journal.names(), maps.Keys(m.waiting))
	names := slices.AppendSeq(slices.Clone(changed), maps.Keys(m.copy))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return slices.Contains(changed, name) && m.latest(name).text == nil
	}), nil
}

// Flush implements Store.
func (m *mirror) Flush() (err error) {
	for _, name := range slices.Sorted(maps.Keys(m.waiting)) {
		r := m.waiting[name]
		if r.err != nil && !r.safe {
			err = r.err
		}
		if !r.sent {
			m.send(name, r)
		}
	}
	return err
}

func (m *mirror) set(name string, text []byte) {
	r := &request{change: m.latest(name).followedBy(text)}
	if last, ok := m.waiting[name]; ok {
		r.err, r.then = last.err, last.then
	}
	if others, ok := m.journal.read(name); ok {
		m.rescue(name, others.text, r.change)
	}
	r.safe = m.journal.write(name, r.change)
	m.send(name, r)
}

func (m *mirror) send(name string, r *request) {
	m.waiting[name], r.sent = r, true
	m.db.swap(name, r.text, func(was []byte, err error) {
		if r.sent, r.err = false, err; err != nil {
			if later, ok := m.waiting[name]; ok {
				later.err = err
			}
			return
		}
		m.rescue(name, was, r.change)
		if m.waiting[name] == r {
			delete(m.waiting, name)
		}
		m.learn(name, r.text)
		m.journal.clear(name, r.change)
		if r.then != nil {
			r.then()
		}
	})
}

// rescue keeps a text that a change replaces unseen.
func (m *mirror) rescue(name string, text []byte, by change) {
	if by.displaces(text) {
		m.set(Displaced(name, text), text)
	}
}

// changed is called when another tab has changed a name.
func (m *mirror) changed(name string) { m.db.read(name, func(text []byte) { m.learn(name, text) }) }

func (m *mirror) learn(name string, text []byte) {
	if text == nil {
		delete(m.copy, name)
	} else {
		m.copy[name] = text
	}
}
