package peteca

// Ticks returns how many ticks have run. Unlike the [Clock], no saved world changes
// it, and a tick that runs again counts once.
func (r *Runner) Ticks() int { return r.ticks }

// Confirmed returns how many of those can no longer change. It is all of them,
// unless a [Driver] runs ticks on guesses.
func (r *Runner) Confirmed() int { return r.kept }

// Waiting reports that the last [Runner.Step] of a game with a [Driver] ran no new tick.
func (r *Runner) Waiting() bool { return r.App.Driven() && r.App.timeline.waiting() }

// Seed returns the seed of the run. Online it is that of the match, once that has begun.
func (r *Runner) Seed() uint64 { return r.header.Seed }

// Hash returns the hash of the world after the last confirmed tick.
func (r *Runner) Hash() (uint64, error) {
	if r.App.Driven() && r.kept > 0 {
		return r.App.timeline.confirmedHash(), nil
	}
	return r.App.World.Hash()
}

// State returns what the game gave to [Report] after the last confirmed tick. For a
// game with no report it is an [Outcome] that is finished once the bot has returned.
func (r *Runner) State() ReportState {
	if r.App.Driven() && r.kept > 0 {
		return r.App.timeline.confirmedState()
	}
	return r.stateNow()
}

func (r *Runner) stateNow() ReportState {
	if r.App.report == nil {
		return Outcome{Finished: r.botDone}
	}
	return r.App.report(r.App.World)
}

// Finished reports whether the game has started, and its [Runner.State] is finished.
func (r *Runner) Finished() bool { return r.kept > 0 && r.State().outcome().Finished }

// FinishedAt returns the count of [Runner.Confirmed] at which the game was first
// finished, or 0. Call it after every step.
func (r *Runner) FinishedAt() int {
	if r.finishedAt == 0 && r.Finished() {
		r.finishedAt = r.kept
	}
	return r.finishedAt
}

// StopAfter has [Runner.Step] run no tick once so many have run, or fewer if an earlier
// call said so. Go on stepping until [Runner.Stopped]: then the peers of an online match
// that stop at one tick have one hash.
func (r *Runner) StopAfter(ticks int) {
	if r.limit == 0 || ticks < r.limit {
		r.limit = max(ticks, 1)
	}
}

// Stopped reports that the ticks of [Runner.StopAfter] have run, and are confirmed.
func (r *Runner) Stopped() bool {
	return r.atLimit() && r.kept == r.ticks && (!r.App.Driven() || r.App.timeline.settled())
}

func (r *Runner) atLimit() bool { return r.limit > 0 && r.ticks >= r.limit }
