//go:build !js

package speaker

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"busbar/internal/kit/sound"
)

const buffer = 50 * time.Millisecond

type otoDevice struct{ *oto.Context }

// openDevice waits until the system's device is ready.
func openDevice() (device, error) {
	hush()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: buffer, ApplicationName: "Busbar",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return otoDevice{context}, context.Err()
}

func (d otoDevice) Play(source io.Reader) player {
	p := d.NewPlayer(source)
	p.SetBufferSize(int(buffer*sound.Rate/time.Second) * sampleBytes)
	p.Play()
	return p
}

func hiding() <-chan bool { return nil }
