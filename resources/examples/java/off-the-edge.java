import java.util.Arrays;

class Queens {
    static final int N = 4;
    static int[][] board = new int[N][N];

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            int d = row - r;
            if (board[r][col] == 1)
                return false;
            if (col - d >= 0 && board[r][col - d] == 1)
                return false;
            if (col + d <= N && board[r][col + d] == 1)
                return false;
        }
        return true;
    }

    static void solve(int row) {
        if (row == N) {
            System.out.println(Arrays.deepToString(board));
            return;
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) {
                board[row][col] = 1;
                solve(row + 1);
                board[row][col] = 0;
            }
        }
    }

    public static void main(String[] args) {
        solve(0);
    }
}
