/** The solver of a textbook. Its argument is the number of disks. */
public class Textbook {
    static void hanoi(int n, char source, char target, char spare) {
        if (n == 0) {
            return;
        }
        hanoi(n - 1, source, spare, target);
        System.out.println("Move disk " + n + " from " + source + " to " + target);
        hanoi(n - 1, spare, target, source);
    }

    public static void main(String[] args) {
        hanoi(Integer.parseInt(args[0]), 'A', 'C', 'B');
    }
}
