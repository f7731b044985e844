package speaker

import "github.com/ebitengine/purego"

// hush stops ALSA, and its plug-in for JACK, from printing a line for each device that they cannot find.
func hush() {
	ignore := purego.NewCallback(func() {})
	for library, setHandler := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		loaded, err := purego.Dlopen(library, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		if set, err := purego.Dlsym(loaded, setHandler); err == nil {
			purego.SyscallN(set, ignore)
		}
	}
}
