package tools

import (
	"context"
	"errors"
	"io"
	"os"
	"path"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/export"
	"github.com/sugra-go/sugra-api-mcp/server/internal/replies"
)

// ErrNoSuchFile says that a link is wrong or has expired.
var ErrNoSuchFile = errors.New("this link has expired, or is not one of this server's")

// Download writes the file that a link's token stands for to the writer that open returns for its name. It fails with
// ErrNoSuchFile, with replies.ErrUnavailable or a fault while the server cannot serve it, or with the writer's error.
func (s *Set) Download(ctx context.Context, token string, open func(name string) io.Writer) error {
	d, err := replies.Load[download](ctx, s.held, ExportsPath+token)
	if err != nil {
		return err
	} else if d == nil || s.cfg.Now().After(d.Expires) {
		return ErrNoSuchFile
	}
	release, err := s.bounds.Exports.Acquire(ctx, string(d.Owner), 1)
	if err != nil {
		return err
	}
	defer release()
	held, err := s.openSource(ctx, d.Owner, d.ReplyID)
	if _, expired := errors.AsType[*replies.ExpiredError](err); expired {
		return ErrNoSuchFile
	} else if err != nil {
		return err
	}
	defer held.release()
	tables, err := tablesOf(held, d.Shaping)
	if err != nil {
		return err
	}
	_, err = export.CSV(open(d.Name), tables[0].Grid())
	return err
}

// ReadLink returns the file that a result's resource link names, for a client that asks for it as a resource.
// It fails with ErrNoSuchFile for any other URI.
func (s *Set) ReadLink(ctx context.Context, site, uri string) (string, error) {
	if rest, isLink := strings.CutPrefix(uri, site+ExportsPath); isLink && site != "" {
		token, _, _ := strings.Cut(rest, "/")
		var text strings.Builder
		err := s.Download(ctx, token, func(string) io.Writer { return &text })
		return text.String(), err
	}
	name, isOurs := export.Folder(s.cfg.ExportDir).Find(path.Base(uri))
	if site != "" || s.cfg.ExportDir == "" || !isOurs || fileURI(name) != uri {
		return "", ErrNoSuchFile
	}
	text, err := os.ReadFile(name)
	if err != nil {
		return "", ErrNoSuchFile
	}
	return string(text), nil
}
