import java.util.Arrays;

class Queens {
    static final int N = 4;
    static int[] queens = {-1, -1, -1, -1};

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == col)
                return false;
            if (Math.abs(queens[r] - col) == row - r)
                return false;
        }
        return true;
    }

    static boolean solve(int row) {
        if (row == N) {
            System.out.println(Arrays.toString(queens));
            return true;
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) {
                queens[row] = col;
                return solve(row + 1);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        if (!solve(0))
            System.out.println("No solution");
    }
}
