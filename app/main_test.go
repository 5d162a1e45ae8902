package app_test

import (
	"testing"

	"nelson-mcp/internal/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }
