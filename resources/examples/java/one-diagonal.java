import java.util.Arrays;

class Queens {
    static final int N = 4;
    static int[] queens = {-1, -1, -1, -1};

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == col)
                return false;
            if (col - queens[r] == row - r)
                return false;
        }
        return true;
    }

    static void solve(int row) {
        if (row == N) {
            System.out.println(Arrays.toString(queens));
            return;
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) {
                queens[row] = col;
                solve(row + 1);
                queens[row] = -1;
            }
        }
    }

    public static void main(String[] args) {
        solve(0);
    }
}
