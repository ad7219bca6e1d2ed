package e2e

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/promptsieve/promptsieve/internal/testservices"
)

var screenshots = flag.String("screenshots", "", "save pictures of the review page in this folder")

// A browser is Chromium, on the review page of one server.
type browser struct {
	t    *testing.T
	ctx  context.Context
	base string
}

func openBrowser(t *testing.T, s *server) browser { return openBrowserAt(t, "http://"+s.httpAddr) }

func openBrowserAt(t *testing.T, origin string) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testservices.Find(t, "chromium", "chromium-browser", "google-chrome")), chromedp.DisableGPU, chromedp.IgnoreCertErrors,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	t.Cleanup(func() { _ = chromedp.Cancel(ctx) }) // A browser that is killed leaves its temporary folder behind.
	b := browser{t, ctx, origin + "/admin/quarantine"}
	b.do(chromedp.EmulateViewport(1280, 800))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

// follow does what leads to another page, and returns that page's status.
func (b browser) follow(steps ...chromedp.Action[chromedp.Void]) int64 {
	b.t.Helper()
	resp, err := chromedp.RunResponse(b.ctx, steps...)
	must(b.t, err)
	return resp.Status
}

func (b browser) visit(route string) {
	b.t.Helper()
	want(b.t, "status of "+route, b.follow(chromedp.Navigate(b.base+route)), 200)
}

func (b browser) press(selector string) int64 {
	b.t.Helper()
	return b.follow(chromedp.Click(selector))
}

// back goes back, and must not meet the browser's question about sending a form again.
func (b browser) back() {
	b.t.Helper()
	want(b.t, "status after Back", b.follow(chromedp.NavigateBack()), 200)
}

// newTab opens another tab, which shares the log-in.
func (b browser) newTab() browser {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	b.ctx = ctx
	b.do(chromedp.EmulateViewport(1280, 800))
	return b
}

// front brings a tab to the front.
var front = chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
	_, err := chromedp.Call(ctx, cdppage.BringToFront, cdp.Empty{})
	return err
})

// pressTwice clicks a button, and then the same spot on the page that it led to, as a slow double click does.
func (b browser) pressTwice(selector string) {
	b.t.Helper()
	at := evaluate[[]float64](b, "(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(`"+selector+"`).getBoundingClientRect())")
	b.follow(chromedp.MouseClickXY(at[0], at[1]))
	want(b.t, "what the second click would press", evaluate[string](b, fmt.Sprintf(`document.elementFromPoint(%v, %v).closest("button:enabled")?.id ?? ""`, at[0], at[1])), "")
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// keys types as a keyboard does: a key whose press the page cancels types nothing.
func keys(typed string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) (err error) {
		for _, r := range typed {
			key := cmp.Or(map[rune]string{'\r': "Enter", '\x1b': "Escape"}[r], string(r))
			if err == nil {
				_, err = chromedp.Call(ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Text: string(r)})
			}
		}
		return err
	})
}

func (b browser) logIn() {
	b.t.Helper()
	b.visit("")
	want(b.t, "status of the log-in", b.follow(chromedp.SendKeys("#token", adminToken+"\r")), 200)
}

func evaluate[T any](b browser, expression string) T {
	b.t.Helper()
	v, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	must(b.t, err)
	return v
}

// text joins the text of all that a selector matches.
func (b browser) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, "[...document.querySelectorAll(`"+selector+"`)].map(e => e.textContent).join('|')")
}

func (b browser) wantText(selector string, parts ...string) {
	b.t.Helper()
	for _, part := range parts {
		if text := b.text(selector); !strings.Contains(text, part) {
			b.t.Fatalf("%s does not show %q: %q", selector, part, text)
		}
	}
}

// look checks that the page fits a wide and a narrow screen, and saves its pictures if asked to.
func (b browser) look(name string) {
	b.t.Helper()
	for _, screen := range []struct {
		name  string
		width int64
	}{{"narrow", 360}, {"wide", 1280}} {
		b.do(chromedp.EmulateViewport(screen.width, 1100))
		want(b.t, name+" overflows a "+screen.name+" screen", evaluate[bool](b, "document.documentElement.scrollWidth > innerWidth"), false)
		want(b.t, name+" hides a button on a "+screen.name+" screen",
			evaluate[bool](b, `[...document.querySelectorAll(".bar button")].some(e => e.getBoundingClientRect().bottom > innerHeight || e.scrollWidth > e.clientWidth)`), false)
		if *screenshots != "" {
			png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
			must(b.t, err)
			must(b.t, os.WriteFile(filepath.Join(*screenshots, name+"-"+screen.name+".png"), png, 0o644))
		}
	}
}
