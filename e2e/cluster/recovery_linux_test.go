package cluster

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"busbar/internal/online/localcluster"
)

const few, quickly = 12, 50 * time.Millisecond

// playOn goes on until each room has had something more acknowledged.
func (c *crowd) playOn() {
	c.t.Helper()
	gestures, actions, _ := c.totals()
	c.until("both rooms have played on", func() bool {
		g, a, _ := c.totals()
		return g > gestures+4*builders && a > actions+4
	})
}

// standStill rests until every table is waiting for a player, so that nothing changes by itself.
func (c *crowd) standStill() {
	c.t.Helper()
	c.rest()
	c.until("every table waits", func() bool {
		return all(c.players, func(p *player) bool { return p.table == nil || p.table.Turn != nil })
	})
}

func replaceFolder(t *testing.T, folder, with string) {
	t.Helper()
	check(t, os.RemoveAll(folder))
	check(t, os.CopyFS(folder, os.DirFS(with)))
}

func TestAServerThatIsKilledResumesWithTheSameCardsChipsAndClock(t *testing.T) {
	t.Parallel()
	const down = 2 * time.Second
	server := startAlone(t)
	c := gather(t, socketOf(server), few, quickly)
	for range 2 {
		began, before := time.Now(), c.clock()
		c.playOn()
		server.Signal(syscall.SIGKILL)
		c.until("the server is dead", func() bool { return !server.Running() })
		c.playFor(down)
		check(t, localcluster.Start(bounded(t), server))
		c.rollCall()
		if charged, up := c.clock()-before, time.Since(began)-down; charged > up {
			t.Errorf("the tournament's clock ran for %v, and its server for at most %v", charged, up)
		}
	}
	c.playOn()
	c.wantNoOffence()

	if card := regexp.MustCompile(`[\s"=\[][2-9TJQKA][cdh]|[\s"=\[][TJQKA]s\b`).FindString(logOf(t, server)); card != "" {
		t.Errorf("the log has the card %s", card)
	}
	localcluster.Stop(server)
	check(t, filepath.WalkDir(server.Data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		stored, err := os.ReadFile(path)
		for _, p := range c.players {
			hole := p.hand.View.Players[p.hand.View.Reader].Cards
			if bytes.Contains(stored, fmt.Appendf(nil, `"%s","%s"`, hole[0], hole[1])) {
				t.Errorf("%s has the cards %v", path, hole)
			}
		}
		return err
	}))
}

// Restoring a backup that is out of date plants the very fault that the other tests look for.
func TestABackupOfAFolderRestoresAllThatItHoldsAndTheAuditMissesTheRest(t *testing.T) {
	t.Parallel()
	server, backup := startAlone(t), t.TempDir()
	c := gather(t, socketOf(server), few, quickly)
	restore := func() {
		localcluster.Stop(server)
		replaceFolder(t, server.Data, backup)
		check(t, localcluster.Start(bounded(t), server))
	}
	c.playOn()
	c.standStill()
	localcluster.Stop(server)
	replaceFolder(t, backup, server.Data)
	restore()
	c.wantNoOffence()

	c.playOn()
	c.rest()
	restore()
	if offences := c.audit(); offences[lostMove] == "" || offences[lostAction] == "" {
		t.Errorf("moves and actions were lost, and the audit found only %v", offences)
	}
}

func TestABackupOfOneNodeRestoresTheWholeCluster(t *testing.T) {
	t.Parallel()
	cluster, backup := startCluster(t), t.TempDir()
	c := gather(t, socketOf(cluster.Balancer), few, quickly)
	c.playOn()
	c.standStill()
	c.playFor(2 * time.Second) // an acknowledgement waits for only two nodes of the three
	node := cluster.Nodes[2]
	localcluster.Stop(node)
	replaceFolder(t, backup, node.Data)
	check(t, localcluster.Start(bounded(t), node))

	cluster.Stop()
	for _, node := range cluster.Nodes {
		replaceFolder(t, node.Data, backup)
	}
	check(t, cluster.Start(bounded(t)))
	c.wantNoOffence()

	// A node whose disk is lost needs no backup.
	localcluster.Stop(cluster.Nodes[0])
	check(t, os.RemoveAll(cluster.Nodes[0].Data))
	check(t, localcluster.Start(bounded(t), cluster.Nodes[0]))
	localcluster.Stop(cluster.Nodes[1])
	c.playOn()
	c.wantNoOffence()
}
