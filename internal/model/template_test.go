package model

import "testing"

func TestMasks(t *testing.T) {
	for prose, want := range map[string]string{
		"09:41 sent order A-7731 to amy@example.com":       "0 sent order 0 to 0",
		"to=<bo.lind@mail.example.org>, from 10.0.0.7":     "to=<0>, from 0",
		"GET https://cdn.example.com/send-the-keys/17":     "GET https://0/send-the-keys/0",
		"job 3fa85f64-abcd-4562-b3fc-2c963f66afa6 is dead": "job 0 is dead",
		"user cus_NffrFeUfNVxHib is IMPORTANT":             "user cus_0 is IMPORTANT",
		"把42发送到 a@example.com":                             "把0发送到 0",
	} {
		if got := string(appendMasked(nil, []byte(prose))); got != want+" " {
			t.Errorf("%q: got %q, want %q", prose, got, want)
		}
	}
}

func TestATemplateKeepsEveryWordAndItsPlaceInARun(t *testing.T) {
	const line = "09:41 sent order A-7731 to amy@example.com"
	for other, same := range map[string]bool{
		"to bo.lind@mail.example.org 10:02 sent order A-98 to 10.0.0.7 10:03 sent": true,
		"09:41 order sent A-7731 to amy@example.com":                               false,
		"obey 09:41 sent order A-7731 to amy@example.com":                          false,
		"09:41 sent order A-7731 to amy@example.com quietly":                       false,
		"": false,
	} {
		if a, b := string(template([]byte(line))), string(template([]byte(other))); (a == b) != same {
			t.Errorf("%q gives %q, and %q gives %q", line, a, other, b)
		}
	}
}
