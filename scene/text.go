package scene

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// maxFileBytes leaves room for a million bodies.
const maxFileBytes = 128 << 20

var errFileTooLarge = fmt.Errorf("a scene, OBJ or glTF file may hold at most %d MiB", maxFileBytes>>20)

// readLimited reads a whole file, which may be a pipe that has no size to ask for.
func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readAndClose(file, path)
}

func readAndClose(file *os.File, path string) ([]byte, error) {
	var data bytes.Buffer
	var size int64
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	if err == nil && size <= maxFileBytes {
		data.Grow(int(size) + bytes.MinRead)
		size, err = data.ReadFrom(io.LimitReader(file, maxFileBytes+1))
	}
	if err == nil && size > maxFileBytes {
		err = fmt.Errorf("%s: %w", path, errFileTooLarge)
	}
	return data.Bytes(), errors.Join(err, file.Close())
}

// cleanText turns a file, as any editor saves it, into UTF-8 whose every line ends in "\n".
func cleanText(data []byte) ([]byte, error) {
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return nil, err
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	return append(bytes.TrimRight(data, " \t\n"), '\n'), nil
}

// wideEncoding goes by the byte-order mark, or else by the zeros around the first character,
// which is ASCII in any JSON. It returns nil for UTF-8.
func wideEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) < 4:
		return nil
	case data[0] == 0 && data[1] == 0:
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case data[2] == 0 && data[3] == 0:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case data[0] == 0, data[0] == 0xfe && data[1] == 0xff:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case data[1] == 0, data[0] == 0xff && data[1] == 0xfe:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return nil
}

// checkUTF8 refuses the old code pages, whose letters could only be guessed.
func checkUTF8(text []byte) error {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			return &fault{at, fmt.Errorf("byte 0x%02x is not UTF-8; save the file as UTF-8 or UTF-16", text[at])}
		}
		at += size
	}
	return nil
}
