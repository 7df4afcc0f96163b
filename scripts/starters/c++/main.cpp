// The task is in README.md.
// Print your answer with std::cout.
// Print notes with std::cerr: standard error is not checked.

#include <iostream>
#include <string>

// This puts the next line of input into `line`. It returns false at the end.
bool next_line(std::string& line) {
    if (!std::getline(std::cin, line)) {
        return false;
    }
    if (!line.empty() && line.back() == '\r') {
        // Windows ends a line with "\r\n".
        line.pop_back();
    }
    return true;
}

int main() {
    // Replace this loop with your solution.
    std::string line;
    while (next_line(line)) {
        std::cerr << "read: " << line << '\n';
    }
}
