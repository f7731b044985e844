package journal

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"busbar/internal/online/journal/filestore"
)

// survey is what a data folder's files hold, as read while no broker has them.
type survey struct {
	logs    map[string]*surveyedLog
	notices map[string][]byte
	// objects and chunks are by an object's name, and by the subject of its chunks.
	objects map[string]jetstream.ObjectInfo
	chunks  map[string][]filestore.Place
	flaws   []filestore.Flaw
	// later is the error of a log that this server cannot read.
	later error
}

type surveyedLog struct {
	// messages starts with the last snapshot that is whole. Deleted ones count, since what replaced them may be lost.
	messages []filestore.Place
	// last is the last message, and written the last that is not just a claim.
	last, written uint64
	// deleted and atRest say whether the last message has a tombstone, and whether it is a snapshot.
	deleted, atRest bool
	// holed and cut say whether messages are missing before the last, and after it.
	holed, cut bool
	// unposted is whether its notice is missing.
	unposted bool
}

func (l *surveyedLog) isDamaged() bool { return l.holed || l.cut || l.unposted }

func surveyFolder(f folder) (*survey, error) {
	s := &survey{
		logs: map[string]*surveyedLog{}, notices: map[string][]byte{},
		objects: map[string]jetstream.ObjectInfo{}, chunks: map[string][]filestore.Place{},
	}
	inObjects, errObjects := f.stream(objectsStream).Scan(s.addObject)
	inLogs, errLogs := f.stream(logsStream).Scan(s.logReader())
	inNotices, errNotices := f.stream(noticesStream).Scan(s.addNotice)
	receipts, inReceipts, errReceipts := readReceipts(f.receipts())
	s.flaws = slices.Concat(inObjects, inLogs, inNotices, inReceipts)
	s.findEnds(receipts, inLogs)
	return s, errors.Join(errObjects, errLogs, errNotices, errReceipts)
}

func headerOf(record filestore.Record) nats.Header {
	header, _ := nats.DecodeHeadersMsg(record.Header) // it may have none
	return header
}

func (s *survey) addObject(record filestore.Record) {
	var info jetstream.ObjectInfo
	if id, ok := strings.CutPrefix(record.Subject, chunkSubjects); ok {
		s.chunks[id] = append(s.chunks[id], record.Place)
	} else if json.Unmarshal(record.Data, &info) == nil && !info.Deleted {
		s.objects[info.Name] = info
	}
}

func (s *survey) hasObject(name string) bool {
	info, ok := s.objects[name]
	return ok && len(s.chunks[info.NUID]) == int(info.Chunks)
}

// object returns nil for one that is not whole.
func (s *survey) object(name string) (body []byte, err error) {
	for _, place := range s.chunks[s.objects[name].NUID] {
		chunk, err := filestore.Reread(place)
		if err != nil {
			return nil, err
		}
		body = append(body, chunk.Data...)
	}
	digest := sha256.New()
	if digest.Write(body); jetstream.GetObjectDigestValue(digest) != s.objects[name].Digest {
		return nil, nil
	}
	return body, nil
}

func (s *survey) addNotice(record filestore.Record) {
	if name, ok := strings.CutPrefix(record.Subject, noticeSubjects); ok && headerOf(record).Get("KV-Operation") == "" {
		s.notices[name] = append([]byte{}, record.Data...)
	} else {
		delete(s.notices, name)
	}
}

func (s *survey) logReader() func(filestore.Record) {
	endingAt := map[uint64]*surveyedLog{}
	return func(record filestore.Record) {
		if record.Tombstone {
			if log := endingAt[record.Sequence]; log != nil {
				log.deleted = true
			}
			return
		}
		log, header := s.log(strings.TrimPrefix(record.Subject, subjects)), headerOf(record)
		s.later = cmp.Or(s.later, checkVersion(header))
		object := header.Get(objectHeader)
		whole := object == "" || s.hasObject(object)
		if log.atRest = whole && header.Get(snapshotHeader) != ""; log.atRest {
			log.messages, log.holed = nil, false
		} else if checkVersion(header) == nil && (!whole || !follows(header, log.last)) {
			log.holed = true
		}
		if len(record.Data) > 0 || object != "" {
			log.written = record.Sequence
		}
		delete(endingAt, log.last)
		log.messages, log.last, log.deleted = append(log.messages, record.Place), record.Sequence, false
		endingAt[log.last] = log
	}
}

func (s *survey) log(name string) *surveyedLog {
	if s.logs[name] == nil {
		s.logs[name] = &surveyedLog{}
	}
	return s.logs[name]
}

// findEnds finds the logs that end too soon, and forgets those that have expired.
func (s *survey) findEnds(receipts map[string]receipt, flaws []filestore.Flaw) {
	for name := range receipts {
		s.log(name)
	}
	for name, log := range s.logs {
		if receipt, ok := receipts[name]; ok {
			log.cut, log.unposted = receipt.sequence > log.last, receipt.posted && s.notices[name] == nil
		} else if log.deleted && log.written == log.last || !log.deleted && !log.atRest {
			// With no receipt to go by, a log that was not left in good order may have gone on where the damage is.
			log.cut = slices.ContainsFunc(flaws, func(f filestore.Flaw) bool { return f.IsDamage() && f.After >= log.last })
		}
		if log.deleted && !log.cut {
			delete(s.logs, name)
		}
	}
}

func (s *survey) names() []string { return slices.Sorted(maps.Keys(s.logs)) }

// report logs what is wrong, and returns whether any of it is damage.
func (s *survey) report(log *slog.Logger) (damaged bool) {
	for _, flaw := range s.flaws {
		if where := []any{"file", flaw.File, "offset", flaw.Offset, "bytes", flaw.Size}; flaw.IsDamage() {
			damaged = true
			log.Error("a file is damaged", append(where, "cause", flaw.Fault)...)
		} else {
			log.Warn("an unfinished write is dropped", where...)
		}
	}
	for _, name := range s.names() {
		if l := s.logs[name]; l.holed || l.cut {
			log.Error(lostRecords, "room", name)
		} else if l.unposted {
			log.Error("a room's notice is missing", "room", name)
		}
		damaged = damaged || s.logs[name].isDamaged()
	}
	for name := range s.notices {
		if s.logs[name] == nil {
			damaged = true
			log.Error("a notice is of no room", "room", name)
		}
	}
	return damaged
}

// receipts returns those that the logs are due.
func (s *survey) receipts() (due []receipt) {
	for _, name := range s.names() {
		if written := s.logs[name].written; written > 0 && len(name) <= nameSize {
			due = append(due, receipt{name, written, s.notices[name] != nil})
		}
	}
	return due
}

// contents reads what is left of a log.
func (s *survey) contents(name string) (Contents, error) {
	read := assembly{fetch: s.object}
	for _, place := range s.logs[name].messages {
		record, err := filestore.Reread(place)
		if err == nil {
			err = read.add(record.Sequence, headerOf(record), record.Data)
		}
		if err != nil {
			return Contents{}, err
		}
	}
	if s.logs[name].cut {
		read.lose()
	}
	return read.finish()
}
