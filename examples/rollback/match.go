package main

import (
	"errors"
	"math/rand/v2"

	"github.com/gpusim/gpusim"
)

// maxDelay is the most steps by which an input is late.
const maxDelay = 8

// stickOf stands in for a player, who heads for the wall and swerves five times a second.
func stickOf(player, step int) stick {
	whim := rand.New(rand.NewPCG(uint64(player), uint64(step/12)))
	return stick{whim.IntN(3) - 1, whim.IntN(2) * (1 - 2*player)}
}

// message is an input on its way. Messages arrive in the order in which they were sent.
type message struct {
	stick
	arrival int
}

type result struct {
	hash      uint64
	rollbacks int
}

func playMatch(backends [players]gpusim.Backend, steps int) (results [players]result, err error) {
	var peers [players]*peer
	for player, backend := range backends {
		if peers[player], err = newPeer(backend, player); err != nil {
			return results, err
		}
		defer func() { err = errors.Join(err, peers[player].world.Close()) }()
	}
	if err := exchange(peers, steps); err != nil {
		return results, err
	}
	for player, p := range peers {
		results[player].rollbacks = p.rollbacks
		if results[player].hash, err = p.world.Hash(); err != nil {
			return results, err
		}
	}
	return results, nil
}

// exchange plays the steps, and then waits until every input has arrived.
func exchange(peers [players]*peer, steps int) error {
	var inboxes [players][]message
	network := rand.New(rand.NewPCG(1, 2))
	for now := range steps + maxDelay {
		for player, p := range peers {
			for inbox := &inboxes[player]; len(*inbox) > 0 && (*inbox)[0].arrival <= now; *inbox = (*inbox)[1:] {
				if err := p.receive((*inbox)[0].stick); err != nil {
					return err
				}
			}
			if now >= steps {
				continue
			}
			own := stickOf(player, now)
			inboxes[1-player] = append(inboxes[1-player], message{own, now + 1 + network.IntN(maxDelay)})
			if err := p.advance(own); err != nil {
				return err
			}
		}
	}
	return nil
}
