package export

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	errStrangeSVG = errors.New("this Nelson's SVG cannot be given a size; export a PDF or a PNG")
	errStrangePDF = errors.New("this Nelson's PDF cannot be cropped; export an SVG or a PNG")

	svgSize = regexp.MustCompile(`<svg width="[^"]*" height="[^"]*"`)

	pdfPage    = regexp.MustCompile(`(?s)\n(\d+) 0 obj\s*<<\s*/Type /Page\s.*?/Contents (\d+) 0 R.*?/Resources \d+ 0 R`)
	pdfTrailer = regexp.MustCompile(`(?s)\ntrailer\s*<<\s*/Size (\d+)(.*?)>>\s*startxref\s*(\d+)\s*%%EOF\s*$`)
	pdfMatrix  = regexp.MustCompile(`(\S+) 0 0 (\S+) (\S+) (\S+) cm\s`)
	// pdfBackground is the rectangle that Nelson starts a figure with.
	pdfBackground = regexp.MustCompile(`\s0 0 (\S+) (\S+) re\s`)
)

// resizeSVG gives Nelson's SVG its size on paper. The view box stays, so the drawing fills that.
func resizeSVG(svg []byte, sheet paper) ([]byte, error) {
	at := svgSize.FindIndex(svg)
	if at == nil {
		return nil, errStrangeSVG
	}
	size := fmt.Appendf(nil, `<svg width="%.6gmm" height="%.6gmm" preserveAspectRatio="none"`, sheet.width*mmPerInch, sheet.height*mmPerInch)
	return slices.Concat(svg[:at[0]], size, svg[at[1]:]), nil
}

// cropPDF makes the page of Nelson's PDF the figure, at the sheet's size. Nelson enlarges a figure to fill a
// printer's page. An update at the end of the file replaces that page with one that first undoes this.
func cropPDF(pdf []byte, sheet paper) ([]byte, error) {
	page, trailer := pdfPage.FindSubmatch(pdf), pdfTrailer.FindSubmatch(pdf)
	if page == nil || trailer == nil {
		return nil, errStrangePDF
	}
	contents := string(page[2])
	box, err := figureOnPage(pdf, contents)
	if err != nil {
		return nil, err
	}
	width, height := sheet.width*pointsPerInch, sheet.height*pointsPerInch
	scaleX, scaleY := width/box.width, height/box.height
	matrix := fmt.Sprintf("%.8f 0 0 %.8f %.6f %.6f cm\n", scaleX, scaleY, -box.left*scaleX, -box.bottom*scaleY)
	added, _ := strconv.Atoi(string(trailer[1])) // it is digits

	out := bytes.NewBuffer(slices.Clip(pdf))
	pageAt := out.Len() + 1
	out.WriteString(strings.Replace(string(page[0]), "/Contents "+contents+" 0 R", fmt.Sprintf("/Contents [%d 0 R %s 0 R]", added, contents), 1))
	fmt.Fprintf(out, "\n/MediaBox [0 0 %.4f %.4f]\n>>\nendobj\n", width, height)
	matrixAt := out.Len()
	fmt.Fprintf(out, "%d 0 obj\n<< /Length %d >>\nstream\n%s\nendstream\nendobj\n", added, len(matrix), matrix)
	tableAt := out.Len()
	fmt.Fprintf(out, "xref\n0 1\n0000000000 65535 f \n%s 1\n%010d 00000 n \n%d 1\n%010d 00000 n \n", page[1], pageAt, added, matrixAt)
	fmt.Fprintf(out, "trailer\n<<\n/Size %d%s/Prev %s\n>>\nstartxref\n%d\n%%%%EOF\n", added+1, trailer[2], trailer[3], tableAt)
	return out.Bytes(), nil
}

// pageBox is a rectangle on a page, in points.
type pageBox struct{ left, bottom, width, height float64 }

// figureOnPage reads where the figure lies from the start of a page's contents, since the paper and margins depend on the machine.
func figureOnPage(pdf []byte, contents string) (pageBox, error) {
	_, object, _ := bytes.Cut(pdf, []byte("\n"+contents+" 0 obj"))
	_, stream, _ := bytes.Cut(object, []byte("stream\n"))
	reader, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return pageBox{}, errStrangePDF
	}
	start, _ := io.ReadAll(io.LimitReader(reader, 4096)) // what is missing is noticed below
	at := pdfBackground.FindIndex(start)
	if at == nil {
		return pageBox{}, errStrangePDF
	}
	// The first matrix is the page's, and the last the painter's.
	matrices := pdfMatrix.FindAllSubmatch(start[:at[1]], -1)
	if len(matrices) < 2 {
		return pageBox{}, errStrangePDF
	}
	page, painter, size := numbers(matrices[0]), numbers(matrices[len(matrices)-1]), numbers(pdfBackground.FindSubmatch(start))
	box := pageBox{left: page[0]*painter[2] + page[2], width: page[0] * painter[0] * size[0], height: -page[1] * painter[1] * size[1]}
	box.bottom = page[1]*painter[3] + page[3] - box.height
	if !(box.width > 0 && box.height > 0) || math.IsNaN(box.left+box.bottom) {
		return pageBox{}, errStrangePDF
	}
	return box, nil
}

// numbers reads the groups of a match, with NaN for one that is no number.
func numbers(match [][]byte) (values []float64) {
	for _, text := range match[1:] {
		value, err := strconv.ParseFloat(string(text), 64)
		if err != nil {
			value = math.NaN()
		}
		values = append(values, value)
	}
	return values
}
