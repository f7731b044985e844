package localcluster

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// Process is a program that can be stopped, and started again as it was.
type Process struct {
	Name string
	// Address is its host and port, and Log the file of all that it has printed.
	Address, Log string
	// Data is the folder that it keeps rooms in, if it has one.
	Data string

	args, env []string
	// monitor is where it has /healthz.
	monitor string
	running *os.Process
	ended   chan struct{}
}

func newProcess(folder, name, address string, args ...string) *Process {
	return &Process{Name: name, Address: address, Log: filepath.Join(folder, name+".log"), args: args, monitor: address}
}

// Under has it started by a command that then becomes it, such as prlimit.
func (p *Process) Under(command ...string) { p.args = append(command, p.args...) }

// Start does not wait for it to be Healthy.
func (p *Process) Start() error {
	log, err := os.OpenFile(p.Log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	command := exec.Command(p.args[0], p.args[1:]...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), p.env...), log, log
	// In a group of its own it misses Ctrl+C, so that servers can drain before NATS stops. It never outlives this program.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := errors.Join(command.Start(), log.Close()); err != nil {
		return err
	}
	ended := make(chan struct{})
	p.running, p.ended = command.Process, ended
	go func() {
		_ = command.Wait() // its log says more than its status
		close(ended)
	}()
	return nil
}

// Running reports whether it has been started, and has not ended.
func (p *Process) Running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return p.running != nil
	}
}

// PID is that of its last start.
func (p *Process) PID() int { return p.running.Pid }

// Signal does nothing to one that is not running.
func (p *Process) Signal(signal syscall.Signal) {
	if p.Running() {
		_ = p.running.Signal(signal) // it has just ended
	}
}

// Healthy asks its /healthz.
func (p *Process) Healthy() bool {
	client := http.Client{Timeout: time.Second}
	response, err := client.Get("http://" + p.monitor + "/healthz")
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

// Start starts some processes together, and waits until all are healthy.
func Start(ctx context.Context, processes ...*Process) error {
	for _, p := range processes {
		if err := p.Start(); err != nil {
			return err
		}
	}
	for _, p := range processes {
		for ; !p.Healthy(); time.Sleep(100 * time.Millisecond) {
			if !p.Running() || ctx.Err() != nil {
				return fmt.Errorf("%s did not come up. Its log ends:\n%s", p.Name, p.Tail())
			}
		}
	}
	return nil
}

// Stop asks some processes to end, and kills those that take too long.
func Stop(processes ...*Process) {
	for _, p := range processes {
		p.Signal(syscall.SIGTERM)
		p.Signal(syscall.SIGCONT)
	}
	for _, p := range processes {
		if p.Running() {
			overdue := time.AfterFunc(10*time.Second, func() { p.Signal(syscall.SIGKILL) })
			<-p.ended
			overdue.Stop()
		}
	}
}

// Tail returns the end of its log.
func (p *Process) Tail() string {
	log, _ := os.ReadFile(p.Log) // there is none if it never started
	return string(log[max(len(log)-3000, 0):])
}
