package app_test

import (
	"testing"

	"nelson-mcp/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }
