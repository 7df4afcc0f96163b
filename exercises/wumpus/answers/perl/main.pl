# Hunt the Wumpus, in a cave of twenty rooms.

use strict;
use warnings;
use feature qw(say signatures);
no warnings 'experimental::signatures';    # Needed before Perl 5.36.
use List::Util qw(any);

$| = 1;    # Show each line as soon as it is printed.

# The cave is a graph: each room leads to three others.
my %EXITS = (
     1 => [ 2,  5,  8],   2 => [ 1,  3, 10],   3 => [ 2,  4, 12],
     4 => [ 3,  5, 14],   5 => [ 1,  4,  6],   6 => [ 5,  7, 15],
     7 => [ 6,  8, 17],   8 => [ 1,  7,  9],   9 => [ 8, 10, 18],
    10 => [ 2,  9, 11],  11 => [10, 12, 19],  12 => [ 3, 11, 13],
    13 => [12, 14, 20],  14 => [ 4, 13, 15],  15 => [ 6, 14, 16],
    16 => [15, 17, 20],  17 => [ 7, 16, 18],  18 => [ 9, 17, 19],
    19 => [11, 18, 20],  20 => [13, 16, 19],
);

# The state of the game.
my ($wumpus, $player, $arrows);
my (%pit, %bats);    # Sets: $pit{6} is true if room 6 has a pit.
my $random_state;

# The MINSTD generator. Returns a number from 0 to $n - 1.
sub pick ($n) {
    $random_state = $random_state * 48271 % 2147483647;
    return $random_state % $n;
}

sub random_exit ($room) {
    return $EXITS{$room}[ pick(3) ];
}

sub has_tunnel ($from, $to) {
    return any { $_ == $to } $EXITS{$from}->@*;
}

# These two end the program, so no more input is read.
sub win  ($message) { say $message; say 'Won!';  exit }
sub lose ($message) { say $message; say 'Lost!'; exit }

# Reads the lines before "start", and places everything in the cave.
sub set_up () {
    my %given = (seed => [1], arrows => [5]);
    while (my $line = <STDIN>) {
        my ($word, @numbers) = split ' ', $line;
        last if $word eq 'start';
        $given{$word} = \@numbers;
    }
    ($random_state) = $given{seed}->@*;
    ($arrows)       = $given{arrows}->@*;

    my @things = qw(wumpus pits bats player);
    my %count  = (wumpus => 1, pits => 2, bats => 2, player => 1);
    my %named  = map { $_ => 1 } map { @{ $given{$_} // [] } } @things;
    my @free   = grep { !$named{$_} } 1 .. 20;

    # splice takes a room out of @free, so no room is chosen twice.
    for my $thing (grep { !$given{$_} } @things) {
        for (1 .. $count{$thing}) {
            push $given{$thing}->@*, splice @free, pick(scalar @free), 1;
        }
    }
    ($wumpus) = $given{wumpus}->@*;
    ($player) = $given{player}->@*;
    %pit  = map { $_ => 1 } $given{pits}->@*;
    %bats = map { $_ => 1 } $given{bats}->@*;
}

sub describe () {
    my @exits = $EXITS{$player}->@*;
    say "You are in room $player.";
    say 'You smell the Wumpus.'  if any { $_ == $wumpus } @exits;
    say 'You feel a cold draft.' if any { $pit{$_} } @exits;
    say 'You hear bats.'         if any { $bats{$_} } @exits;
    say "Exits: @exits";
    say "Arrows: $arrows";
}

sub move ($room) {
    return say "No tunnel leads to room $room." if !has_tunnel($player, $room);

    $player = $room;
    while (1) {
        lose('The Wumpus is here, and it eats you.') if $player == $wumpus;
        lose('You fall into a pit.')                 if $pit{$player};
        last                                         if !$bats{$player};
        say 'Bats carry you off.';
        $player = 1 + pick(20);    # The loop checks the new room too.
    }
    describe();
}

sub turns_back (@route) {
    return any { $route[$_] == $route[ $_ - 2 ] } 2 .. $#route;
}

sub shoot (@path) {
    return say "No tunnel leads to room $path[0]."
        if !has_tunnel($player, $path[0]);
    return say 'An arrow cannot turn straight back.'
        if turns_back($player, @path);

    $arrows--;
    my $arrow = $player;
    for my $room (@path) {
        $arrow = has_tunnel($arrow, $room) ? $room : random_exit($arrow);
        win('Your arrow hits the Wumpus.')          if $arrow == $wumpus;
        lose('Your arrow comes back and hits you.') if $arrow == $player;
    }

    say 'Your arrow misses.';
    $wumpus = random_exit($wumpus)              if pick(4) < 3;
    lose('The Wumpus wanders in and eats you.') if $wumpus == $player;
    lose('You have no arrows left.')            if $arrows == 0;
    describe();
}

set_up();
describe();
while (my $line = <STDIN>) {
    my ($command, @rooms) = split ' ', $line;
    if    ($command eq 'move')  { move($rooms[0]) }
    elsif ($command eq 'shoot') { shoot(@rooms) }
    elsif ($command eq 'look')  { describe() }
    elsif ($command eq 'quit')  { lose('You give up.') }
}
say 'Unfinished.';
