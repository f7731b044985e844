// Package cluster breaks real servers while people play on them, and checks that nothing
// acknowledged is lost or done twice. It runs the configurations of deploy/, and needs Linux and HAProxy.
//
// The long form has a thousand players, and more faults:
//
//	go test -count=1 -v ./e2e/cluster -run TestFaults -long
package cluster
