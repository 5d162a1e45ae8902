package compat

// graphicsMenders see code that Nelson can parse and reads as MATLAB does.
var graphicsMenders []Mender
