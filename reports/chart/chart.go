// Package chart draws the charts of reports as SVG.
//
// Deprecated: It is a detail of memeval's own reports, and gets nothing new. Write a report with
// package reports, or draw its Rows with a library of your own.
package chart

import (
	"github.com/memeval/memeval/internal/chart"
)

// The types of the package.
type (
	Axis      = chart.Axis
	HeatMap   = chart.HeatMap
	Interval  = chart.Interval
	Intervals = chart.Intervals
	Lines     = chart.Lines
	Point     = chart.Point
	Series    = chart.Series
	Tile      = chart.Tile
)
