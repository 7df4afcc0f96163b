# The task is in README.md.
# Print your answer with say.
# Print notes with say STDERR: standard error is not checked.

use strict;
use warnings;
use feature 'say';

# Read and print UTF-8.
use open qw(:std :utf8);

# Show each line as soon as it is printed.
$| = 1;

# This returns the next line of input, or undef at the end.
sub next_line {
    my $line = <STDIN>;
    $line =~ s/\r?\n\z// if defined $line;
    return $line;
}

# Replace this loop with your solution.
while (defined(my $line = next_line())) {
    say STDERR "read: $line";
}
