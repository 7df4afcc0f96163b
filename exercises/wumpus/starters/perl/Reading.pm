# This file reads the input, even if it is untidy. You do not need to change it.

package Reading;

use strict;
use warnings;
use feature qw(say signatures);
no warnings 'experimental::signatures';
use Encode     qw(decode encode);
use Exporter   qw(import);
use List::Util qw(any uniq);

our @EXPORT_OK = qw(read_setup read_command);

my $SETUP       = qr/start|(seed|arrows|wumpus|player) \d+|(pits|bats)( \d+){0,5}/a;
my $COMMAND     = qr/(move|m) \d+|(shoot|s)( \d+){1,5}|look|l|quit|q|help|h|\?|map/a;
my %SHORT_FORMS = (m => 'move', s => 'shoot', l => 'look', q => 'quit');
my %LARGEST     = (seed => 2147483646, arrows => 99);

my @waiting;

sub bad_input ($text) {
    say STDERR encode('UTF-8', qq(BadInput: "$text"));
    exit 2;
}

# This returns the next line that is not blank, or undef at the end.
sub next_line () {
    while (!@waiting) {
        my $bytes = <STDIN> // return;

        # Some Windows programs save text as UTF-16.
        my $is_utf16 = $bytes =~ /^(\xff\xfe|\xfe\xff)/;
        $bytes .= join '', <STDIN> if $is_utf16;
        my $text = decode($is_utf16 ? 'UTF-16' : 'UTF-8', $bytes);

        # Text that is copied from a right-to-left page can hold these invisible marks.
        $text =~ s/[\p{Bidi_Control}\x{feff}]//g;
        @waiting = grep { /\S/u } split /[\r\n]/, $text;
    }
    return shift @waiting;
}

# This returns the words of a line, in lower case. They must fit the pattern.
sub words_of ($line, $pattern) {
    my $plain = lc $line;
    $plain =~ tr/\x{660}-\x{669}\x{6f0}-\x{6f9}\x{ff10}-\x{ff19}/0-90-90-9/;
    $plain =~ s/[\s,\x{60c}\x{ff0c}]+/ /gu;
    my ($word, @numbers) = map { s/^\+(?=\d)|^-(?=0+$)//r } split ' ', $plain;
    bad_input($line) if join(' ', $word // '', @numbers) !~ /^(?:$pattern)$/;
    bad_input($line) if any { $_ > 1e12 } @numbers;
    return $SHORT_FORMS{$word} // $word, map { 0 + $_ } @numbers;
}

# With no start line, the first command ends the set-up.
my @early_command;

# This returns the numbers of each set-up line, under its first word.
sub read_setup () {
    my (%setup, @rooms);
    while (defined(my $line = next_line())) {
        my ($word, @numbers) = words_of($line, qr/$SETUP|$COMMAND/);
        last if $word eq 'start';
        if ($word !~ /^(seed|arrows|wumpus|pits|bats|player)$/) {
            @early_command = ($word, @numbers);
            last;
        }
        push @rooms, @numbers if !$LARGEST{$word};
        bad_input($line) if any { $_ < 1 || $_ > ($LARGEST{$word} // 20) } @numbers;
        bad_input($line) if $setup{$word} || uniq(@rooms) < @rooms;
        $setup{$word} = \@numbers;
    }
    return %setup;
}

sub read_command () {
    return splice @early_command if @early_command;
    my $line = next_line() // return;
    return words_of($line, $COMMAND);
}

1;
