package main

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // the seal's older half is defined so
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"

	"busbar/internal/cli"
)

const bundleID = "busbar.game"

// bundleForMac returns Busbar.app, sealed with an ad hoc signature. Go's linker signs
// only the program, and macOS calls a bundle damaged if that signature covers no more.
func bundleForMac(program []byte, resources files) (files, error) {
	resources["busbar.icns"] = icnsChunk("icns", bytes.Join([][]byte{
		icnsChunk("ic11", iconPNG(32)), icnsChunk("ic07", iconPNG(128)), icnsChunk("ic08", iconPNG(256)), icnsChunk("ic09", iconPNG(512)),
	}, nil))
	contents := resources.under("Resources")
	info, seal := infoPlist(), sealOf(contents)
	signed, err := sign(program, info, seal)
	maps.Copy(contents, files{"Info.plist": info, "_CodeSignature/CodeResources": seal, "MacOS/busbar": signed})
	return contents.under("Busbar.app/Contents"), err
}

// icnsChunk is both an icon file and each picture in it: a type, a length that counts itself, and the data.
func icnsChunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}

func plist(entries string, args ...any) []byte {
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<plist version="1.0">`+"\n<dict>"+entries+"\n</dict>\n</plist>\n", args...)
}

func infoPlist() []byte {
	return plist(`
	<key>CFBundleName</key><string>Busbar</string>
	<key>CFBundleIdentifier</key><string>%[1]s</string>
	<key>CFBundleExecutable</key><string>busbar</string>
	<key>CFBundleIconFile</key><string>busbar</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleVersion</key><string>%[2]s</string>
	<key>CFBundleShortVersionString</key><string>%[2]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.puzzle-games</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Busbar hosts and joins games on your network when you ask it to.</string>`,
		bundleID, cli.Release)
}

// sealOf lists the hashes of a bundle's resources, in the seal's two versions. Its rules are those of
// Apple's defaults that can apply to this bundle, since Gatekeeper refuses any that leave more unsealed.
func sealOf(resources files) []byte {
	var first, second []byte
	for _, name := range slices.Sorted(maps.Keys(resources)) {
		older, newer := sha1.Sum(resources[name]), sha256.Sum256(resources[name]) //nolint:gosec // as above
		first = fmt.Appendf(first, "\n\t\t<key>%s</key><data>%s</data>", name, base64.StdEncoding.EncodeToString(older[:]))
		second = fmt.Appendf(second, "\n\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>", name, base64.StdEncoding.EncodeToString(newer[:]))
	}
	return plist(`
	<key>files</key><dict>%s
	</dict>
	<key>files2</key><dict>%s
	</dict>
	<key>rules</key><dict>
		<key>^Resources/</key><true/>
	</dict>
	<key>rules2</key><dict>
		<key>^.*</key><true/>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
	</dict>`, first, second)
}

// sign gives a program a signature that covers its bundle's Info.plist and seal too.
func sign(program, info, seal []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, fmt.Errorf("reading the Mac program: %w", err)
	}
	sealHash := sha256.Sum256(seal)
	if err := file.CodeSign(&codesign.Config{ID: bundleID, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealHash[:]}); err != nil {
		return nil, fmt.Errorf("signing the Mac program: %w", err)
	}
	var saved bytes.Buffer
	if err := file.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// Saving drops the padding that Go's linker leaves between segments, so only the two ends that signing changed are taken from it.
	last := file.Segment("__LINKEDIT")
	head, tail := saved.Next(binary.Size(file.FileHeader)+int(file.SizeCommands)), saved.Bytes()
	return slices.Concat(head, program[len(head):last.Offset], tail[uint64(len(tail))-last.Filesz:]), nil
}
