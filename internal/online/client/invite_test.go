package client

import (
	"errors"
	"testing"
)

const code = "K7QM-2XRD-9FHT"

func TestInviteIsReadAsPeoplePasteIt(t *testing.T) {
	for text, want := range map[string]Invite{
		"http://host:8080/#room=K7QM-2XRD-9FHT":                            {"site", "http://host:8080", code},
		"Join us: <http://Host:8080/index.html#ROOM=k7qm-2xrd-9fht>. Now!": {"site", "http://host:8080", code},
		"ｈｔｔｐ：／／１０。０。０。７：８０８０／＃ｒｏｏｍ＝Ｋ７ＱＭー２ＸＲＤー９ＦＨＴ\r\n":                       {"site", "http://10.0.0.7:8080", code},
		"https://a.org/g/#table=K7QM-2XRD-9FHT&server=wss%3A%2F%2Fb.org%2Fws": {"holdem", "https://b.org", code},
		"#room=K7QM-2XRD-9FHT":                 {"site", "", code},
		"\ufeff k7qm 2xrd 9fht ":               {"", "", code},
		"192.168.1.20:8080 K7QM–2XRD–9FHT":     {"", "http://192.168.1.20:8080", code},
		"K7QM - 2XRD - 9FHT, play.example.org": {"", "https://play.example.org", code},
		"ws://[::1]:8080/K7QM2XRD9FHT":         {"", "http://[::1]:8080", code},
		"teachers-desk K7QM-2XRD-9FHT":         {"", "http://teachers-desk", code},
		"desk.local : 8080 K7QM-2XRD-9FHT":     {"", "http://desk.local:8080", code},
	} {
		if got, err := ParseInvite(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v, not %v", text, got, err, want)
		}
	}
}

func TestBadInviteSaysWhichPartIsWrong(t *testing.T) {
	for text, want := range map[string]error{
		"":                                 ErrNoCode,
		"host:8080":                        ErrNoCode,
		"http://host/#room=K7QM-2XRD-9FH":  ErrNoCode,
		"ftp://host K7QM-2XRD-9FHT":        ErrBadAddress,
		"host:99999 K7QM-2XRD-9FHT":        ErrBadAddress,
		"#room=K7QM-2XRD-9FHT&server=%zz":  ErrBadAddress,
		"http://a@b/#room=K7QM-2XRD-9FHT ": ErrBadAddress,
	} {
		if _, err := ParseInvite(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, not %v", text, err, want)
		}
	}
}

func TestLinkLeadsBackToItsRoom(t *testing.T) {
	for _, c := range []struct {
		invite     Invite
		page, link string
	}{
		{Invite{"site", "http://host:8080", code}, "", "http://host:8080/#room=" + code},
		{Invite{"holdem", "https://a.org/g", code}, "https://a.org/g/?x", "https://a.org/g/?x#table=" + code},
		{Invite{"site", "https://b.org", code}, "https://a.org/g/", "https://a.org/g/#room=" + code + "&server=https://b.org"},
	} {
		link := c.invite.Link(c.page)
		if back, err := ParseInvite(link); link != c.link || back != c.invite || err != nil || !IsInviteLink(link) {
			t.Errorf("%v gives %q, and then %v, %v", c.invite, link, back, err)
		}
	}
}

func TestSecurePageNeedsASecureServer(t *testing.T) {
	for server, want := range map[Address]string{
		"https://b.org/g":       "wss://b.org/g/ws",
		"http://localhost:8080": "ws://localhost:8080/ws",
		"http://[::1]":          "ws://[::1]/ws",
		"http://10.0.0.7:8080":  "",
	} {
		if got, err := server.Socket("https://a.org/"); got != want || errors.Is(err, ErrInsecure) != (want == "") {
			t.Errorf("%s gives %q, %v", server, got, err)
		}
	}
}
