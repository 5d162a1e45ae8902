package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// cells scrolls through any number of items of one size, with widgets only for
// those in view. Fyne's List and GridWrap do not run sideways, and take the keyboard.
type cells[C fyne.CanvasObject] struct {
	scroll  *container.Scroll
	content *fyne.Container
	extent  *arrangement

	count func() int
	// cellSize gives the size of an item in a view of some size. As many as fit stand abreast.
	cellSize func(view fyne.Size) fyne.Size
	create   func() C
	bind     func(cell C, index int)
	padding  float32 // before the first item and after the last

	inView map[int]C
	spare  []C
	busy   bool
}

func (c *cells[C]) start(direction container.ScrollDirection) *cells[C] {
	c.inView = map[int]C{}
	c.extent = &arrangement{arrange: func(fyne.Size) {}}
	c.content = &fyne.Container{Layout: c.extent}
	c.scroll = container.NewScroll(c.content)
	c.scroll.Direction = direction
	c.scroll.OnScrolled = func(fyne.Position) { c.fill(false) }
	return c
}

func (c *cells[C]) sideways() bool { return c.scroll.Direction == container.ScrollHorizontalOnly }

// along picks the measure in the direction of scrolling.
func (c *cells[C]) along(v fyne.Vector2) float32 {
	x, y := v.Components()
	if c.sideways() {
		return x
	}
	return y
}

func (c *cells[C]) position(along, across float32) fyne.Position {
	if c.sideways() {
		return fyne.NewPos(along, across)
	}
	return fyne.NewPos(across, along)
}

func (c *cells[C]) pitch() float32 { return max(c.along(c.cellSize(c.scroll.Size())), 1) }

// abreast is the number of items in a line across the direction of scrolling.
func (c *cells[C]) abreast() int {
	if c.sideways() {
		return 1
	}
	view := c.scroll.Size()
	return max(int(view.Width/max(c.cellSize(view).Width, 1)+0.01), 1)
}

func (c *cells[C]) placeAt(x, y, width, height float32) {
	if size := fyne.NewSize(max(width, 0), max(height, 0)); size != c.scroll.Size() || fyne.NewPos(x, y) != c.scroll.Position() {
		place(c.scroll, x, y, width, height)
		c.refresh()
	}
}

// refresh binds the cells anew, after the items have changed.
func (c *cells[C]) refresh() {
	lines := (c.count() + c.abreast() - 1) / c.abreast()
	end := c.position(float32(lines)*c.pitch()+2*c.padding, 0)
	if extent := fyne.NewSize(end.X, end.Y); extent != c.extent.minSize {
		c.extent.minSize = extent
		c.content.Resize(extent.Max(c.scroll.Size()))
		c.scroll.Offset = c.position(c.clamp(c.offset()), 0)
		c.scroll.Base.Refresh()
	}
	c.fill(true)
}

func (c *cells[C]) fill(rebind bool) {
	if c.busy {
		return
	}
	c.busy = true
	defer func() { c.busy = false }()
	size, pitch, abreast := c.cellSize(c.scroll.Size()), c.pitch(), c.abreast()
	first := max(int((c.offset()-c.padding)/pitch), 0) * abreast
	end := min((int((c.offset()+c.along(c.scroll.Size()))/pitch)+1)*abreast, c.count())
	if !c.scroll.Visible() || c.scroll.Size().IsZero() {
		end = first
	}
	for index, cell := range c.inView {
		if index < first || index >= end {
			c.spare = append(c.spare, cell)
			delete(c.inView, index)
		}
	}
	c.content.Objects = nil
	for index := first; index < end; index++ {
		cell, bound := c.inView[index]
		if !bound {
			cell = c.take()
			c.inView[index] = cell
		}
		cell.Move(c.position(c.padding+float32(index/abreast)*pitch, float32(index%abreast)*size.Width))
		cell.Resize(size)
		if rebind || !bound {
			c.bind(cell, index)
		}
		c.content.Objects = append(c.content.Objects, cell)
	}
}

func (c *cells[C]) take() C {
	if len(c.spare) == 0 {
		return c.create()
	}
	cell := c.spare[len(c.spare)-1]
	c.spare = c.spare[:len(c.spare)-1]
	cell.Refresh() // the theme may have changed while it was out of the window
	return cell
}

func (c *cells[C]) offset() float32 { return c.along(c.scroll.Offset) }

func (c *cells[C]) lastOffset() float32 {
	return max(c.along(c.extent.minSize)-c.along(c.scroll.Size()), 0)
}

func (c *cells[C]) clamp(offset float32) float32 { return min(max(offset, 0), c.lastOffset()) }

func (c *cells[C]) scrollTo(offset float32) {
	c.scroll.ScrollToOffset(c.position(c.clamp(offset), 0))
	c.fill(false)
}

// reveal scrolls no further than it must to show an item.
func (c *cells[C]) reveal(index int) {
	if index < 0 {
		return
	}
	start := float32(index/c.abreast()) * c.pitch()
	c.scrollTo(min(max(c.offset(), start+c.pitch()+2*c.padding-c.along(c.scroll.Size())), start))
}
