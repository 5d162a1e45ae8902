// Package picture decodes and scales PNGs away from the UI thread, and places them on the screen.
package picture

import (
	"container/list"
	"context"
	"errors"
	"image"
	"image/draw"
	"io/fs"
	"sync"
	"time"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
)

const (
	// MaxSide bounds a Picture's Image, since every graphics card takes a texture of this size.
	MaxSide = 4096
	// scaleDelay lets the stage's picture go first, and spares the work for a thumbnail that only scrolls past.
	scaleDelay = 80 * time.Millisecond
	// thumbnailShrink is the factor beyond which a picture is for recognising, not for reading.
	thumbnailShrink = 5
)

// Picture is a decoded PNG, on white where it was transparent.
type Picture struct {
	Image *image.RGBA
	// Pixels is the size of the PNG itself, which Image may be less than.
	Pixels image.Point
}

type key struct {
	path string
	box  image.Point // zero for the whole picture
}

type entry struct {
	key     key
	picture Picture
}

// Cache holds the pictures used last, up to a number of bytes.
type Cache struct {
	post  func(func())
	limit int
	// One picture is decoded at a time in each lane, which bounds the memory in use.
	wholeLane, scaledLane chan struct{}

	mu      sync.Mutex
	bytes   int
	recency list.List // of entry, newest first
	entries map[key]*list.Element
}

// NewCache returns a cache whose answers are run through post.
func NewCache(limit int, post func(func())) *Cache {
	return &Cache{
		post: post, limit: limit, entries: map[key]*list.Element{},
		wholeLane: make(chan struct{}, 1), scaledLane: make(chan struct{}, 1),
	}
}

// Load gives done the picture at path, shrunk to fit a box of pixels unless
// that is zero. It does so at once if it is cached, and never after cancel.
func (c *Cache) Load(path string, box image.Point, done func(Picture, error)) (cancel func()) {
	k := key{path, box}
	if picture, ok := c.get(k); ok {
		done(picture, nil)
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		lane := c.wholeLane
		if box != (image.Point{}) {
			time.Sleep(scaleDelay)
			lane = c.scaledLane
		}
		select {
		case lane <- struct{}{}:
			defer func() { <-lane }()
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return
		}
		picture, err := c.make(k)
		c.post(func() {
			if ctx.Err() == nil {
				done(picture, err)
			}
		})
	}()
	return cancel
}

// Preload decodes a whole picture on the caller's goroutine.
func (c *Cache) Preload(path string) {
	c.wholeLane <- struct{}{}
	defer func() { <-c.wholeLane }()
	_, _ = c.make(key{path: path}) // Load says what is wrong
}

func (c *Cache) make(k key) (Picture, error) {
	var source image.Image
	var pixels image.Point
	if whole, ok := c.get(key{path: k.path}); ok {
		source, pixels = whole.Image, whole.Pixels
	} else {
		var err error
		if source, err = figure.Load(k.path); errors.Is(err, fs.ErrNotExist) {
			return Picture{}, errors.New("its file has been removed from the history")
		} else if err != nil {
			return Picture{}, err
		}
		pixels = source.Bounds().Size()
	}
	picture := Picture{shrink(source, k.box), pixels}
	c.put(k, picture)
	return picture, nil
}

// Shrink gives done a picture that is in memory, shrunk to fit a box of pixels, and never after cancel.
func (c *Cache) Shrink(whole *image.RGBA, box image.Point, done func(*image.RGBA)) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	time.AfterFunc(scaleDelay, func() {
		c.scaledLane <- struct{}{}
		defer func() { <-c.scaledLane }()
		if ctx.Err() != nil {
			return
		}
		shrunk := shrink(whole, box)
		c.post(func() {
			if ctx.Err() == nil {
				done(shrunk)
			}
		})
	})
	return cancel
}

// Of returns an image that the drawing engine has just made, fit to be shown.
func Of(source image.Image) Picture {
	return Picture{shrink(source, image.Point{}), source.Bounds().Size()}
}

// shrink fits a picture into a box of pixels, or with a zero box into MaxSide.
func shrink(source image.Image, box image.Point) *image.RGBA {
	if box == (image.Point{}) {
		box = image.Pt(MaxSide, MaxSide)
	}
	if size := source.Bounds().Size(); size.X > box.X || size.Y > box.Y {
		fitted := Rect{Size: Point{float64(box.X), float64(box.Y)}}.Fit(size).Size
		if factor := float64(size.X) / fitted.X; factor > thumbnailShrink {
			source = keepInk(onWhite(source), int(factor/2))
		}
		source = imaging.Resize(source, max(int(fitted.X+0.5), 1), max(int(fitted.Y+0.5), 1), imaging.CatmullRom)
	}
	return onWhite(source)
}

// onWhite keeps the black ink of a transparent plot legible in a dark window.
func onWhite(source image.Image) *image.RGBA {
	switch s := source.(type) {
	case *image.RGBA: // which the PNG decoder uses for opaque pictures only
		return s
	case *image.NRGBA:
		if s.Opaque() {
			return &image.RGBA{Pix: s.Pix, Stride: s.Stride, Rect: s.Rect}
		}
	}
	flat := image.NewRGBA(source.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, source, flat.Rect.Min, draw.Over)
	return flat
}

func (c *Cache) get(k key) (Picture, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.entries[k]
	if !ok {
		return Picture{}, false
	}
	c.recency.MoveToFront(element)
	return element.Value.(entry).picture, true
}

func (c *Cache) put(k key, picture Picture) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[k] != nil || len(picture.Image.Pix) > c.limit {
		return
	}
	c.entries[k] = c.recency.PushFront(entry{k, picture})
	for c.bytes += len(picture.Image.Pix); c.bytes > c.limit; {
		oldest := c.recency.Remove(c.recency.Back()).(entry)
		delete(c.entries, oldest.key)
		c.bytes -= len(oldest.picture.Image.Pix)
	}
}
