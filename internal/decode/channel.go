package decode

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Channel is a use of characters that exist to hide text, worth reporting whatever they hold.
type Channel struct {
	// Decoder is text.Tags, text.Selectors or text.Bidi.
	Decoder text.Decoder
	Origin  text.Piece
	Payload []byte
}

// maxChannels bounds the channels reported for one block. Later ones are still decoded.
const maxChannels = 128

// report notes a channel, with the start of its payload.
func (u *Unmasker) report(d text.Decoder, origin text.Piece, payload []byte) {
	if len(u.Channels) < maxChannels {
		u.Channels = append(u.Channels, Channel{d, origin, slices.Clone(payload[:min(len(payload), 1024)])})
	}
}
