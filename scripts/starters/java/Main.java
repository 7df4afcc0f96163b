// The task is in README.md.
// Print your answer with System.out.println.
// Print notes with System.err.println: standard error is not checked.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.Scanner;

public class Main {
    static final Scanner input = new Scanner(System.in, UTF_8);

    // This returns the next line of input, or null at the end.
    static String nextLine() {
        return input.hasNextLine() ? input.nextLine() : null;
    }

    public static void main(String[] args) {
        // Print UTF-8, on Windows too.
        System.setOut(new PrintStream(System.out, true, UTF_8));
        System.setErr(new PrintStream(System.err, true, UTF_8));

        // Replace this loop with your solution.
        String line;
        while ((line = nextLine()) != null) {
            System.err.println("read: " + line);
        }
    }
}
