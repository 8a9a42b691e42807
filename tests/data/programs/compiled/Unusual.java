package lab.week3;

import java.util.*;

public class Unusual<T extends Comparable<T>> {
    enum Turn { LEFT, RIGHT }

    static class Late {
        static int value = fail();
        static int fail() { throw new IllegalStateException("initialised"); }
    }

    static class Touchy extends ArrayList<Integer> {
        @Override public String toString() { throw new IllegalStateException(); }
        @Override public Iterator<Integer> iterator() { throw new IllegalStateException(); }
    }

    int steps;

    boolean isOdd(int n) { for (;;) if (n < 2) return n == 1; else n -= 2; }

    <U> byte[] walk(int n, U seen, Turn... turns) throws Exception {
        int a = 1, b, c[] = {2};
        int i;
        outer:
        for (i = 0; i < 2; i++)
            for (int j : c)
                if (j > i) continue outer; else break outer;
        switch (n) {
            case 0: int zero = 0; return new byte[] {(byte) zero};
            default: b = a;
        }
        Comparator<Integer> order = (x, y) -> { return x - y; };
        Runnable count = new Runnable() { public void run() { steps++; return; } };
        do count.run(); while (order.compare(b, a) > 0);
        if (isOdd(n)) ; else try { walk(0, seen); } finally { steps += 10; }
        return walk(n - 1, seen, Turn.LEFT);}

    public static void main(String... args) throws Exception {
        Unusual<String> lab = new Unusual<>();
        if (lab.walk(3, new Touchy()).length != 1 || lab.steps != 13)
            throw new IllegalStateException("changed");
    }
}
