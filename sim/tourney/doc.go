// Package tourney runs a no-limit Hold'em tournament, from registration to the
// final rankings, at one table or at thousands.
//
// A [Tournament] is a state machine with no clock and no chance of its own. It
// changes in two ways only: [Tournament.Apply] carries out a [Command], and
// [Tournament.Advance] moves time. Time is the tournament's own, in [Millis]
// since it was made, so a host that stops that clock charges the time to no one.
// Every shuffle comes from a [Chance], by the number of the hand.
//
// # Hosting
//
// A host repeats three steps:
//
//  1. Wait for a command, or until [Tournament.NextDeadline].
//  2. Call Apply or Advance. A refused command changes nothing but the time.
//  3. Call [Tournament.Changes], and send a fresh [View] to each player in it.
//
// None of these looks at every player, so they cost about the same at any size.
//
// # Recovery
//
// A [Tournament.Snapshot], the commands accepted since, and the same Chance give
// the same cards and chips. How time was cut into calls of Advance makes no
// difference, so it need not be journalled, except that a [Tick] should be stored
// before players are shown what time alone has done. Neither a snapshot nor a
// command holds a card.
//
// # What a player may see
//
// A View and a [HandRecord] are plain data for one reader, and share no memory
// with the tournament. They hold the reader's own cards and those that were
// shown, and no account.
//
// A Tournament is not safe for concurrent use.
package tourney
