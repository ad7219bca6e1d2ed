// Package model holds the two trained models, with their weights embedded.
//
// The screen is linear and scores every passage. The encoder, a small multilingual BERT, reads
// the few passages that the screen passes on: see [Encode].
package model
