package main

import (
	"bytes"
	"errors"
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
StartupWMClass=busbar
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
