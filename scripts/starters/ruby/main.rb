# The task is in README.md.
# Print your answer with puts.
# Print notes with warn: standard error is not checked.

$stdin.set_encoding("UTF-8")

# Show each line as soon as it is printed.
$stdout.sync = true

# This returns the next line of input, or nil at the end.
def next_line
  $stdin.gets&.chomp
end

# Replace this loop with your solution.
while (line = next_line)
  warn "read: #{line}"
end
