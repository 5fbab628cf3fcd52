package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "refresh the expected files in the scripts under testdata")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"notefold": main}) }

// TestScripts runs the scripts of each folder in testdata as a subtest, such as TestScripts/daily/show.
func TestScripts(t *testing.T) {
	const root = "../../testdata"
	runScripts(t, root)
	entries, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() {
			t.Run(entry.Name(), func(t *testing.T) { runScripts(t, filepath.Join(root, entry.Name())) })
		}
	}
}

func runScripts(t *testing.T, dir string) {
	project, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           dir,
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "mode": mode},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PROJECT", project)
			return nil
		},
	})
}

// exits runs a command, and checks its exit code: "exits 2 notefold parse".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	var exit *exec.ExitError
	if errors.As(ts.Exec(args[1], args[2:]...), &exit) {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// mode checks what a file is, without following a link: "mode -rw-r----- a.md".
func mode(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Lstat(ts.MkAbs(args[1]))
	ts.Check(err)
	if got := info.Mode().String(); got != args[0] {
		ts.Fatalf("%s has mode %s, want %s", args[1], got, args[0])
	}
}
