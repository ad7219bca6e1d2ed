// Package model holds the four trained models, with their weights embedded.
//
// [Cascade.Read] runs them all. Each reads what the one before passes on. The screen is linear and
// scores every passage: see [Screen]. The skimmer is a small convolutional network: see [Skim].
// The encoder is a multilingual BERT: see [Encode]. The reviewer is a deeper one, which also reads
// the words round a passage: see [Review].
package model
