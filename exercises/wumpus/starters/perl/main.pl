# The task is in README.md.
# Replace each line that has TODO with your own code.

use strict;
use warnings;
use feature qw(say signatures);
no warnings 'experimental::signatures';
use List::Util qw(any);
use FindBin;
use lib $FindBin::Bin;
use Reading qw(read_setup read_command);

# Show each line as soon as it is printed.
$| = 1;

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

sub exits ($room) {
    return $EXITS{$room}->@*;
}

# These variables hold the state of the game.
my ($wumpus, $player, $arrows, @pits, @bats);
my $random_state;

# This is the MINSTD generator. pick(n) gives a number from 0 to n - 1.
sub pick ($n) {
    $random_state = $random_state * 48271 % 2147483647;
    return $random_state % $n;
}

# Each of these prints a last message, and ends the program.
sub win  ($message) { say $message; say 'Won!';  exit }
sub lose ($message) { say $message; say 'Lost!'; exit }

sub is_in ($room, @rooms) {
    return any { $_ == $room } @rooms;
}

# Print the description of the player's room, with say.
sub describe () {
    die 'TODO: describe';
}

sub move ($room) {
    die 'TODO: move';
}

# The path is a list of 1 to 5 rooms.
sub shoot (@path) {
    die 'TODO: shoot';
}

# Return a random room that is not taken. Only the last stage needs this.
sub choose_free_room (@taken) {
    die 'TODO: choose_free_room';
}

# The code from here on is ready. You do not need to change it.

sub set_up (%setup) {
    $random_state = $setup{seed}[0]   // 1;
    $arrows       = $setup{arrows}[0] // 5;

    # The order matters, because each choice uses a random number.
    my @things = qw(wumpus pits bats player);
    my %count  = (wumpus => 1, pits => 2, bats => 2, player => 1);
    my @taken;
    for my $thing (@things) {
        push @taken, $setup{$thing}->@* if $setup{$thing};
    }
    for my $thing (@things) {
        next if $setup{$thing};
        for (1 .. $count{$thing}) {
            my $room = choose_free_room(@taken);
            push @taken,             $room;
            push $setup{$thing}->@*, $room;
        }
    }

    $wumpus = $setup{wumpus}[0];
    $player = $setup{player}[0];
    @pits   = $setup{pits}->@*;
    @bats   = $setup{bats}->@*;
}

set_up(read_setup());
describe();
while (my ($command, @rooms) = read_command()) {
    if    ($command eq 'move')  { move($rooms[0]) }
    elsif ($command eq 'shoot') { shoot(@rooms) }
    elsif ($command eq 'look')  { describe() }
    elsif ($command eq 'quit')  { lose('You give up.') }
}
say 'Unfinished.';
