package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"busbar/internal/online/wire"
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+wire.Path, s.accept)
	mux.HandleFunc("GET /healthz", s.health)
	mux.Handle("GET /metrics", s.metrics.handler())
	// The web build has a file of this name that says the opposite, for a static host.
	mux.HandleFunc("GET /server.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintln(w, "globalThis.busbarServer = true;")
	})
	if s.Web != "" {
		mux.Handle("GET /", &pages{files: os.DirFS(s.Web)})
	} else {
		mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintln(w, "This Busbar server has no web build. To join a room, paste its link into the desktop game, under Co-op.")
		})
	}
	return mux
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	if err := s.store.Check(r.Context()); err != nil {
		http.Error(w, "storage: "+err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// checkWebBuild keeps a slip of the keyboard from publishing some other folder.
func checkWebBuild(folder string) error {
	if folder == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Join(folder, "busbar.wasm")); err != nil {
		return fmt.Errorf("%s is not a web build, which `./build.sh web` makes: %w", folder, err)
	}
	return nil
}
