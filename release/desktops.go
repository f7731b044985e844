package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"busbar/internal/cli"
	"busbar/internal/kit/look"
)

func iconPNG(side int) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, look.AppIcon(side)) // a buffer takes any picture
	return out.Bytes()
}

func dressForLinux(staged files) {
	staged["busbar.png"] = iconPNG(256)
	staged["busbar.desktop"] = []byte(`[Desktop Entry]
Type=Application
Name=Busbar
Comment=Wire a site's LAN and its power grid
Exec=busbar
Icon=busbar
Categories=Game;LogicGame;
`)
}

func dressForWindows(staged files) error {
	var sizes []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		sizes = append(sizes, look.AppIcon(side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return err
	}
	var info version.Info
	var resources winres.ResourceSet
	info.SetFileVersion(cli.Release)
	info.SetProductVersion(cli.Release)
	err = errors.Join(info.Set(0, version.ProductName, "Busbar"), info.Set(0, version.FileDescription, "Busbar"), resources.SetIcon(winres.ID(1), icon))
	resources.SetVersionInfo(info)

	var dressed bytes.Buffer
	err = errors.Join(err, resources.WriteToEXE(&dressed, bytes.NewReader(staged["busbar.exe"])))
	staged["busbar.exe"] = dressed.Bytes()
	return err
}

const macContents = "Busbar.app/Contents/"

func bundleForMac(staged files) {
	staged[macContents+"MacOS/busbar"] = staged["busbar"]
	delete(staged, "busbar")
	staged[macContents+"Resources/busbar.icns"] = icnsChunk("icns", bytes.Join([][]byte{
		icnsChunk("ic11", iconPNG(32)), icnsChunk("ic07", iconPNG(128)), icnsChunk("ic08", iconPNG(256)), icnsChunk("ic09", iconPNG(512)),
	}, nil))
	staged[macContents+"Info.plist"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Busbar</string>
	<key>CFBundleIdentifier</key><string>busbar.game</string>
	<key>CFBundleExecutable</key><string>busbar</string>
	<key>CFBundleIconFile</key><string>busbar</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.puzzle-games</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Busbar hosts and joins games on your network when you ask it to.</string>
</dict>
</plist>
`, cli.Release)
}

// icnsChunk is both an icon file and each picture in it: a type, a length that counts itself, and the data.
func icnsChunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
