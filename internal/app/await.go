package app

import (
	"busbar/internal/work"
	"busbar/scenes/menu"
)

// await does work that the next screen needs, and then calls then, unless the player gives it up.
// Quick work is done at once. Any other is done behind a dialog with the words at a key.
func await[T any](sh *shell, key string, do func(*work.Meter) (T, error), then func(T, error)) {
	job := work.New(do)
	if sh.agenda.Try(job) {
		then(work.Must(job))
		return
	}
	sh.agenda.Add(job)
	sh.Push(&menu.Busy{Text: key, Job: job, Dismiss: sh.Pop, Done: func() {
		sh.Pop()
		then(work.Must(job))
	}})
}

// orComplain makes an end for await that says why the work failed, if it did.
func orComplain[T any](sh *shell, use func(T)) func(T, error) {
	return func(result T, err error) {
		if err != nil {
			sh.complain(err)
		} else {
			use(result)
		}
	}
}
