import java.util.ArrayList;
import java.util.List;

/** Prints every solution of N queens, by backtracking. */
class Queens {
    static final int N = 8; //: size
    // The column of the queen in each row.
    static final List<Integer> queens = new ArrayList<>();

    //: show
    static void solve(int row) { //: entry row
        if (row == N) {
            System.out.println(queens); //: report
            return; //: leave
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) { //: test
                queens.add(col); //: place
                solve(row + 1); //: call
                queens.remove(queens.size() - 1); //: remove
            }
        }
    } //: return
    //: helper

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col || Math.abs(c - col) == row - r)
                return false;
        }
        return true;
    }
    //: hide

    public static void main(String[] args) {
        solve(0);
    }
}
