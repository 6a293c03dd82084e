package main

import (
	"errors"

	"github.com/gpusim/gpusim"
)

// peer runs the game ahead of what it knows of the other player.
type peer struct {
	game
	player    int
	history   *gpusim.History
	known     [players][]stick // by step
	rollbacks int
}

func newPeer(backend gpusim.Backend, player int) (*peer, error) {
	g, err := newGame(backend)
	if err != nil {
		return nil, err
	}
	history, err := g.world.NewHistory(maxDelay + 1)
	if err == nil {
		err = history.Save()
	}
	if err != nil {
		return nil, errors.Join(err, g.world.Close())
	}
	return &peer{game: g, player: player, history: history}, nil
}

// guess takes a player whose input has not arrived to be holding the stick still.
func (p *peer) guess(player, step int) stick {
	known := p.known[player]
	if len(known) == 0 {
		return stick{}
	}
	return known[min(step, len(known)-1)]
}

func (p *peer) apply(step int) error {
	return p.push([players]stick{p.guess(0, step), p.guess(1, step)})
}

// advance saves after the step, so that a saved step holds none of the inputs that a replay gives again.
func (p *peer) advance(own stick) error {
	p.known[p.player] = append(p.known[p.player], own)
	if err := p.apply(p.world.StepNumber()); err != nil {
		return err
	}
	if err := p.world.Step(); err != nil {
		return err
	}
	return p.history.Save()
}

// receive takes the other player's next input, and replays from its step if the guess was wrong.
func (p *peer) receive(s stick) error {
	other := 1 - p.player
	step := len(p.known[other])
	guessed := p.guess(other, step)
	p.known[other] = append(p.known[other], s)
	if s == guessed || step >= p.world.StepNumber() {
		return nil
	}
	p.rollbacks++
	return p.history.Replay(step, p.apply)
}
