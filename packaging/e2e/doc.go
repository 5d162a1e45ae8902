// Package e2e tests the built program as its users meet it: under real clients,
// on a real display, and out of its packages. Its tests run on Linux.
package e2e
