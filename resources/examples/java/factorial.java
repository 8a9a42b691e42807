class Factorial {
    static int factorial(int n) {
        if (n == 0)
            return 1;
        int smaller = factorial(n - 1);
        return n * smaller;
    }

    public static void main(String[] args) {
        System.out.println(factorial(4));
    }
}
