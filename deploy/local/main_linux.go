// Local runs a whole cluster on loopback until Ctrl+C, and keeps nothing. `./build.sh cluster` builds what it needs.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"busbar/internal/online/localcluster"
)

func main() {
	var programs localcluster.Programs
	flag.StringVar(&programs.Busbar, "busbar", "dist/busbar", "the game's `program`")
	flag.StringVar(&programs.NATS, "nats", "nats-server", "the NATS `program`")
	flag.StringVar(&programs.HAProxy, "haproxy", "haproxy", "the HAProxy `program`")
	flag.StringVar(&programs.Deploy, "deploy", "deploy", "the `folder` of the configurations")
	flag.StringVar(&programs.Web, "web", "", "the `folder` of the web build")
	flag.Parse()
	if err := run(programs); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(programs localcluster.Programs) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	folder, err := os.MkdirTemp("", "busbar-cluster-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // at worst it stays among the temporary files
	cluster, err := localcluster.New(programs, folder)
	if err != nil {
		return err
	}
	defer cluster.Stop()
	starting, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if err := cluster.Start(starting); err != nil {
		return err
	}
	for _, p := range cluster.All() {
		fmt.Printf("%-9s %s  process %-8d %s\n", p.Name, p.Address, p.PID(), p.Log)
	}
	fmt.Printf("\nPlay at http://%s/\nor at https://%s/, whose certificate is %s\n", cluster.Balancer.Address, cluster.Secure, cluster.Public)
	fmt.Println("Ctrl+C stops them all, and deletes every room.")
	<-ctx.Done()
	return nil
}
