// Package stage changes several of a project's files all or nothing, by working in a copy.
package stage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Run calls work in a copy of root, then puts the copy's outputs, files or folders, in place of the project's.
// If anything fails, the project stays as it was.
func Run(root string, outputs []string, work func(dir string) error) error {
	// Inside the project, so that a rename never crosses file systems. Go's tools skip a name with a dot.
	scratch, err := os.MkdirTemp(root, ".sync-")
	if err != nil {
		return err
	}
	staged, old := filepath.Join(scratch, "new"), filepath.Join(scratch, "old")
	var done renames
	err = copyProject(root, staged)
	if err == nil {
		err = work(staged)
	}
	for _, name := range outputs {
		if err == nil {
			err = done.swap(filepath.Join(root, name), filepath.Join(staged, name), filepath.Join(old, name))
		}
	}
	if err != nil {
		if undoErr := done.undo(); undoErr != nil {
			return fmt.Errorf("%w; undoing it failed too, and the earlier files are in %s: %w", err, old, undoErr)
		}
	}
	_ = os.RemoveAll(scratch) // a leftover does not change the outcome
	return err
}

// copyProject leaves out what no build reads.
func copyProject(root, to string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		from, target := filepath.Join(root, name), filepath.Join(to, name)
		switch {
		case entry.IsDir():
			if name == "bin" || name == "dist" || entry.Name() == "node_modules" || name != "." && strings.HasPrefix(name, ".") {
				return fs.SkipDir
			}
			return os.MkdirAll(target, 0o755)
		case entry.Type().IsRegular():
			data, err := os.ReadFile(from)
			if err != nil {
				return err
			}
			return os.WriteFile(target, data, 0o644)
		}
		return nil // through a link, work could write outside the copy
	})
}

// renames are the moves made so far, each from and to.
type renames [][2]string

func (done *renames) swap(current, staged, old string) error {
	if err := os.MkdirAll(filepath.Dir(old), 0o755); err != nil {
		return err
	}
	if err := done.move(current, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return done.move(staged, current)
}

func (done *renames) move(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		*done = append(*done, [2]string{from, to})
	}
	return err
}

func (done *renames) undo() error {
	var errs []error
	for _, moved := range slices.Backward(*done) {
		errs = append(errs, os.Rename(moved[1], moved[0]))
	}
	return errors.Join(errs...)
}
