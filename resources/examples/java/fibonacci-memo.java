import java.util.Map;
import java.util.TreeMap;

class FibonacciMemo {
    static Map<Integer, Integer> memo =
        new TreeMap<>(Map.of(0, 0, 1, 1));

    static int fib(int n) {
        if (memo.containsKey(n))
            return memo.get(n);
        int a = fib(n - 1);
        int b = fib(n - 2);
        memo.put(n, a + b);
        return memo.get(n);
    }

    public static void main(String[] args) {
        System.out.println(fib(5));
    }
}
