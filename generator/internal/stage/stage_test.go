package stage_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/stage"
)

type files = map[string]string

func write(t *testing.T, dir string, all files) {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range all {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, tree)); err != nil {
		t.Fatal(err)
	}
}

func check(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(text)
		return err
	})
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestRun(t *testing.T) {
	before := files{"spec": "old", "gen/stale": "old", "docs/tools": "old", "source": "old", ".git/HEAD": "old", "web/node_modules/x": "old"}
	after := files{"spec": "new", "gen/fresh": "new", "added": "new", "docs/tools": "new", "source": "old", ".git/HEAD": "old", "web/node_modules/x": "old"}
	made := files{"spec": "new", "gen/fresh": "new", "added": "new", "docs/tools": "new", "source": "new", "nowhere/last": "new"}
	outputs := []string{"spec", "gen", "added", "docs/tools"}
	for name, c := range map[string]struct {
		lastOutput []string
		workErr    error
		want       files
	}{
		"only the outputs are replaced":    {nil, nil, after},
		"the work fails":                   {nil, errors.New("no"), before},
		"the last output was not made":     {[]string{".git/HEAD"}, nil, before},
		"the last output cannot be placed": {[]string{"nowhere/last"}, nil, before},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			write(t, root, before)
			err := stage.Run(root, append(outputs, c.lastOutput...), func(dir string) error {
				check(t, dir, files{"spec": "old", "gen/stale": "old", "docs/tools": "old", "source": "old"})
				write(t, dir, made)
				return c.workErr
			})
			if (err == nil) != cmp.Equal(c.want, after) {
				t.Errorf("got error %v", err)
			}
			check(t, root, c.want)
		})
	}
}
