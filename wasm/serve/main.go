// Serve lets a browser on this machine play the web bundle.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

func main() {
	folder := flag.String("dir", filepath.Join("dist", "web"), "the bundle's `folder`")
	port := flag.Uint("port", 8080, "the `port` to listen on")
	flag.Parse()
	log.SetFlags(0)

	if _, err := os.Stat(filepath.Join(*folder, "busbar.wasm")); err != nil {
		log.Fatalf("There is no bundle in %s. Build one with ./build.sh web", *folder)
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
	if err != nil {
		log.Fatalf("%v. Choose another port with -port", err)
	}
	log.Printf("Busbar is at http://%s/ until you press Ctrl+C", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(*folder)), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.Serve(listener))
}
